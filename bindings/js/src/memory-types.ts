// The memory game's values and functions. The names are those of the C++ library, in camel case.
import type { Cell, Disposable, Seed } from "./types.js";

/** A `paired` deal can always be cleared. A `random` one may leave single pieces over. */
export type Deal = "paired" | "random";

/** A game is `playing` until it is `won`, when no equal pair is left, or `lost`, when a piece has no trials left. */
export type Status = "playing" | "won" | "lost";

/**
 * What a flip did.
 * - `turned`: the piece is the first of a turn, and stays face up.
 * - `match`: both pieces leave the board.
 * - `mismatch`: both lose a trial and are hidden again.
 * - `off_board`, `already_removed`, `already_face_up` and `game_over` are a player's mistakes, which change nothing. A
 *   hole counts as already removed.
 */
export type Outcome =
  "turned" | "match" | "mismatch" | "off_board" | "already_removed" | "already_face_up" | "game_over";

/**
 * Each entry is a card that is dealt twice, or two faces that match each other, such as a word and its translation. A
 * face that is in two entries is an error.
 */
export type Deck = readonly (string | readonly [string, string])[];

/** A piece that was seen face up: its `cell` and its `letter`. */
export interface Piece {
  cell: Cell;
  letter: string;
}

/** The `outcome` of a flip at `cell`. `turned` shows `first`, a match or a mismatch `second` too, a mistake neither. */
export interface Flip {
  outcome: Outcome;
  cell: Cell;
  first: Piece | null;
  second: Piece | null;
}

/** What a player sees, as plain data with no hidden letter: `rows`, `cols`, the `status`, `piecesLeft` and the rest. */
export interface View {
  rows: number;
  cols: number;
  status: Status;
  /** The first piece of the turn, while it waits for the second. */
  faceUp: Piece | null;
  /** By row and column, whether no piece lies there: it was matched, or the cell is a hole. */
  removed: boolean[][];
  /** By row and column, whether no piece was ever dealt there. */
  hole: boolean[][];
  /** False in a game without a limit on trials. */
  limitsTrials: boolean;
  /** By row and column: 0 once a piece is removed, and `Infinity` where there is no limit. */
  trialsLeft: number[][];
  piecesLeft: number;
  /** The turns completed; each is two flips. */
  moves: number;
  /** The number of seats. */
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

/** A computer in a `seat`, counted from 0. It remembers the last `capacity` pieces that it saw, by default all. */
export interface Computer {
  seat: number;
  capacity?: number;
}

/** Who plays besides people: `computers`, which see every flip. The `seed` makes their guesses, and any deal. */
export interface Seating {
  seed?: Seed;
  computers?: readonly Computer[];
}

/** What `layOut` takes. */
export interface LayoutOptions extends Seating {
  /** The mismatches that end the game if one piece suffers them: 5 by default, and null for no limit. */
  trials?: number | null;
  /** From 1, the default, to 8. A match scores a pair and keeps the turn, and a mismatch passes it on. */
  players?: number;
  /** Cells that hold no piece. */
  holes?: readonly Cell[];
  /** Which faces match. `newGame` also deals it, in place of `letters`. */
  deck?: Deck;
}

/** `rows` and `cols` are 8 by default, for up to 2^20 pieces. */
export interface DealOptions {
  rows?: number;
  cols?: number;
  /** `paired` by default, which needs an even number of pieces, 4 or more. */
  deal?: Deal;
  /** A to F by default. A string is split into whole characters, so a flag or a skin tone stays one letter. */
  letters?: string | readonly string[];
}

/** A deck takes the place of `letters`. It chooses its own board, or is sampled for a smaller one that is given. */
export interface Options extends LayoutOptions, DealOptions {}

/** One game, with any computers in its seats. A letter is a string, and seats count from 0. */
export interface Game extends Disposable {
  /** The seed that dealt it, or null if it was laid out or restored. */
  readonly seed: bigint | null;
  /** A snapshot of what a player may see. */
  view(): View;
  /** Every letter as dealt, hidden or not: for the program that runs the game, not for a player. */
  letters(): string[][];
  /** Whether two letters make a pair. */
  matches(a: string, b: string): boolean;
  /** Turns a piece for the seat to move. A turn's second flip settles it, and leaves no piece face up. */
  flip(cell: Cell): Flip;
  /** Whether a computer has that seat. */
  isComputer(seat: number): boolean;
  /** Whether it is a computer's turn. False once the game is over. */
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
  /** The board as a self-contained SVG image; given the latest flip, with its pieces still face up. */
  toSvg(flip?: Flip): string;
}

/** A computer player outside any seat, for hints or a loop of your own. */
export interface Player extends Disposable {
  /** The piece to turn next, by what the game's view shows and what this player has observed. */
  choose(game: Game): Cell;
  /** Learns from a flip, whoever made it. It must be told of every match. */
  observe(flip: Flip): void;
}

/** What `newPlayer` takes. The `seed` names its guesses. */
export interface PlayerOptions {
  seed?: Seed;
  /** The pieces that it remembers: all by default, and 0 is random play. */
  capacity?: number;
}

/** What `simulate` takes. */
export interface SimulationOptions extends DealOptions, PlayerOptions {
  /** The trials of each piece: 5 by default, and null for no limit. */
  trials?: number | null;
  /** In seconds. Once it has passed, the result counts the games finished so far. */
  timeout?: number;
}

/** The `games` finished, the `wins` among them, the `winRate` from 0 to 1, and the `seed` that repeats them. */
export interface Simulation {
  games: number;
  wins: number;
  winRate: number;
  /** Over all games, won or lost. A move is two flips. */
  meanMoves: number;
  seed: bigint;
}

/** The loaded engine. Every call runs on the caller's thread. */
export interface Memory {
  /** The values of each enum, by its name. */
  readonly enums: Readonly<Record<string, readonly string[]>>;
  /** Deals what C++ and Python deal for this seed: by default 8 x 8, with the letters A to F and 5 trials. */
  newGame(options?: Options): Game;
  /** A game of the letters as they are given, but for those on holes. */
  layOut(letters: readonly (readonly string[])[], options?: LayoutOptions): Game;
  /**
   * The game that `save` wrote here, in C++ or in Python. Computers join it knowing no hidden piece. To keep what they
   * have seen, store the seed and the cells that were turned, and `flip` them again. Damaged text is a ParseError.
   */
  restore(text: string, options?: Seating): Game;
  /** A computer outside any seat. It joins the game at any point, knowing no hidden piece. */
  newPlayer(game: Game, options?: PlayerOptions): Player;
  /** Deals that many games, and lets a new player play each alone. */
  simulate(games: number, options?: SimulationOptions): Simulation;
  /** The expected moves to clear distinct pairs with perfect memory and best play. */
  expectedMoves(pairs: number): number;
}
