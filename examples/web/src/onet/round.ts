// A game, with what the page knows about it and the library does not.
import type { Game, Gravity } from "gridpuzzle";
import type { Point } from "./board/geometry";
import type { FreeLevel } from "./choice";

export interface Round {
  game: Game;
  /** A level of free play, or the number of one in the campaign. */
  level: FreeLevel | number;
  /** Whether it ended with a new best. */
  isRecord?: boolean;
  /** Whether a hint has found that these tiles cannot all be cleared. */
  deadEndAhead?: boolean;
  /** The point of a zoomed board that is in the middle of the screen. */
  centre?: Point;
}

export function isOver(game: Game): boolean {
  const { status } = game.state();
  return status === "won" || status === "lost";
}

/** Whether the player has done anything that a fresh start would lose. */
export function isBegun(game: Game): boolean {
  const { score, aidsUsed } = game.state();
  return score > 0 || Object.values(aidsUsed).some(Boolean);
}

/** The gravity that will follow the next move. */
export const nextGravity = (game: Game): Gravity => game.mechanics().gravityCycle[0] ?? game.rules().gravity;
