// What the three puzzles share.

/** A position, 0-based from the top left. A path's corner on the ring has row or column -1, or one past the last. */
export interface Cell {
  row: number;
  col: number;
}

/** From 0 to 2^64 - 1, as a bigint from 2^53 on. Where it is left out, a fresh one is drawn. */
export type Seed = number | bigint;

/** An object whose memory is in WebAssembly. */
export interface Disposable {
  /** Frees its memory now, rather than at some garbage collection. Any later use is an error. */
  dispose(): void;
}
