// The values that go in and out of a game. The names are those of the C++ library, in camel case.

/** A position, 0-based from the top left. A path's corner on the ring has row or column -1, or one past the last. */
export interface Cell {
  row: number;
  col: number;
}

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

/** Clearing the board wins and running out of time loses. */
export type Status = "playing" | "paused" | "won" | "lost";

/** What a shuffle did. Only the first two change anything. */
export type ShuffleOutcome = "shuffled" | "relocated" | "failed" | "not_allowed" | "not_playing";

/** What a game is played with. */
export interface Settings {
  name: Level | (string & {});
  rows: number;
  cols: number;
  kinds: number;
  /** In seconds; null for a relaxed game. */
  timeLimit: number | null;
  hints: number;
  maxTurns: number;
  outside: boolean;
  gravity: Gravity;
}

/** Changes to a level's settings, and the seed. */
export interface Options extends Partial<Omit<Settings, "name">> {
  /** From 0 to 2^64 - 1; without it a fresh one is drawn. */
  seed?: number | bigint;
  /** Deals onto the cells above 0, instead of a full rectangle. */
  layout?: Tiles;
  /** Played as given, instead of dealing. */
  board?: Tiles;
}

/** What a click did. The members from `path` on are filled in only when a pair was cleared. */
export interface Selection {
  outcome: "no_tile" | "not_playing" | "selected" | "deselected" | "different_kinds" | "no_path" | "cleared";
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
  outcome: "safe" | "unproven" | "position_lost" | "none_left" | "not_playing";
  move: Move | null;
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
  tilesLeft: number;
  selected: Cell | null;
  standingHint: Hint | null;
  canUndo: boolean;
  canRedo: boolean;
  canShuffle: boolean;
}

/** One game, with no clock and no drawing: feed it clicks and time, and it answers with events. */
export interface Game {
  readonly seed: bigint;
  readonly settings: Readonly<Settings>;
  /** The score, the clock and the rest, as they are now. */
  state(): State;
  /** A copy of the tiles. */
  board(): Tiles;
  /** Each legal pair once, in no set order. */
  moves(): Move[];
  /** The best link between two tiles of one kind, or null. A `maxTurns` above the game's shows why a pair is refused. */
  path(a: Cell, b: Cell, maxTurns?: number): Cell[] | null;
  /** A click. The second tile of a pair settles it at once. */
  select(cell: Cell): Selection;
  /** Lets time pass, if the game is being played. */
  advance(seconds: number): Status;
  /** Stops the clock and refuses moves. Says whether the game was being played. */
  pause(): boolean;
  /** Says whether the game was paused. */
  resume(): boolean;
  /** Spends a hint on a move that keeps the board solvable. A standing hint is repeated free. */
  hint(): Hint;
  /** Rearranges the tiles so that they can be cleared, or says why not. */
  shuffle(): ShuffleOutcome;
  /** Takes back a move or a shuffle. Says whether it did. */
  undo(): boolean;
  /** Brings back what `undo` took. Says whether it did. */
  redo(): boolean;
  /** Starts the same board again. */
  restart(): void;
  /** The whole game as text, which C++ and Python can restore too. */
  save(): string;
  /** Frees the game's memory now, rather than at some garbage collection. Any later use is an error. */
  dispose(): void;
}

/** The loaded engine. */
export interface Onet {
  /** The settings of each level, easiest first. */
  readonly levels: readonly Readonly<Settings & { name: Level }>[];
  /** Every gravity, `none` first. */
  readonly gravities: readonly Gravity[];
  /** Deals the board that C++ and Python deal for these settings and this seed. */
  newGame(level?: Level, options?: Options): Game;
  /** The game that `save` wrote. Damaged text is a ParseError. */
  restore(text: string): Game;
}
