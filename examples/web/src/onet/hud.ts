// The bars around the board.
import type { Game, Gravity, State } from "gridpuzzle";
import { byId, element, icon, setAttribute, setText } from "../common/dom";
import { bounce, Counter } from "../common/motion";
import { nextGravity, type Round } from "./round";
import { gravityIcons, gravityWords, progressOf, secondsShown, timeShown } from "./words";

const cheers = new Map([
  [3, "Nice!"],
  [5, "Sweet!"],
  [8, "Super!"],
  [12, "Amazing!"],
  [18, "Dazzling!"],
  [26, "Unstoppable!"],
]);

export const isUrgent = (state: State): boolean =>
  state.status === "playing" && state.timeLeft !== null && secondsShown(state) <= 10;

export class Hud {
  private readonly counter = new Counter(byId("score-counter"), 450);

  open(game: Game): void {
    byId("clock").classList.toggle("untimed", game.settings.timeLimit === null);
    this.counter.jumpTo(game.state().score);
  }

  show(round: Round, state: State): void {
    this.counter.rollTo(state.score);
    setText(byId("score"), String(state.score));
    setText(byId("hints-left"), String(state.hintsLeft));
    setText(byId("progress"), progressOf(round));
    // Unlike `disabled`, this leaves the keyboard's focus where it is.
    setAttribute(byId("undo"), "aria-disabled", !state.canUndo);
    setAttribute(byId("shuffle"), "aria-disabled", !state.canShuffle);
    setAttribute(byId("hint"), "aria-disabled", state.hintsLeft === 0 && !state.standingHint);
    this.showTime(round.game, state);
    this.showGravity(nextGravity(round.game));
  }

  private showGravity(gravity: Gravity): void {
    const [meter, words] = [byId("next-gravity"), `After the next match, tiles ${gravityWords[gravity]}`];
    meter.hidden = gravity === "none";
    if (meter.hidden || meter.title === words) return;
    meter.title = meter.ariaLabel = words;
    meter.replaceChildren(element("small", "", "Tiles"), icon(gravityIcons[gravity]));
    bounce(meter);
  }

  /** Shows what changes without any click. */
  showTime(game: Game, state: State): void {
    const { elapsed, combo } = state;
    setText(byId("time"), timeShown(state));
    byId("time-gauge").style.translate = `${(-100 * elapsed) / (game.settings.timeLimit ?? Infinity)}%`;
    byId("clock").classList.toggle("urgent", isUrgent(state));
    byId("play").classList.toggle("hurry", isUrgent(state));
    byId("combo").hidden = combo < 2;
    byId("combo").classList.toggle("cheer", cheers.has(combo));
    setText(byId("combo"), `${cheers.get(combo) ?? "Combo"} ×${combo}`);
  }

  celebrate(): void {
    bounce(byId("score-meter"));
    bounce(byId("combo"));
  }
}
