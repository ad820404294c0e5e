// A page's screens, as steps in the browser's history, so that its Back button leads to the menu.
import { closeSheets } from "./dialogs";
import { byId } from "./dom";
import { guardPresses } from "./guard";
import { placeNotice } from "./notices";

/** The screens that were opened from the menu, in order, each by the id of its <main>. The menu's own trail is empty. */
type Trail = string[];

/** The trail of the history's current entry, or undefined if the page has only just been opened. */
export function visitedTrail(): Trail | undefined {
  return (history.state as { trail?: Trail } | null)?.trail;
}

export class Screens {
  private wanted: Trail = [];
  private rewinding = false;

  /** `onTravel` hears of the browser's Back and Forward, and answers by calling `show`. */
  constructor(
    private readonly menu: string,
    onTravel: (screen: string) => void,
  ) {
    window.addEventListener("popstate", () => {
      if (!this.rewinding) return onTravel(visitedTrail()?.at(-1) ?? menu);
      this.rewinding = false;
      this.record();
    });
  }

  get current(): string {
    return this.wanted.at(-1) ?? this.menu;
  }

  /** Shows the last screen of a trail at once, and closes every sheet. */
  show(...trail: Trail): void {
    this.wanted = trail;
    closeSheets();
    placeNotice(byId(this.current));
    guardPresses();
    for (const main of document.querySelectorAll("main")) main.hidden = main !== byId(this.current);
    if (!this.rewinding) this.record();
  }

  /** Steps back to where the history and the wanted trail part, and then forward along the wanted one. */
  private record(): void {
    if (!visitedTrail()) history.replaceState({ trail: [] }, "");
    const visited = visitedTrail() ?? [];
    const parting = visited.findIndex((screen, depth) => screen !== this.wanted[depth]);
    this.rewinding = parting >= 0;
    if (this.rewinding) return history.go(parting - visited.length);
    for (let depth = visited.length + 1; depth <= this.wanted.length; ++depth)
      history.pushState({ trail: this.wanted.slice(0, depth) }, "");
  }
}
