// A menu's list of unfinished games.
import { ask } from "./dialogs";
import { element, icon } from "./dom";
import { counted } from "./words";

export interface Unfinished {
  /** Tells the game from the others: "Hard · 34 pairs left". */
  summary: string;
  resume: () => void;
  discard: () => void;
}

function row({ summary, resume, discard }: Unfinished): HTMLElement {
  const open = element("button", "button sunny continue", element("b", "", "Continue"), " ");
  open.append(element("small", "", summary));
  open.addEventListener("click", resume);

  const bin = element("button", "round", icon("ui-trash-bold"));
  bin.ariaLabel = `Discard ${summary}`;
  bin.addEventListener("click", () => {
    ask({ title: "Discard this game?", text: summary, yes: "Discard", no: "Keep it" }, discard);
  });
  return element("div", "kept", open, bin);
}

/** Shows the first game, and folds the others away. */
export function showUnfinished(container: HTMLElement, games: Unfinished[]): void {
  const buttons = (): HTMLElement[] => [...container.querySelectorAll<HTMLElement>("button, summary")];
  const focused = buttons().findIndex((button) => button === document.activeElement);
  const [first, ...others] = games.map(row);
  const more = element("details", "", element("summary", "", counted(others.length, "more unfinished game")));
  more.append(...others);
  more.open = container.querySelector("details")?.open ?? false;
  container.replaceChildren(...(first ? [first] : []), ...(others.length ? [more] : []));
  container.hidden = !first;
  buttons()[focused]?.focus({ preventScroll: true });
}
