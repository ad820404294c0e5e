// The sheets above the board: paused, won, and out of time.
import { celebrate } from "../common/confetti";
import { openSheet, remark, showFigures } from "../common/dialogs";
import { byId, element } from "../common/dom";
import { Counter } from "../common/motion";
import { clockFace } from "../common/words";
import { bestFor } from "./best";
import { drawStar, goalsOf } from "./campaign/stars";
import { choiceOf } from "./choice";
import type { Round } from "./round";
import { modeOf, progressOf, secondsShown, summaryOf, titleOf } from "./words";

export const pauseDialog = byId("paused", HTMLDialogElement);
export const resultDialog = byId("result", HTMLDialogElement);

const finalScore = new Counter(byId("result-score"), 900);

export function showPause(round: Round, title: string): void {
  byId("paused-title").textContent = title;
  byId("paused-summary").textContent = summaryOf(round);
  openSheet(pauseDialog);
  remark();
}

function showGoals({ level, game }: Round): void {
  const items = goalsOf(game).map(({ words, met }) =>
    element("li", "", drawStar(met), element("span", "spoken", met ? "Star earned: " : "Star missed: "), words),
  );
  byId("goals").replaceChildren(...items);
  byId("goals").hidden = typeof level !== "number";
}

function figuresOf(round: Round): Record<string, string | number> {
  const state = round.game.state();
  const { timeLimit } = round.game.settings;
  const shown = secondsShown(state);
  return {
    Time: clockFace(timeLimit === null ? shown : timeLimit - shown),
    ...(state.bonus > 0 && { [`${clockFace(shown)} left`]: `+${state.bonus}` }),
    Best: bestFor(round),
  };
}

function outcomeOf(round: Round, hasNext: boolean): { summary: string; again: string } {
  const { level, game } = round;
  const isFree = typeof level !== "number";
  if (game.state().status !== "won") return { summary: progressOf(round), again: isFree ? "Play again" : "Try again" };
  if (isFree) return { summary: `${titleOf(round)} · ${modeOf(choiceOf(level, game))}`, again: "Play again" };
  if (hasNext) return { summary: titleOf(round), again: "Next level" };
  return { summary: `${titleOf(round)}, the last of the campaign`, again: "See the map" };
}

/** `hasNext` says whether the campaign has a level after this one. */
export function showResult(round: Round, hasNext: boolean): void {
  const { status, score } = round.game.state();
  const { summary, again } = outcomeOf(round, hasNext);
  const won = status === "won";
  resultDialog.dataset.status = status;
  byId("result-title").textContent = won ? "You win!" : "Time’s up!";
  byId("result-summary").textContent = summary;
  byId("again-label").textContent = again;
  showGoals(round);
  byId("record").hidden = !round.isRecord;
  showFigures(byId("result-figures"), figuresOf(round));
  openSheet(resultDialog, "unasked");
  remark();
  finalScore.jumpTo(0);
  finalScore.rollTo(score);
  if (won) celebrate(resultDialog);
}
