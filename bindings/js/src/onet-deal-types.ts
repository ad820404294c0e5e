// Onet's deals, and packs of them.
import type { Board, BoardOptions, Mechanics, Move, Rules, Tiles } from "./onet-board-types.js";
import type { Rating } from "./onet-search-types.js";
import type { Seed } from "./types.js";

/** What a deal takes. The `seed` names it. */
export interface DealOptions extends BoardOptions {
  seed?: Seed;
  /** In seconds. Finding no deal by then is an error. */
  timeout?: number;
}

/** A range of `clearShare`, both ends included, and how much to spend on finding a deal in it. */
export interface Band {
  /** 0 by default. */
  lowest?: number;
  /** 1 by default. */
  highest?: number;
  /** For each deal's rating; 200 by default. */
  playouts?: number;
  /** 1,000 by default. If none of them is in the band, the error gives the range seen. */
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

/** A `board`, a `solution` that clears it when played in order, and the `seed` that names it. */
export interface Puzzle {
  board: Board;
  solution: Move[];
  seed: bigint;
}

/** What `steer` and a band give: a puzzle with its `rating`. */
export interface RatedPuzzle extends Puzzle {
  rating: Rating;
}

/** One level of a pack, as plain data: a `board` with its `rules` and `mechanics`. `newGame` takes one. */
export interface PackLevel {
  /** One line of up to 200 bytes. */
  name: string;
  board: Tiles;
  rules: Rules;
  mechanics: Mechanics;
  /** Moves that clear the board, for hints to follow; empty if none are known. */
  solution: Move[];
  /** As in a Rating, or 0 if it is not known. */
  effort: number;
  /** In seconds; null for no limit. */
  timeLimit: number | null;
  /** Which of the pack maker's layouts it was dealt onto, from 0. */
  layout: number | null;
  /** All other keys, yours and `kind_labels`, as the JSON of an object; or empty. */
  extra: string;
}

/**
 * A pack's level, a board, or a deal with any members of a level. Those override what its Board brings. A deal whose
 * solution no longer clears its board, under other rules or after a move, is an error. To play it all the same, pass
 * its `board`, or `solution: []`.
 */
export type AnyLevel = PackLevel | Board | (Partial<Omit<PackLevel, "board">> & { board: Board });
