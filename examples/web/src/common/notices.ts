// Messages: a notice for everyone, and announcements for screen readers alone.
import { byId, element } from "./dom";

const bubble = byId("notice");
const announcer = byId("announcer");
let timer: number | undefined;
let advice = "";

function freeRoom(): void {
  bubble.parentElement?.style.removeProperty("min-height");
}
window.addEventListener("resize", freeRoom);

/** Takes the notice to a screen's place for it, and drops what was said on the last one. */
export function placeNotice(screen: HTMLElement): void {
  advice = "";
  clearNotice();
  freeRoom();
  screen.querySelector(".notice-place")?.append(bubble);
}

/** Says something for as long as it takes to read. A sheet would hide it, so there it becomes the sheet's remark. */
export function notify(text: string, tone: "news" | "refusal" = "news"): void {
  if (document.querySelector("dialog[open] .remark")) return remark(text);
  clearTimeout(timer);
  bubble.replaceChildren(element("p", tone, text));
  const readingTime = 1200 + 50 * text.length;
  // The menu would jump as the notice left it.
  timer = bubble.closest(".start") ? undefined : window.setTimeout(clearNotice, readingTime);
}

/** Says something until it is replaced, or withdrawn with "". It gives way to each passing notice, and comes back. */
export function advise(text: string): void {
  if (text === advice) return;
  advice = text;
  if (timer === undefined) clearNotice();
}

export function clearNotice(): void {
  clearTimeout(timer);
  timer = undefined;
  // The room that a long notice has taken stays, so that the board does not jump as the notice goes.
  const room = bubble.closest<HTMLElement>(".play .notice-place");
  if (room && bubble.hasChildNodes()) room.style.minHeight = `${room.getBoundingClientRect().height}px`;
  bubble.replaceChildren(...(advice ? [element("p", "", advice)] : []));
}

/** A line at the foot of the open sheet. */
export function remark(...parts: (Node | string)[]): void {
  document.querySelector("dialog[open] .remark")?.replaceChildren(...parts);
}

export function announce(text: string): void {
  announcer.replaceChildren(element("p", "", text));
}
