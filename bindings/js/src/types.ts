// What the three puzzles share.

/** A `row` and a `col`, from 0 at the top left. A path's corner on the ring has -1, or one past the last. */
export interface Cell {
  row: number;
  col: number;
}

/**
 * From 0 to 2^64 - 1, as a bigint from 2^53 on. It gives what it gives in C++ and Python. Where it is left out, a fresh
 * one is drawn.
 */
export type Seed = number | bigint;

/** An object whose memory is in WebAssembly. */
export interface Disposable {
  /** Frees its memory now, rather than at some garbage collection. Any later use is an error. */
  dispose(): void;
}
