// Onet's boards, with their rules and mechanics.
import type { Cell, Disposable } from "./types.js";

/** The two cells, `a` and `b`, whose tiles leave the board together. */
export interface Move {
  a: Cell;
  b: Cell;
}

/** One tile's fall, `from` a cell `to` another. */
export interface Shift {
  from: Cell;
  to: Cell;
}

/** Up to 62 rows and columns: 0 is empty, -1 a wall, and a kind from 1 to 32767. They carry no rules or mechanics. */
export type Tiles = number[][];

/**
 * Where tiles fall after a move: `down`, `up`, `left` or `right`. With `none` they stay where they are.
 *
 * `inward_vertical` and `outward_vertical` split each column after the first half of its cells, rounded down, and tiles
 * fall towards that split or away from it. `inward_horizontal` and `outward_horizontal` do so with each row.
 */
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

/** How tiles may be linked, and how they fall. */
export interface Rules {
  /** The most turns of a link, 0 or more; 2 by default. */
  maxTurns: number;
  /** Whether a link may use a ring around the board, as it may by default. */
  outside: boolean;
  /** `none` by default. */
  gravity: Gravity;
}

/**
 * A rectangle from `first` to `last`, both included, that settles under its `gravity` as if it were the whole board.
 */
export interface Region {
  first: Cell;
  last: Cell;
  gravity: Gravity;
}

/** What a board adds to its rules. `regions`, `gravityCycle` and the rules' own gravity exclude each other. */
export interface Mechanics {
  /** Frozen tiles. Each falls with its ice, and cannot be matched until a move removes one of its four neighbours. */
  ice: Cell[];
  /** Cells with a wall that falls as tiles do. */
  stones: Cell[];
  /** They may not overlap, and nothing outside them moves. */
  regions: Region[];
  /** Move n, counted from 0, is followed by gravity n of this list, which repeats. */
  gravityCycle: Gravity[];
  /** True by default. False is the Four Rivers rule, which bans the link of one step. */
  neighboursMatch: boolean;
}

/** The rules and mechanics of a board. What is left out is as on the Board given, or else as in the classic game. */
export interface BoardOptions extends Partial<Rules> {
  /** Each one that is given overrides that of the Board by itself. */
  mechanics?: Partial<Mechanics>;
}

/** What `toSvg` draws besides the tiles, and how large. */
export interface SvgOptions {
  /** A link to draw, such as `path` returns. */
  path?: Cell[] | null;
  /** A caption, cut short after 80 characters. */
  title?: string;
  /** Text for kinds 1, 2 and so on, cut short after 8 characters. A kind without one shows its number. */
  labels?: string[];
  /** In pixels, from 1 to 1,000; 40 by default. */
  cellSize?: number;
  /** Cells to ring, such as those of a diagnosis. */
  marked?: Cell[];
}

/** A position. Whatever takes a Board takes its rules and mechanics too, unless an option overrides them. */
export interface Board extends Disposable {
  /** The rules of every link and move on this board. */
  readonly rules: Readonly<Rules>;
  /** A copy of the cells. */
  tiles(): Tiles;
  /** As they are now, with the next move's gravity first. */
  mechanics(): Mechanics;
  /** The number of tiles on the board. */
  tilesLeft(): number;
  /** Whether no tile is left. */
  cleared(): boolean;
  /** Whether tiles are left but no move is. */
  stuck(): boolean;
  /** Each legal pair once, in no set order. */
  moves(): Move[];
  /** Whether the two cells are a legal pair. */
  connects(a: Cell, b: Cell): boolean;
  /** The corners of the best link, both ends included, or null: fewest turns first, then shortest. */
  path(a: Cell, b: Cell): Cell[] | null;
  /** Removes a pair, and returns what fell. An illegal move is an error that says why. */
  play(a: Cell, b: Cell): Shift[];
  /** A board that changes independently of this one. */
  copy(): Board;
  /** Lines for a terminal, numbered from 1, with a link such as `path` returns. */
  draw(path?: Cell[] | null): string;
  /** A self-contained SVG image, with any ice and stones. */
  toSvg(options?: SvgOptions): string;
}
