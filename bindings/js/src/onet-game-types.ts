// A game of Onet, with its settings and its events.
import type { Board, Gravity, Mechanics, Move, Rules, Shift, Tiles } from "./onet-board-types.js";
import type { Limits } from "./onet-search-types.js";
import type { Cell, Disposable, Seed } from "./types.js";

/**
 * The built-in levels, each with 3 hints: `easy` is 6 x 8 with 6 kinds in 90 seconds, `medium` 8 x 10 with 8 in 75, and
 * `hard` 10 x 12 with 10 in 60.
 */
export type Level = "easy" | "medium" | "hard";

/** What a match, a combo and each second left earn. */
export interface Scoring {
  /** The nth match of a combo earns n times this: 10 by default, and up to 1,000,000. */
  points: number;
  /** A match within so many seconds of the one before extends the combo; 3 by default. */
  comboWindow: number;
  /** The highest n that counts: 10 by default, and from 1 to 1,000. */
  comboCap: number;
  /** For each whole second left at a win: 10 by default, and up to 1,000,000. */
  timeBonus: number;
}

/** What a game is played with. It deals so many `kinds` onto a full rectangle of `rows` x `cols`. */
export interface Settings extends Rules {
  /** The level's name, or your own: up to 200 bytes of UTF-8, without control characters. */
  name: Level | (string & {});
  rows: number;
  cols: number;
  kinds: number;
  /** From 0.001 to 86,400 seconds; null for a relaxed game. */
  timeLimit: number | null;
  /** How many the player has, 0 or more. */
  hints: number;
  /** Whether the player may shuffle, as by default. */
  allowShuffle?: boolean;
  /** Whether the game shuffles by itself, for free, after a move that leaves no other, as by default. */
  reshuffleWhenStuck?: boolean;
  /** Ice, stones and the rest. Each one that is given overrides that of the level or the Board by itself. */
  mechanics?: Partial<Mechanics>;
  /** How often the player may shuffle; null, the default, for no limit. */
  shuffles?: number | null;
  /** What is left out keeps its default. */
  scoring?: Partial<Scoring>;
}

/**
 * Changes to a level's settings, and the `seed` of the deal and the shuffles.
 *
 * `layout` or `board`, also as rows, replaces the level's tiles and solution. If it is a Board, its rules and mechanics
 * replace the level's. An option that is given overrides them; a default never does.
 */
export interface Options extends Partial<Settings> {
  seed?: Seed;
  /** Deals onto the cells above 0, instead of a full rectangle. A Board brings its rules and mechanics. */
  layout?: Tiles | Board;
  /** Played as given, instead of dealing. A Board brings its rules and mechanics. */
  board?: Tiles | Board;
  /** Moves that clear `board`, for hints to follow. An empty list sets a deal's own aside. */
  solution?: Move[];
}

/** What `restore` takes. */
export interface RestoreOptions {
  /** In seconds. A game that is not restored by then is an error. */
  timeout?: number;
}

/** A game is `playing` or `paused` until it is `won` by clearing the board, or `lost` on time or by giving up. */
export type Status = "playing" | "paused" | "won" | "lost";

/**
 * What a click did, or `play`, `remove`, `place` or `setGravity`. Only the first three change the board.
 * - `cleared`, `placed`, `turned`: a pair has left, a new pair has come, or the gravity has changed.
 * - `selected`, `deselected`: the tile is the first of a pair, or was clicked again.
 * - `different_kinds`, `no_path`: the pair is refused, and a click drops the selection.
 * - `no_tile`, `frozen`: the cell is empty or a wall, or its tile is under ice. Any selection stays.
 * - `occupied`: a cell for a new pair is not empty.
 * - `not_playing`: the game is paused or over.
 * - `not_allowed` comes only from a rule of your own, in C++.
 */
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

/** The `outcome` of a click. The members from `path` on are filled in only when the board changed. */
export interface Selection {
  outcome: SelectOutcome;
  /** The pair that was cleared or refused, in the order of the clicks. */
  move: Move | null;
  /** The corners of the link, both ends included. */
  path: Cell[];
  /** The kind of the pair. */
  kind: number;
  /** What the match earned. */
  points: number;
  /** Its place in a combo, from 1. */
  combo: number;
  /** The bonus for the time left, if it won the game. */
  bonus: number;
  /** Each tile that fell, listed before any that lands on it. */
  fell: Shift[];
  /** Set if the fall left no move, and the game shuffled by itself. */
  reshuffle: ShuffleOutcome | null;
}

/**
 * What asking for a hint gave. Only the first two have a move, and spend a hint.
 * - `safe`: after this move the board can still be cleared.
 * - `unproven`: the move is legal, but the search ran out of budget.
 * - `position_lost`: only a shuffle or an undo can save this board.
 * - `none_left`, `not_playing`: the hints are spent, or the game is paused or over.
 */
export type HintOutcome = "safe" | "unproven" | "position_lost" | "none_left" | "not_playing";

/** The `outcome` of asking for a hint. It has a `move` when that is `safe` or `unproven`. */
export interface Hint {
  outcome: HintOutcome;
  move: Move | null;
}

/**
 * What a shuffle did. Only the first two change anything, and after either the board can be cleared.
 * - `shuffled`: the same tiles lie on the same cells, in another order.
 * - `relocated` is the rescue where that cannot help. Tiles and stones may lie elsewhere, all ice is melted, and the
 *   gravity is the deal's again. So draw afresh from `board()`, `tileIds()`, `rules()` and `mechanics()`.
 * - `failed`: no arrangement was found.
 * - `not_allowed`, `none_left`: the settings allow no shuffle, or all are spent.
 * - `not_playing`: the game is paused or over.
 */
