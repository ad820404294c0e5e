// The sheets above the board: paused, won, and out of time.
import confetti from "canvas-confetti";
import type { Game } from "gridpuzzle";
import { byId, element } from "./dom";
import { linkTo } from "./link";
import { Counter } from "./motion";
import { clearNotice } from "./notices";
import { capitalised, clockFace, progressOf } from "./words";

export const pauseDialog = byId("paused", HTMLDialogElement);
export const resultDialog = byId("result", HTMLDialogElement);

const finalScore = new Counter(byId("result-score"), 900);
const throwConfetti = confetti.create(byId("confetti", HTMLCanvasElement), {
  resize: true,
  disableForReducedMotion: true,
});

export function closeDialogs(): void {
  pauseDialog.close();
  resultDialog.close();
  throwConfetti.reset();
  for (const line of document.querySelectorAll(".shared")) line.replaceChildren();
}

export function showPause(game: Game, title: string): void {
  clearNotice();
  byId("paused-title").textContent = title;
  byId("paused-summary").textContent = progressOf(game);
  pauseDialog.showModal();
}

export function showResult(game: Game, best: number, isRecord: boolean): void {
  const { status, score, bonus, elapsed } = game.state();
  const won = status === "won";
  const figures: [string, string | number][] = [["Time", clockFace(Math.round(elapsed))]];
  if (bonus) figures.push(["Time bonus", `+${bonus}`]);
  figures.push(["Best", best]);

  clearNotice();
  resultDialog.dataset.status = status;
  byId("result-title").textContent = won ? "You win!" : "Time’s up!";
  byId("result-summary").textContent = won ? `${capitalised(game.settings.name)} · all clear` : progressOf(game);
  byId("record").hidden = !isRecord;
  byId("result-figures").replaceChildren(
    ...figures.map(([name, value]) => element("div", "", element("dt", "", name), element("dd", "", String(value)))),
  );
  resultDialog.showModal();
  finalScore.jumpTo(0);
  finalScore.rollTo(score);
  if (won) celebrate();
}

function celebrate(): void {
  const colors = ["#ff3b6b", "#12c46a", "#14a3f5", "#9552ea", "#ff62b0", "#ff7d1f"];
  const shot = { colors, particleCount: 90, spread: 65, startVelocity: 30 + innerHeight / 22, ticks: 260, scalar: 1.4 };
  void throwConfetti({ ...shot, angle: 62, origin: { x: 0, y: 0.9 } });
  void throwConfetti({ ...shot, angle: 118, origin: { x: 1, y: 0.9 } });
}

/** Where the clipboard is refused, as on a plain http site, the link is shown to be copied by hand. */
export async function shareLink(game: Game): Promise<void> {
  let message = "Copied. The link opens this very board.";
  try {
    await navigator.clipboard.writeText(linkTo(game));
  } catch {
    message = linkTo(game);
  }
  document.querySelector("dialog[open] .shared")?.replaceChildren(message);
}
