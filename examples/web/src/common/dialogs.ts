// Sheets above a screen, and questions.
import { element } from "./dom";
import { type Arrival, guardPresses } from "./guard";
import { clearNotice } from "./notices";

export function openSheet(dialog: HTMLDialogElement, arrival: Arrival = "asked"): void {
  clearNotice();
  guardPresses(arrival);
  dialog.querySelector(".remark")?.replaceChildren();
  dialog.showModal();
}

export function closeSheets(): void {
  for (const dialog of document.querySelectorAll<HTMLDialogElement>("dialog[open]")) {
    guardPresses();
    dialog.close();
  }
}

interface Question {
  title: string;
  text: string;
  yes: string;
  no: string;
}

/** Asks before something that cannot be taken back. The focus starts on the harmless answer. */
export function ask({ title, text, yes, no }: Question, onYes: () => void): void {
  const [refuse, agree] = [element("button", "button go", no), element("button", "button rosy", yes)];
  const words = [element("h2", "", title), element("p", "", text)];
  const dialog = element("dialog", "", element("div", "card sheet question", ...words, refuse, agree));
  dialog.role = "alertdialog";
  dialog.ariaLabel = `${title} ${text}`;

  function answer(agreed: boolean): void {
    guardPresses();
    dialog.close();
    if (agreed) onYes();
  }
  refuse.addEventListener("click", () => answer(false));
  agree.addEventListener("click", () => answer(true));
  dialog.addEventListener("keydown", (event) => event.stopPropagation()); // the page's shortcuts wait
  dialog.addEventListener("close", () => dialog.remove());
  openSheet(document.body.appendChild(dialog));
}

/** Fills a result's list of figures. */
export function showFigures(list: HTMLElement, figures: Record<string, string | number>): void {
  list.replaceChildren(
    ...Object.entries(figures).map(([name, value]) =>
      element("div", "", element("dt", "", name), element("dd", "", String(value))),
    ),
  );
}
