// What Onet's solver and its simulated player take and give.
import type { Move } from "./onet-board-types.js";
import type { Cell, Seed } from "./types.js";

/** `solvable` comes with a solution, and `unsolvable` is proved. `unknown` means only that a limit ran out. */
export type Verdict = "solvable" | "unsolvable" | "unknown";

/** When a search gives up. */
export interface Limits {
  /** 50 million by default, which take some tens of seconds at most. */
  maxNodes?: number;
  /** For what the search remembers; 256 MiB by default. A small table makes it slower, never wrong. */
  maxTableBytes?: number;
  /** In seconds; none by default. The verdict is then `unknown`, and a hint `unproven`. */
  timeout?: number;
}

/** The `verdict` of `solve`, found at a cost of `nodes`. */
export interface Solution {
  verdict: Verdict;
  /** They clear a solvable board when played in order. */
  moves: Move[];
  nodes: number;
  /** The kinds with an odd number of tiles. Any makes the board unsolvable. */
  oddKinds: number[];
}

/** The `verdict` of `solve`, and why. */
export interface Diagnosis {
  verdict: Verdict;
  /** For people, so its rows and columns count from 1. The wording may change. */
  reason: string;
  /** The tiles that the reason is about, if the board is unsolvable. `toSvg({ marked: cells })` shows them. */
  cells: Cell[];
  /** A solution, or else the longest line of play that was found. */
  moves: Move[];
  /**
   * A proof of `unsolvable` for a board without gravity or mechanics. Each blockade lists pairs of which a solution
   * would need one, and no pairing of all tiles has one of each.
   */
  blockades: Move[][] | null;
}

/** What `rate` takes. The `seed` names the playouts. */
export interface PlayoutOptions {
  seed?: Seed;
  /** 200 by default. */
  playouts?: number;
  /** In seconds. The rating then counts the playouts that were finished. */
  timeout?: number;
}

/**
 * How a simulated player fares, who inspects pairs of equal tiles in random order and plays the first that links. It is
 * a model, and has not been checked against people.
 */
export interface Rating {
  /** The share of playouts that cleared the board, from 0 to 1. */
  clearShare: number;
  /** The moves on offer in a position. */
  meanMoves: number;
  /** How many were finished. */
  playouts: number;
  /** The pairs inspected to clear the board, on average: about 80 for easy, 210 for medium and 430 for hard. */
  effort: number;
  /** The share of playouts that met a dead end. */
  risk: number;
}
