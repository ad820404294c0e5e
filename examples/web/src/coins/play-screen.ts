// Shows the coins, the regions and the coach's words, and passes the player's moves to the round.
import type { Cell, Step } from "gridpuzzle/coins";
import { byId, element, icon, setAttribute, setText } from "../common/dom";
import { shortcutOf } from "../common/keys";
import type { Host } from "../common/lobby/round";
import { move } from "../common/motion";
import { clearNotice, notify } from "../common/notices";
import { Tray } from "../common/tray";
import { place } from "../common/words";
import type { CoinRound, Move } from "./round";
import { adviceOf, taskOf } from "./words";

export class PlayScreen {
  private readonly tray = new Tray(byId("tray"), (cell) => this.play((round) => ["choose", round.squareOf(cell)]));
  private round: CoinRound | undefined;

  constructor(private readonly host: Host) {
    byId("next-region").addEventListener("click", () => this.play(nextRegion));
    byId("check").addEventListener("click", () => this.play(() => ["check"]));
    document.addEventListener("keydown", (event) => {
      if (event.repeat || !host.isWatched()) return;
      const key = shortcutOf(event);
      if (key === "r") this.play(nextRegion);
      if (key === "c") this.play(() => ["check"]);
    });
  }

  open(round: CoinRound): void {
    this.round = round;
    const [rows, cols] = [round.coins.length, round.coins[0]?.length ?? 0];
    this.tray.open(rows, cols, () => [element("span", "coin"), icon("art-key")]);
    byId("regions").replaceChildren(...round.steps().map((step) => this.regionButton(round, step)));
    setText(byId("task"), taskOf(round));
    this.show(round);
  }

  private regionButton(round: CoinRound, { bit, region }: Step): HTMLElement {
    const stripes = element("i", region.axis);
    stripes.style.setProperty("--stripes", String(region.lines / region.stripe / 2));
    const button = Object.assign(element("button", "region", stripes), { title: round.trick.regionName(region) });
    button.addEventListener("click", () => this.play(() => ["shade", bit]));
    return button;
  }

  private play(moveIn: (round: CoinRound) => Move): void {
    const { round, host } = this;
    if (!round) return;
    const wasOver = round.isOver();
    const made = moveIn(round);
    if (!round.play(made)) {
      if (made[0] === "check" && !wasOver)
        notify(`Choose ${round.chosen === undefined ? "a" : "another"} square first.`);
      return;
    }
    clearNotice();
    this.show(round);
    if (!wasOver) host.save();
    host.sound.play(
      made[0] === "choose" ? "select" : made[0] === "shade" ? "hint" : round.isOver() ? "match" : "refuse",
    );
  }

  private show(round: CoinRound): void {
    const steps = round.steps();
    const shaded = steps.find(({ bit }) => bit === round.shaded);
    const shown = round.isOver() ? [] : steps.filter(({ bit }) => round.seen.has(bit));
    const isIn = ({ region }: Step, cell: Cell): boolean => round.trick.contains(region, cell);
    const showsKey = round.mustFlip || round.isOver();
    let open = 0;
    this.tray.forEach((button, cell) => {
      const square = round.squareOf(cell);
      const fits = (step: Step): boolean => isIn(step, cell) === (round.mustFlip ? step.flipBit : step.keyBit);
      const marks = {
        key: showsKey && square === round.puzzle.key,
        shaded: shaded !== undefined && isIn(shaded, cell),
        possible: shown.length > 0 && shown.every(fits),
      };
      open += Number(marks.possible);
      drawSquare(button, cell, round.coins[cell.row]?.[cell.col] === true, marks);
      setAttribute(button, "aria-selected", square === round.chosen);
    });
    byId("tray").classList.toggle("has-region", shaded !== undefined);

    for (const [bit, button] of byId("regions").querySelectorAll("button").entries()) {
      const miscounted = !round.isWorked && (round.feedback?.miscounted.some((step) => step.bit === bit) ?? false);
      button.classList.toggle("miscounted", miscounted);
      setAttribute(button, "aria-label", `Shade ${button.title}${miscounted ? ", miscounted" : ""}`);
      setAttribute(button, "aria-pressed", bit === round.shaded);
    }
    const [heading, text] = adviceOf(round, open);
    setText(byId("advice-heading"), heading);
    setText(byId("advice-text"), text);
    setAttribute(byId("check"), "aria-disabled", round.chosen === undefined || round.isOver());
    const guiding = round.isWorked && !round.isOver();
    const allSeen = round.seen.size === steps.length;
    byId("next-region").classList.toggle("advised", guiding && !allSeen);
    byId("check").classList.toggle("advised", guiding && allSeen && round.chosen !== undefined && !round.feedback);
  }
}

/** The first that has not been shown yet. Once all have been, they take turns, and after the last none is shaded. */
function nextRegion(round: CoinRound): Move {
  const bits = round.steps().map(({ bit }) => bit);
  const unseen = round.isOver() ? undefined : bits.find((bit) => !round.seen.has(bit));
  return ["shade", unseen ?? Math.min((round.shaded ?? -1) + 1, bits.length - 1)];
}

/** Each mark is a class, and a word for screen readers. */
function drawSquare(button: HTMLElement, cell: Cell, heads: boolean, marks: Record<string, boolean>): void {
  const words = Object.keys(marks).filter((mark) => button.classList.toggle(mark, marks[mark]));
  setAttribute(button, "aria-label", [heads ? "heads" : "tails", place(cell), ...words].join(", "));
  const coin = button.querySelector(".coin");
  if (!coin) return;
  const side = heads ? "H" : "T";
  if (coin.textContent && coin.textContent !== side) move(coin, { rotate: ["y 540deg", "y 0deg"] }, { duration: 600 });
  coin.classList.toggle("heads", heads);
  setText(coin, side);
}
