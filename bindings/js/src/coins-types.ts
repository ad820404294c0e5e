// The coin-flip chessboard's values and functions. The names are those of the C++ library, in camel case.
// A square is a number, counted row by row from 0.
import type { Cell, Seed } from "./types.js";

/** Rows of coins, where true is heads. */
export type Coins = boolean[][];

/**
 * What every function takes: rows of booleans, or of 1 and 0. A row may be a typed array. The strategy needs a power of
 * two of them, up to 2^24.
 */
export type CoinsLike = readonly ArrayLike<boolean | number>[];

/** The judge lays out `coins` and picks `key`. The first player turns the coin on `flip`; the second sees `flipped`. */
export interface Puzzle {
  coins: Coins;
  key: number;
  flip: number;
  flipped: Coins;
}

/** `rows` and `cols` are powers of two, and 8 by default. The `seed` names the puzzle. */
export interface PuzzleOptions {
  seed?: Seed;
  rows?: number;
  cols?: number;
}

/** Whether a region is made of whole `columns` or whole `rows`. */
export type Axis = "columns" | "rows";

/** Half of the board in stripes: of its `lines` columns or rows, leave out `stripe`, take `stripe`, and so on. */
export interface Region {
  /** Whether its lines are columns or rows. */
  axis: Axis;
  stripe: number;
  lines: number;
}

/** One `bit` of the square numbers: `region` holds the squares that have it, and `heads` of them show heads. */
export interface Step {
  bit: number;
  region: Region;
  heads: number;
  /** Whether `heads` is odd. */
  parity: boolean;
  /** Whether the key lies in the region. */
  keyBit: boolean;
  /** Whether the coin to flip lies in the region. */
  flipBit: boolean;
}

/** Whether an answer was `correct`, and why not. */
export interface Feedback {
  correct: boolean;
  /** The right square. */
  answer: number;
  /** The regions that hold just one of the right square and the given one. */
  miscounted: Step[];
  /** Whole lines: the verdict, then one for each miscounted region. */
  message: string;
}

/** What a drawing points out: the squares `key` and `flip`, and a `region`, which only a picture shades. */
export interface Highlights {
  key?: number | null;
  flip?: number | null;
  region?: Region | null;
}

/** The loaded engine. A square is a number, counted row by row from 0, and all values are plain data. */
export interface CoinTrick {
  /** The values of each enum, by its name. */
  readonly enums: Readonly<Record<string, readonly string[]>>;
  /**
   * The square that the board names: the XOR of the squares that show heads. A number of coins that is no power of two
   * is an error.
   */
  findKey(coins: CoinsLike): number;
  /** The one square to flip so that the board names `key`: square 0 if it already does. */
  flipFor(coins: CoinsLike, key: number): number;
  /** The puzzle of given coins and a given key. */
  makePuzzle(coins: CoinsLike, key: number): Puzzle;
  /** Fair coins and a random key. */
  randomPuzzle(options?: PuzzleOptions): Puzzle & { seed: bigint };
  /** The number of a cell's square. A cell off the board is an error. */
  squareOf(coins: CoinsLike, cell: Cell): number;
  /** The cell of a square. A square off the board is an error. */
  cellOf(coins: CoinsLike, square: number): Cell;
  /** One step for each bit, lowest first: the first player's with a key, and the second player's without. */
  explain(coins: CoinsLike, key?: number): Step[];
  /** What `explain` gives, in whole lines, with the board and the way to the answer. */
  working(coins: CoinsLike, key?: number): string;
  /** Whether the cell lies in a step's region. */
  contains(region: Region, cell: Cell): boolean;
  /** Such as "columns 3-4, 7-8", 1-based for a person to read. */
  regionName(region: Region): string;
  /** Marks the first player's choice on the starting coins. */
  checkFlip(coins: CoinsLike, key: number, flip: number): Feedback;
  /** Marks the second player's guess on the coins after the flip. */
  checkGuess(coins: CoinsLike, guess: number): Feedback;
  /** Reads a table of H and T, in either case, or of 1 and 0. Anything else is a `ParseError`. */
  readCoins(text: string): Coins;
  /** Rows of H and T, which `readCoins` reads back. */
  writeCoins(coins: CoinsLike): string;
  /** H and T under 1-based headers. The key is `[H]`, the coin to flip `(H)`, and a coin that is both `{H}`. */
  draw(coins: CoinsLike, options?: Highlights): string;
  /** A self-contained SVG image of up to 65,536 coins, with the key orange, the flip purple and a region blue. */
  toSvg(coins: CoinsLike, options?: Highlights): string;
}
