// The campaign's map: a winding path with a stop for each level.
import type { Onet } from "gridpuzzle";
import { byId, element, icon, setAttribute, setText } from "../../common/dom";
import { notify } from "../../common/notices";
import { counted } from "../../common/words";
import { type Lesson, lessonsFor } from "../lessons";
import type { Entry } from "../saves";
import { campaignLevels } from "./levels";
import { drawStar, isOpen, mostStars, starsOf, tallyOf } from "./stars";

const stopsInRow = 5;

interface Stop {
  level: number;
  button: HTMLButtonElement;
  /** The first thing in it that no earlier level has. */
  news: Lesson | undefined;
}

/** Every other row runs from right to left. */
function onPath(button: HTMLElement, index: number): HTMLElement {
  const [row, step] = [Math.floor(index / stopsInRow), index % stopsInRow];
  const item = element("li", step === stopsInRow - 1 ? "downward" : row % 2 ? "leftward" : "rightward", button);
  item.style.gridArea = `${row + 1} / ${row % 2 ? stopsInRow - step : step + 1}`;
  return item;
}

export class MapScreen {
  private readonly stops: Stop[];

  constructor(onet: Onet, onPlay: (level: number) => void) {
    const met = new Set<string>();
    this.stops = campaignLevels(onet).map((inPack, index) => {
      const level = index + 1;
      const lessons = lessonsFor(inPack).filter(({ name }) => !met.has(name));
      for (const { name } of lessons) met.add(name);
      const button = element("button", "stop");
      button.addEventListener("click", () =>
        isOpen(level) ? onPlay(level) : notify(`Clear level ${level - 1} first.`),
      );
      return { level, button, news: lessons[0] };
    });
    byId("path").append(...this.stops.map(({ button }, index) => onPath(button, index)));
  }

  /** Shows the progress, here and on the menu's button. */
  update(unfinished: Entry[]): void {
    const next = this.next();
    for (const { level, button, news } of this.stops) {
      const [stars, open] = [starsOf(level), isOpen(level)];
      const begun = unfinished.some((entry) => entry.level === level);
      const marks = Array.from({ length: mostStars }, (_, star) => drawStar(star < stars));
      button.replaceChildren(
        element("b", "", String(level)),
        element("span", "stars", ...(open ? marks : [icon("ui-lock-simple-fill")])),
        ...(news ? [element("span", "news", icon(news.icon))] : []),
        ...(begun ? [element("span", "begun", icon("ui-pause-fill"))] : []),
      );
      button.ariaLabel = `Level ${level}, ${open ? counted(stars, "star") : "locked"}${begun ? ", half played" : ""}${news ? `, new: ${news.title}` : ""}`;
      setAttribute(button, "aria-disabled", !open);
      setAttribute(button, "aria-current", level === next?.level && "step");
    }
    const total = tallyOf(this.stops.length).stars;
    setText(byId("star-total"), total);
    setText(
      byId("campaign-progress"),
      `${next ? `Level ${next.level} of ${this.stops.length}` : "Complete"} · ${total} stars`,
    );
  }

  focus(): void {
    const { button } = this.next() ?? this.stops.at(-1) ?? {};
    button?.focus({ preventScroll: true });
    button?.scrollIntoView({ block: "center" });
  }

  private next(): Stop | undefined {
    return this.stops.find(({ level }) => starsOf(level) === 0);
  }
}
