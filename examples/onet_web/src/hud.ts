// The bars around the board.
import type { Game, State } from "gridpuzzle";
import { byId, setAttribute, setText } from "./dom";
import { bounce, Counter } from "./motion";
import { clockFace, progressOf } from "./words";

export const isUrgent = ({ timeLeft, status }: State): boolean =>
  status === "playing" && timeLeft !== null && timeLeft <= 10;

export class Hud {
  private readonly counter = new Counter(byId("score-counter"), 450);

  open(game: Game): void {
    byId("clock").classList.toggle("untimed", game.settings.timeLimit === null);
    this.counter.jumpTo(game.state().score);
  }

  show(game: Game, state: State): void {
    this.counter.rollTo(state.score);
    setText(byId("score"), String(state.score));
    setText(byId("hints-left"), String(state.hintsLeft));
    setText(byId("progress"), progressOf(game));
    // Unlike `disabled`, this leaves the keyboard's focus where it is.
    setAttribute(byId("undo"), "aria-disabled", !state.canUndo);
    setAttribute(byId("shuffle"), "aria-disabled", !state.canShuffle);
    setAttribute(byId("hint"), "aria-disabled", state.hintsLeft === 0 && !state.standingHint);
    this.showTime(game, state);
  }

  /** Shows what changes without any click. */
  showTime(game: Game, state: State): void {
    const { timeLeft, elapsed, combo } = state;
    setText(byId("time"), clockFace(timeLeft === null ? Math.floor(elapsed) : Math.ceil(timeLeft)));
    byId("time-gauge").style.translate = `${(-100 * elapsed) / (game.settings.timeLimit ?? Infinity)}%`;
    byId("clock").classList.toggle("urgent", isUrgent(state));
    byId("play").classList.toggle("hurry", isUrgent(state));
    byId("combo").hidden = combo < 2;
    setText(byId("combo"), `Combo ×${combo}`);
  }

  celebrate(): void {
    bounce(byId("score-meter"));
    bounce(byId("combo"));
  }
}
