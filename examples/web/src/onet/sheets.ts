// The sheets above the board: paused, won, and out of time.
import { celebrate } from "../common/confetti";
import { openSheet, showFigures } from "../common/dialogs";
import { byId } from "../common/dom";
import { Counter } from "../common/motion";
import { clockFace } from "../common/words";
import { bestFor } from "./best";
import { drawGoals, tallyOf } from "./campaign/stars";
import { choiceOf } from "./choice";
import type { Round } from "./round";
import { modeOf, progressOf, secondsShown, summaryOf, titleOf } from "./words";

export const pauseDialog = byId("paused", HTMLDialogElement);
export const resultDialog = byId("result", HTMLDialogElement);

const finalScore = new Counter(byId("result-score"), 900);

export function showPause(round: Round, title: string): void {
  byId("paused-title").textContent = title;
  byId("paused-summary").textContent = summaryOf(round);
  showGoals(byId("open-goals"), round);
  openSheet(pauseDialog);
}

function showGoals(list: HTMLElement, { level, game }: Round): void {
  list.replaceChildren(...drawGoals(game));
  list.hidden = typeof level !== "number";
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

function outcomeOf(round: Round, levels: number): { title: string; summary: string; again: string } {
  const { level, game } = round;
  const isFree = typeof level !== "number";
  if (game.state().status !== "won")
    return { title: "Time’s up!", summary: progressOf(round), again: isFree ? "Play again" : "Try again" };
  const title = "You win!";
  if (isFree) return { title, summary: `${titleOf(round)} · ${modeOf(choiceOf(level, game))}`, again: "Play again" };
  if (level < levels) return { title, summary: titleOf(round), again: "Next level" };
  const { cleared, stars } = tallyOf(levels);
  return {
    title: cleared === levels ? "Campaign complete!" : "You beat the last level!",
    summary: `You have cleared ${cleared === levels ? "all" : `${cleared} of`} ${levels} levels, with ${stars} stars.`,
    again: "See the map",
  };
}

/** `levels` is the length of the campaign. */
export function showResult(round: Round, levels: number): void {
  const { status, score } = round.game.state();
  const { title, summary, again } = outcomeOf(round, levels);
  const won = status === "won";
  const isFinale = resultDialog.classList.toggle("finale", won && round.level === levels);
  resultDialog.dataset.status = status;
  resultDialog.querySelector("#prize")?.setAttribute("href", isFinale ? "#art-crown" : "#art-trophy");
  byId("result-title").textContent = title;
  byId("result-summary").textContent = summary;
  byId("again-label").textContent = again;
  showGoals(byId("goals"), round);
  byId("record").hidden = !round.isRecord;
  showFigures(byId("result-figures"), figuresOf(round));
  openSheet(resultDialog, "unasked");
  finalScore.jumpTo(0);
  finalScore.rollTo(score);
  if (won) celebrate(resultDialog);
}
