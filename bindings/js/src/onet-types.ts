// Onet's values and functions. The names are those of the C++ library, in camel case.
import type { Cell, Disposable, Seed } from "./types.js";

/** The two cells whose tiles leave the board together. */
export interface Move {
  a: Cell;
  b: Cell;
}

/** One tile's fall. */
export interface Shift {
  from: Cell;
  to: Cell;
}

/** Rows of tiles: 0 is empty, -1 a wall, and a kind counts from 1. */
export type Tiles = number[][];

/** The built-in levels. */
export type Level = "easy" | "medium" | "hard";

/** Where tiles fall after a move. */
export type Gravity =
  | "none"
  | "down"
  | "up"
  | "left"
  | "right"
  | "inward_vertical"
  | "outward_vertical"
  | "inward_horizontal"
  | "outward_horizontal";

/** Clearing the board wins. Running out of time loses, and so does giving up. */
export type Status = "playing" | "paused" | "won" | "lost";

/**
 * What a shuffle did. Only the first two change anything. `relocated` is the rescue, for tiles that no shuffle on their
 * own cells can clear: tiles and stones may then lie elsewhere, all ice is melted, and the gravity is the deal's again.
 */
export type ShuffleOutcome = "shuffled" | "relocated" | "failed" | "not_allowed" | "not_playing" | "none_left";

/** How tiles may be linked, and how they fall. */
export interface Rules {
  maxTurns: number;
  outside: boolean;
  gravity: Gravity;
}

/** A rectangle, both corners included, whose tiles settle as if it were the whole board. */
export interface Region {
  first: Cell;
  last: Cell;
  gravity: Gravity;
}

/** They combine freely, except that `regions`, `gravityCycle` and the rules' own gravity exclude each other. */
export interface Mechanics {
  ice: Cell[];
  stones: Cell[];
  regions: Region[];
  gravityCycle: Gravity[];
  neighboursMatch: boolean;
}

/** The nth match of a combo earns `points` times n, and n counts up to `comboCap`. */
export interface Scoring {
  points: number;
  comboWindow: number;
  comboCap: number;
  timeBonus: number;
}

/** What a game is played with. */
export interface Settings extends Rules {
  name: Level | (string & {});
  rows: number;
  cols: number;
  kinds: number;
  /** In seconds; null for a relaxed game. */
  timeLimit: number | null;
  hints: number;
  allowShuffle?: boolean;
  reshuffleWhenStuck?: boolean;
  mechanics?: Partial<Mechanics>;
  /** Null for no limit. */
  shuffles?: number | null;
  scoring?: Partial<Scoring>;
}

/** Changes to a level's settings, and the seed. */
export interface Options extends Partial<Settings> {
  seed?: Seed;
  /** Deals onto the cells above 0, instead of a full rectangle. A Board brings its rules and mechanics. */
  layout?: Tiles | Board;
  /** Played as given, instead of dealing. A Board brings its rules and mechanics. */
  board?: Tiles | Board;
  /** Moves that clear `board`, for hints to follow. An empty list sets a deal's own aside. */
  solution?: Move[];
}

/** What a click did, or a call of `play`, `remove`, `place` or `setGravity`. Only C++ gives `not_allowed`. */
export type SelectOutcome =
  | "no_tile"
  | "not_playing"
  | "selected"
  | "deselected"
  | "different_kinds"
  | "no_path"
  | "cleared"
  | "frozen"
  | "placed"
  | "occupied"
  | "turned"
  | "not_allowed";

/** What asking for a hint gave. */
export type HintOutcome = "safe" | "unproven" | "position_lost" | "none_left" | "not_playing";

/** `unsolvable` is proved; `unknown` means only that a limit ran out. */
export type Verdict = "solvable" | "unsolvable" | "unknown";

/** What a click did. The members from `path` on are filled in only when the board changed. */
export interface Selection {
  outcome: SelectOutcome;
  /** The pair that was cleared or refused, in the order of the clicks. */
  move: Move | null;
  /** The corners of the link, both ends included. */
  path: Cell[];
  kind: number;
  points: number;
  combo: number;
  bonus: number;
  fell: Shift[];
  /** Set if the fall left no move, and the game shuffled by itself. */
  reshuffle: ShuffleOutcome | null;
}

/** What asking for a hint gave. It has a move when the outcome is `safe` or `unproven`. */
export interface Hint {
  outcome: HintOutcome;
  move: Move | null;
}

/** The help that a player has had since the start. */
export interface AidsUsed {
  hints: number;
  shuffles: number;
  undos: number;
}

/** A snapshot of all that changes in play, but for the tiles. Times are in seconds. */
export interface State {
  status: Status;
  score: number;
  bonus: number;
  combo: number;
  timeLeft: number | null;
  elapsed: number;
  hintsLeft: number;
  shufflesLeft: number | null;
  aidsUsed: AidsUsed;
  tilesLeft: number;
  selected: Cell | null;
  standingHint: Hint | null;
  canUndo: boolean;
  canRedo: boolean;
  canShuffle: boolean;
}

