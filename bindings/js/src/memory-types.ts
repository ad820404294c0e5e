// The memory game's values and functions. The names are those of the C++ library, in camel case.
import type { Cell, Disposable, Seed } from "./types.js";

/** A `paired` deal can always be cleared. A `random` one may leave single pieces over. */
export type Deal = "paired" | "random";

/** A game is won when no equal pair is left, and lost when a piece has no trials left. */
export type Status = "playing" | "won" | "lost";

/** What a flip did. The last four are a player's mistakes, which change nothing. A hole is `already_removed`. */
export type Outcome =
  "turned" | "match" | "mismatch" | "off_board" | "already_removed" | "already_face_up" | "game_over";

/** Each entry is a card that is dealt twice, or two faces that match each other, such as a word and its translation. */
export type Deck = readonly (string | readonly [string, string])[];

/** A piece that was seen face up. */
export interface Piece {
  cell: Cell;
  letter: string;
}

/** The result of a flip at `cell`: `turned` shows `first`, a match or a mismatch both pieces, a mistake neither. */
export interface Flip {
  outcome: Outcome;
  cell: Cell;
  first: Piece | null;
  second: Piece | null;
}

/** A snapshot of the board as a player sees it. It holds no hidden letter. */
export interface View {
  rows: number;
  cols: number;
  status: Status;
  /** The first piece of the turn, while it waits for the second. */
  faceUp: Piece | null;
  /** By row and column, whether no piece lies there: it was matched, or the cell is a hole. */
  removed: boolean[][];
  hole: boolean[][];
  limitsTrials: boolean;
  /** By row and column: 0 once a piece is removed, and `Infinity` where there is no limit. */
  trialsLeft: number[][];
  piecesLeft: number;
  /** The turns completed; each is two flips. */
  moves: number;
  players: number;
  /** The seat of the player to move, from 0. */
  turn: number;
  /** The pairs that each seat has taken. */
  pairs: number[];
  /** The seats with the most pairs: the winners, once the game is over. */
  leaders: number[];
  /** Which faces belong together, if any pair has two different ones; otherwise empty. */
  deck: [string, string][];
}

/** A computer in a seat, counted from 0. It remembers the last `capacity` pieces that it saw, by default all. */
export interface Computer {
  seat: number;
  capacity?: number;
}

/** Who plays besides people. The seed makes the computers' guesses, and the deal if there is one. */
export interface Seating {
  seed?: Seed;
  computers?: readonly Computer[];
}

export interface LayoutOptions extends Seating {
  /** The mismatches that end the game if one piece suffers them: 5 by default, and null for no limit. */
  trials?: number | null;
  /** From 1, the default, to 8. */
  players?: number;
  /** Cells that hold no piece. */
  holes?: readonly Cell[];
  deck?: Deck;
}

/** By default, 8 x 8 paired pieces with the letters A to F. */
export interface DealOptions {
  rows?: number;
  cols?: number;
  deal?: Deal;
  /** A string is split into whole characters, so a flag or a skin tone stays one letter. */
  letters?: string | readonly string[];
}

/** A deck takes the place of `letters`. It chooses its own board, or is sampled for a smaller one that is given. */
export interface Options extends LayoutOptions, DealOptions {}

export interface Game extends Disposable {
  /** The seed that dealt it, or null if it was laid out or restored. */
  readonly seed: bigint | null;
  view(): View;
  /** Every letter as dealt, hidden or not: for the program that runs the game, not for a player. */
  letters(): string[][];
  /** Whether two letters make a pair. */
  matches(a: string, b: string): boolean;
  /** Turns a piece for the seat to move. A turn's second flip settles it, and leaves no piece face up. */
  flip(cell: Cell): Flip;
  isComputer(seat: number): boolean;
  /** False once the game is over. */
  computerToMove(): boolean;
  /** Lets the computer turn one piece. Unless `computerToMove()`, that is an error. */
  playComputer(): Flip;
  /** The whole game but its computers as text, also in mid-turn. It shows the hidden letters to whoever reads it. */
  save(): string;
  /** The rules of this game, in whole lines. */
  rules(): string;
  /** One line on how the game stands, or on what a flip did. */
  describe(flip?: Flip): string;
  /** The board as text; given the latest flip, with its pieces still face up. */
  draw(flip?: Flip): string;
  /** The same as a self-contained SVG image. */
  toSvg(flip?: Flip): string;
}

/** A computer player outside any seat, for hints or a loop of your own. */
export interface Player extends Disposable {
  /** The piece to turn next, by what the game's view shows and what this player has observed. */
  choose(game: Game): Cell;
  /** Learns from a flip, whoever made it. It must be told of every match. */
  observe(flip: Flip): void;
}

export interface PlayerOptions {
  seed?: Seed;
  /** The pieces that it remembers: all by default, and 0 is random play. */
  capacity?: number;
}

export interface SimulationOptions extends DealOptions, PlayerOptions {
  trials?: number | null;
  /** In seconds. Once it has passed, the result counts the games finished so far. */
  timeout?: number;
}

/** A move is two flips, and `meanMoves` is over all games, won or lost. */
export interface Simulation {
  games: number;
  wins: number;
  winRate: number;
  meanMoves: number;
  seed: bigint;
}

export interface Memory {
  /** The values of each enum, by its name. */
  readonly enums: Readonly<Record<string, readonly string[]>>;
  newGame(options?: Options): Game;
  /** A game of the letters as they are given, but for those on holes. */
  layOut(letters: readonly (readonly string[])[], options?: LayoutOptions): Game;
  /** The game that `save` wrote here, in C++ or in Python. Computers join it knowing no hidden piece. */
  restore(text: string, options?: Seating): Game;
  /** It joins the game at any point, knowing no hidden piece. */
  newPlayer(game: Game, options?: PlayerOptions): Player;
  /** Deals that many games, and lets a new player play each alone. */
  simulate(games: number, options?: SimulationOptions): Simulation;
  /** The expected moves to clear distinct pairs with perfect memory and best play. */
  expectedMoves(pairs: number): number;
}
