// Messages that pass: a bubble for everyone, and announcements for screen readers alone.
import { byId, element } from "./dom";

const bubble = byId("notice");
const announcer = byId("announcer");
let timer = 0;

export function notify(text: string, tone: "news" | "refusal" = "news"): void {
  clearTimeout(timer);
  bubble.replaceChildren(element("p", tone, text));
  const readingTime = 1200 + 50 * text.length;
  timer = window.setTimeout(clearNotice, readingTime);
}

export function clearNotice(): void {
  bubble.replaceChildren();
}

export function announce(text: string): void {
  announcer.replaceChildren(element("p", "", text));
}