/** One game, with no clock and no drawing: feed it clicks and time, and it answers with events. */
export interface Game extends Disposable {
  readonly seed: bigint;
  /** As they were at the start. */
  readonly settings: Readonly<Required<Settings>>;
  /** The score, the clock and the rest, as they are now. */
  state(): State;
  /** A copy of the tiles alone; `position` has the rules and mechanics too. */
  board(): Tiles;
  /** A copy of the position, for `solve` and the like. */
  position(): Board;
  /** Each tile's number, which it keeps through every change, or -1 where no tile is. */
  tileIds(): number[][];
  /** As they are now, which `setGravity` and a rescue can change. */
  rules(): Rules;
  /** As they are now, with the next move's gravity first. */
  mechanics(): Mechanics;
  /** Each legal pair once, in no set order. */
  moves(): Move[];
  /** The best link between two tiles of one kind, or null. A `maxTurns` above the game's shows why a pair is refused. */
  path(a: Cell, b: Cell, maxTurns?: number): Cell[] | null;
  /** A click. The second tile of a pair settles it at once. */
  select(cell: Cell): Selection;
  /** Both clicks in one call. A pair that is refused changes nothing. */
  play(a: Cell, b: Cell): Selection;
  /** Plays an equal pair that needs no link. */
  remove(a: Cell, b: Cell): Selection;
  /** Puts a new pair on two empty cells. */
  place(kind: number, a: Cell, b: Cell): Selection;
  /** Replaces the gravity or a cycle, or that of each region. Tiles fall at once, and `undo` takes it back. */
  setGravity(gravity: Gravity): Selection;
  /** Up to 86,400 either way. A penalty can lose the game, and added time revives one that was lost on time. */
  addTime(seconds: number): Status;
  /** Of either sign; the score stops at 0. An undo leaves them. */
  addPoints(points: number): void;
  addHints(count: number): void;
  addShuffles(count: number): void;
  /** Lets time pass, if the game is being played. */
  advance(seconds: number): Status;
  /** Loses the game until a restart, unless it is won. */
  giveUp(): Status;
  /** Stops the clock and refuses moves. Says whether the game was being played. */
  pause(): boolean;
  /** Says whether the game was paused. */
  resume(): boolean;
  /** Spends a hint on a move that keeps the board solvable. A standing hint is free; if unproven, it is sought again. */
  hint(): Hint;
  /** The same, with the limits of `solve`. */
  hintWithin(limits?: Limits): Hint;
  /** Rearranges the tiles so that they can be cleared, or says why not. */
  shuffle(): ShuffleOutcome;
  /** Takes back a move, a shuffle or a change of gravity. Says whether it did. */
  undo(): boolean;
  /** Brings back what `undo` took. Says whether it did. */
  redo(): boolean;
  /** Starts the same board again. */
  restart(): void;
  /** A line of your own, which is saved with the game. */
  note(): string;
  setNote(note: string): void;
  /** The whole game as text, which C++ and Python can restore too. */
  save(): string;
}

/** The rules and mechanics of a board. What is left out is as on the Board given, or else as in the classic game. */
export interface BoardOptions extends Partial<Rules> {
  mechanics?: Partial<Mechanics>;
}

/** What `toSvg` draws besides the tiles, and how large. */
export interface SvgOptions {
  path?: Cell[] | null;
  title?: string;
  labels?: string[];
  cellSize?: number;
  /** Cells to ring, such as those of a diagnosis. */
  marked?: Cell[];
}

/** A position: tiles, with the rules and mechanics that every call keeps. */
export interface Board extends Disposable {
  readonly rules: Readonly<Rules>;
  /** A copy of the cells. */
  tiles(): Tiles;
  /** As they are now, with the next move's gravity first. */
  mechanics(): Mechanics;
  tilesLeft(): number;
  cleared(): boolean;
  /** Whether tiles are left but no move is. */
  stuck(): boolean;
  /** Each legal pair once, in no set order. */
  moves(): Move[];
  connects(a: Cell, b: Cell): boolean;
  /** The corners of the best link, or null. */
  path(a: Cell, b: Cell): Cell[] | null;
  /** Removes a pair, and returns what fell. An illegal move is an error that says why. */
  play(a: Cell, b: Cell): Shift[];
  copy(): Board;
  /** Lines for a terminal. */
  draw(path?: Cell[] | null): string;
  toSvg(options?: SvgOptions): string;
}

/** What a deal takes. */
export interface DealOptions extends BoardOptions {
  seed?: Seed;
  /** In seconds. Finding no deal by then is an error. */
  timeout?: number;
}

/** A range of `clearShare`, both ends included, and how much to spend on finding a deal in it. */
export interface Band {
  lowest?: number;
  highest?: number;
  /** For each deal's rating. */
  playouts?: number;
  maxDeals?: number;
}

/** What `generate` and `fill` take. */
export interface FillOptions extends DealOptions {
  /** Deals until a rating falls in it. If none does, that is an error. */
  band?: Band;
}

