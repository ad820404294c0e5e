// The library's values in the player's words.
import type { Gravity, State } from "gridpuzzle";
import { capitalised, clockFace, counted } from "../common/words";
import type { Choice } from "./choice";
import { isOver, type Round } from "./round";

/** Each completes the sentence "tiles ...". */
export const gravityWords: Record<Gravity, string> = {
  none: "stay in place",
  down: "fall down",
  up: "float up",
  left: "slide left",
  right: "slide right",
  inward_vertical: "fall to the middle",
  outward_vertical: "part up and down",
  inward_horizontal: "slide to the middle",
  outward_horizontal: "part left and right",
};

export const gravityIcons: Record<Gravity, string> = {
  none: "",
  down: "ui-arrow-line-down-bold",
  up: "ui-arrow-line-up-bold",
  left: "ui-arrow-line-left-bold",
  right: "ui-arrow-line-right-bold",
  inward_vertical: "ui-arrows-in-line-vertical-bold",
  outward_vertical: "ui-arrows-out-line-vertical-bold",
  inward_horizontal: "ui-arrows-in-line-horizontal-bold",
  outward_horizontal: "ui-arrows-out-line-horizontal-bold",
};

/** The whole seconds that the clock shows. They are rounded down, as the time bonus is, so that the two agree. */
export const secondsShown = ({ timeLeft, elapsed }: State): number => Math.floor(timeLeft ?? elapsed);

/** The last second counts in tenths, so that the clock reads zero only when the game is lost. */
export function timeShown(state: State): string {
  const left = state.timeLeft ?? 0;
  return left > 0 && left < 1 ? Math.max(0.1, Math.floor(10 * left) / 10).toFixed(1) : clockFace(secondsShown(state));
}

/** What a best score belongs to, besides its level. */
export const modeOf = ({ relaxed, gravity }: Choice): string =>
  `${relaxed ? "relaxed" : "timed"}, tiles ${gravityWords[gravity]}`;

export const titleOf = ({ level }: Round): string =>
  typeof level === "number" ? `Level ${level}` : capitalised(level);

export const progressOf = (round: Round): string =>
  `${titleOf(round)} · ${counted(round.game.state().tilesLeft / 2, "pair")} left`;

/** Enough to tell one unfinished game from another. */
export function summaryOf(round: Round): string {
  const state = round.game.state();
  if (isOver(round.game)) return `${titleOf(round)} · see the result`;
  const { gravity } = round.game.rules();
  const time = state.timeLeft === null ? "relaxed" : timeShown(state);
  const fall = gravity === "none" ? [] : [`tiles ${gravityWords[gravity]}`];
  return [progressOf(round), counted(state.score, "point"), time, ...fall].join(" · ");
}
