// A menu's list of unfinished games.
import { ask } from "./dialogs";
import { element, icon } from "./dom";
import { counted } from "./words";

export interface Unfinished {
  /** Tells the game from the others: "Hard · 34 pairs left". */
  summary: string;
  /** When it was last played, as `Date.now()` gives it. */
  touched: number;
  resume: () => void;
  discard: () => void;
}

const moment = new Intl.DateTimeFormat("en-GB", { day: "numeric", month: "short", hour: "2-digit", minute: "2-digit" });

function row({ summary, touched, resume, discard }: Unfinished): HTMLElement {
  const open = element("button", "button sunny continue", element("b", "", "Continue"), " ");
  const played = new Date(touched).getTime() > 0 ? [" ", element("time", "", moment.format(touched))] : [];
  open.append(element("small", "", summary), ...played);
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