/** What `steer` takes. */
export interface SteerOptions extends DealOptions {
  /** Gives the nearest deal found, where the effort is out of reach or the time is up. */
  closest?: boolean;
}

/** A board, moves that clear it when played in order, and the seed that names it. */
export interface Puzzle {
  board: Board;
  solution: Move[];
  seed: bigint;
}

/** What `steer` and a band give. */
export interface RatedPuzzle extends Puzzle {
  rating: Rating;
}

/** When a search gives up. */
export interface Limits {
  maxNodes?: number;
  maxTableBytes?: number;
  /** In seconds. */
  timeout?: number;
}

/** What `solve` found. */
export interface Solution {
  verdict: Verdict;
  moves: Move[];
  nodes: number;
  oddKinds: number[];
}

/** A verdict, why, the tiles concerned, and a solution or else the longest line of play that was found. */
export interface Diagnosis {
  verdict: Verdict;
  reason: string;
  cells: Cell[];
  moves: Move[];
  /**
   * A proof of `unsolvable` for a board without gravity or mechanics. Each blockade lists pairs of which a solution
   * would need one, and no pairing of all tiles has one of each.
   */
  blockades: Move[][] | null;
}

/** What `rate` takes. */
export interface PlayoutOptions {
  seed?: Seed;
  playouts?: number;
  /** In seconds. The rating then counts the playouts that were finished. */
  timeout?: number;
}

/** How a simulated player fares, who inspects pairs of equal tiles in random order and plays the first that links. */
export interface Rating {
  /** Of the playouts, from 0 to 1. */
  clearShare: number;
  /** The moves on offer in a position. */
  meanMoves: number;
  playouts: number;
  /** The pairs inspected to clear the board, on average. It tells easy levels from hard ones. */
  effort: number;
  /** The share of playouts that met a dead end. */
  risk: number;
}

/** One level of a pack. It is plain data. */
export interface PackLevel {
  name: string;
  board: Tiles;
  rules: Rules;
  mechanics: Mechanics;
  solution: Move[];
  effort: number;
  timeLimit: number | null;
  layout: number | null;
  /** All other keys, yours and `kind_labels`, as the JSON of an object; or empty. */
  extra: string;
}

/** A pack's level, a board, or a deal with any members of a level. Those override what its Board brings. */
export type AnyLevel = PackLevel | Board | (Partial<Omit<PackLevel, "board">> & { board: Board });

/** What `restore` takes. */
export interface RestoreOptions {
  /** In seconds. A game that is not restored by then is an error. */
  timeout?: number;
}

/** The loaded engine. */
export interface Onet {
  /** The settings of each level, easiest first. */
  readonly levels: readonly Readonly<Settings & { name: Level }>[];
  /** Every gravity, `none` first. */
  readonly gravities: readonly Gravity[];
  /** The values of each enum. */
  readonly enums: Readonly<Record<string, readonly string[]>>;
  /** Deals what C++ and Python deal for these settings and this seed. Options that break a solution are an error. */
  newGame(level?: Level | AnyLevel, options?: Options): Game;
  /** The game that `save` wrote. Damaged text is a ParseError. */
  restore(text: string, options?: RestoreOptions): Game;
  /** A save's note, without restoring the game. Damaged text is a ParseError. */
  noteOf(text: string): string;
  newBoard(tiles: Tiles | Board, options?: BoardOptions): Board;
  /**
   * The best link through cells that are 0, false, null or empty, or null. The rows are read where they lie.
   * For a Board it is that board's `path`, with these of its rules changed.
   */
  findPath(cells: readonly ArrayLike<unknown>[] | Board, a: Cell, b: Cell, rules?: Partial<Rules>): Cell[] | null;
  /** Deals a full rectangle that can be cleared. `kinds` is their number, or the tiles themselves. */
  generate(rows: number, cols: number, kinds: number | number[], options: FillOptions & { band: Band }): RatedPuzzle;
  generate(rows: number, cols: number, kinds: number | number[], options?: FillOptions): Puzzle;
  /** The same onto a layout's cells above 0. */
  fill(layout: Tiles | Board, kinds: number | number[], options: FillOptions & { band: Band }): RatedPuzzle;
  fill(layout: Tiles | Board, kinds: number | number[], options?: FillOptions): Puzzle;
  /** A deal of this effort. One that is out of reach is an error, unless `closest` is set. */
  steer(layout: Tiles | Board, kinds: number | number[], effort: number, options?: SteerOptions): RatedPuzzle;
  solve(board: Board, limits?: Limits): Solution;
  diagnose(board: Board, limits?: Limits): Diagnosis;
  rate(board: Board, options?: PlayoutOptions): Rating & { seed: bigint };
  /** The levels of a pack's JSON. Text that is no pack is a ParseError. */
  readPack(text: string): PackLevel[];
  writePack(levels: readonly AnyLevel[]): string;
  /** Levels of rising effort, as `gridpuzzle onet pack` deals them. */
  makePack(count: number, options?: { seed?: Seed; kinds?: number; timeout?: number }): PackLevel[];
}