export type ShuffleOutcome = "shuffled" | "relocated" | "failed" | "not_allowed" | "not_playing" | "none_left";

/** The `hints`, `shuffles` and `undos` of a player since the start. The game's own reshuffles do not count. */
export interface AidsUsed {
  hints: number;
  shuffles: number;
  undos: number;
}

/**
 * A snapshot of all that changes in play but the tiles, such as the `status`, `tilesLeft`, `hintsLeft` and `aidsUsed`.
 * `canUndo`, `canRedo` and `canShuffle` say whether that action would be accepted now.
 */
export interface State {
  status: Status;
  /** The points of the matches that stand, those added, and the bonus once the game is won. */
  score: number;
  /** The part of the score that a win earned for its time left, and otherwise 0. */
  bonus: number;
  /** The length of the combo that the next match would extend, or 0. */
  combo: number;
  /** In seconds, never below 0; null without a time limit. */
  timeLeft: number | null;
  /** The seconds played, pauses left out. */
  elapsed: number;
  hintsLeft: number;
  /** Null without a limit. */
  shufflesLeft: number | null;
  aidsUsed: AidsUsed;
  tilesLeft: number;
  /** The tile that waits for its partner. */
  selected: Cell | null;
  /** The last hint that had a move, until the board changes or the game ends. */
  standingHint: Hint | null;
  canUndo: boolean;
  canRedo: boolean;
  canShuffle: boolean;
}

/** One game, with no clock and no drawing: feed it clicks and time, and it answers with events. */
export interface Game extends Disposable {
  /** The seed that was given or drawn. */
  readonly seed: bigint;
  /** As they were at the start, without `layout`, `board` and `solution`. */
  readonly settings: Readonly<Required<Settings>>;
  /** The score, the clock and the rest, as they are now. */
  state(): State;
  /** A copy of the tiles alone; `position` has the rules and mechanics too. */
  board(): Tiles;
  /** A copy of the position, for `solve` and the like. */
  position(): Board;
  /**
   * Each tile's number, or -1 where no tile is. It is the tile's starting cell in reading order, and stays with it
   * through every change. Placed tiles go on counting after the last cell.
   */
  tileIds(): number[][];
  /** As they are now, which `setGravity` and a rescue can change. */
  rules(): Rules;
  /** As they are now, with the next move's gravity first. */
  mechanics(): Mechanics;
  /** Each legal pair once, in no set order. */
  moves(): Move[];
  /**
   * The corners of the best link between two tiles of one kind, or null. `maxTurns` is the game's by default, and a
   * higher one shows why a pair is refused.
   */
  path(a: Cell, b: Cell, maxTurns?: number): Cell[] | null;
  /** A click. The second tile of a pair settles it at once. A cell off the board is an error. */
  select(cell: Cell): Selection;
  /** Both clicks in one call. A pair that is refused changes nothing. */
  play(a: Cell, b: Cell): Selection;
  /** Plays an equal pair that needs no link. It scores as a match. */
  remove(a: Cell, b: Cell): Selection;
  /** Puts a new pair on two empty cells, from where it may fall. The board may then be beyond clearing. */
  place(kind: number, a: Cell, b: Cell): Selection;
  /** Replaces the gravity or a cycle, or that of each region. Tiles fall at once, and `undo` takes it back. */
  setGravity(gravity: Gravity): Selection;
  /**
   * Adds or takes up to 86,400 seconds. A penalty can lose the game, and added time revives one that was lost on time.
   * A game that is won, or has no time limit, is an error.
   */
  addTime(seconds: number): Status;
  /** A reward, or below 0 a penalty. The score stops at 0. An undo leaves these points, and a restart does not. */
  addPoints(points: number): void;
  /** Gives the player more hints. A negative number is an error. */
  addHints(count: number): void;
  /** Gives the player more shuffles. A negative number is an error, and so is a game with no shuffling or no limit. */
  addShuffles(count: number): void;
  /** Lets time pass, if the game is being played. A negative time or NaN is an error. */
  advance(seconds: number): Status;
  /** Loses the game until a restart, unless it is won. */
  giveUp(): Status;
  /** Stops the clock and refuses moves. Says whether the game was being played. */
  pause(): boolean;
  /** Ends a pause. Says whether there was one. */
  resume(): boolean;
  /**
   * Spends a hint on a move that keeps the board solvable, searching up to 5,000 nodes. A standing hint is free; if it
   * is unproven, it is sought again.
   */
  hint(): Hint;
  /** `hint`, with the limits of `solve`. */
  hintWithin(limits?: Limits): Hint;
  /** Rearranges the tiles so that they can be cleared, or says why not. */
  shuffle(): ShuffleOutcome;
  /**
   * Takes back a move, a shuffle or a change of gravity, and says whether it did. The last 2,000 steps are kept, and a
   * game that is over cannot be undone. Draw afresh from `board()`, `tileIds()`, `rules()` and `mechanics()`.
   */
  undo(): boolean;
  /** Brings back what `undo` took. Says whether it did. */
  redo(): boolean;
  /** Starts the same board again, in any status, with the time, hints and shuffles of its settings. */
  restart(): void;
  /** A line of your own, which is saved with the game and outlasts a restart. */
  note(): string;
  /** Takes up to 65,536 bytes of UTF-8, without control characters. */
  setNote(note: string): void;
  /** The whole game as text, with its undo history and its random stream. C++ and Python can restore it too. */
  save(): string;
}
