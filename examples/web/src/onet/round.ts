// A game, with what the page knows about it and the library does not.
import type { Game } from "gridpuzzle";
import type { FreeLevel } from "./choice";

export interface Round {
  game: Game;
  level: FreeLevel;
  /** Whether it ended with a new best. */
  isRecord?: boolean;
}

export function isOver(game: Game): boolean {
  const { status } = game.state();
  return status === "won" || status === "lost";
}

/** Whether the player has done anything that a fresh start would lose. */
export function isBegun(game: Game): boolean {
  const { score, hintsLeft } = game.state();
  return score > 0 || hintsLeft < game.settings.hints;
}
