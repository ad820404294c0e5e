// Onet's functions, and all its types. The names are those of the C++ library, in camel case.
import type { Board, BoardOptions, Gravity, Rules, Tiles } from "./onet-board-types.js";
import type { AnyLevel, Band, FillOptions, PackLevel, Puzzle, RatedPuzzle, SteerOptions } from "./onet-deal-types.js";
import type { Game, Level, Options, RestoreOptions, Settings } from "./onet-game-types.js";
import type { Diagnosis, Limits, PlayoutOptions, Rating, Solution } from "./onet-search-types.js";
import type { Cell, Seed } from "./types.js";

export type * from "./onet-board-types.js";
export type * from "./onet-deal-types.js";
export type * from "./onet-game-types.js";
export type * from "./onet-search-types.js";

/** The loaded engine. Every call runs on the caller's thread, so give a long one a `timeout`, or run it in a worker. */
export interface Onet {
  /** The settings of each level, easiest first. */
  readonly levels: readonly Readonly<Settings & { name: Level }>[];
  /** Every gravity, `none` first. */
  readonly gravities: readonly Gravity[];
  /** The values of each enum. */
  readonly enums: Readonly<Record<string, readonly string[]>>;
  /**
   * A game of a level, by default `easy`, or of a pack's level, a board or a deal. It deals what C++ and Python deal
   * for these settings and this seed. Options that break a solution are an error.
   */
  newGame(level?: Level | AnyLevel, options?: Options): Game;
  /** The game that `save` wrote. Damaged text is a ParseError. */
  restore(text: string, options?: RestoreOptions): Game;
  /** A save's note, without restoring the game. Damaged text is a ParseError. */
  noteOf(text: string): string;
  /** A board of a copy of these tiles, kept as given. Mechanics that do not suit them are an error. */
  newBoard(tiles: Tiles | Board, options?: BoardOptions): Board;
  /**
   * The corners of the best link through cells that are falsy, or null. The rows are read where they lie, and may be
   * typed arrays, up to 4096 x 4096. For a Board it is that board's `path` with these of its rules changed, so the two
   * tiles must be a pair.
   */
  findPath(cells: readonly ArrayLike<unknown>[] | Board, a: Cell, b: Cell, rules?: Partial<Rules>): Cell[] | null;
  /** Deals a full rectangle that can be cleared, and whose `clearShare` lies in the band. */
  generate(rows: number, cols: number, kinds: number | number[], options: FillOptions & { band: Band }): RatedPuzzle;
  /** Deals a full rectangle that can be cleared. `kinds` is their number, up to half the tiles, or the very tiles. */
  generate(rows: number, cols: number, kinds: number | number[], options?: FillOptions): Puzzle;
  /** `generate` in a band, onto a layout's cells above 0. Holes and walls stay. */
  fill(layout: Tiles | Board, kinds: number | number[], options: FillOptions & { band: Band }): RatedPuzzle;
  /** `generate` onto a layout's cells above 0. Holes and walls stay, and a Board brings its rules and mechanics. */
  fill(layout: Tiles | Board, kinds: number | number[], options?: FillOptions): Puzzle;
  /**
   * Deals as `fill` does, and exchanges tiles until the rating has this effort. Ending more than 6% from it is an error
   * that gives the range reached, unless `closest` is set.
   */
  steer(layout: Tiles | Board, kinds: number | number[], effort: number, options?: SteerOptions): RatedPuzzle;
  /** Decides a board under its own rules and mechanics, and leaves it as it is. */
  solve(board: Board, limits?: Limits): Solution;
  /** Gives the verdict of `solve`, and says why. The limits hold for the whole call. */
  diagnose(board: Board, limits?: Limits): Diagnosis;
  /** Says how hard a board is, by playing it out at random. The `seed` of the result repeats it. */
  rate(board: Board, options?: PlayoutOptions): Rating & { seed: bigint };
  /**
   * The levels of a pack's JSON, of up to 32 MiB. Text that is no pack is a ParseError that names the line. A level's
   * keys of your own become its `extra`, and those beside `levels` are skipped.
   */
  readPack(text: string): PackLevel[];
  /**
   * The JSON that C++, Python and JavaScript read. `writePack([{ ...deal, name: "First" }])` stores a deal with its
   * solution.
   */
  writePack(levels: readonly AnyLevel[]): string;
  /**
   * Up to 10,000 levels of rising effort, as `gridpuzzle onet pack` deals them without layouts. `kinds` holds for every
   * level, and otherwise rises from 4 to 36 at most. Passing the `timeout`, in seconds, is an error.
   */
  makePack(count: number, options?: { seed?: Seed; kinds?: number; timeout?: number }): PackLevel[];
}
