// What stays on the screen for as long as it is true: the way out of a dead end, and a fresh level's goals.
import { toSpare } from "./campaign/stars";
import { clockFace } from "../common/words";
import { isBegun, isOver, type Round } from "./round";

/** The library rescues a game as soon as it runs out of moves, but one that version 0.2.0 stored may have none. */
export const needsShuffle = ({ game, deadEndAhead }: Round): boolean =>
  !isOver(game) && (deadEndAhead === true || game.moves().length === 0);

export function adviceFor(round: Round): string {
  const { game, level } = round;
  if (needsShuffle(round))
    return game.moves().length > 0
      ? "A dead end lies ahead. Shuffle now, or play on to an automatic shuffle."
      : "No move is left. Try a shuffle!";
  if (typeof level !== "number" || isBegun(game) || isOver(game)) return "";
  if ((game.state().timeLeft ?? 0) < toSpare(game)) return "";
  return `Level ${level}. For 3 stars, clear it with ${clockFace(toSpare(game))} to spare and no hint, shuffle or undo.`;
}
