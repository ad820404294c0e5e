// Keeps a press that was meant for one screen off the next.

/** A screen comes because the player pressed something, or by itself, as a result does when time runs out. */
export type Arrival = "asked" | "unasked";

type Press = { key: string } | { x: number; y: number };

/** The longest gap in a double click, in milliseconds, and how far a finger strays in one, in pixels. */
export const doublePress = { time: 500, reach: 32 };
const pressingKeys = ["Enter", " "];

let lastPress: Press | undefined;
let guard: { arrival: Arrival; until: number } | undefined;
let pointerIsDown = false;
/** Whether the coming click ends a press that does not count. */
let spoiled = false;

/** Call it whenever a screen or a dialog comes or goes. */
export function guardPresses(arrival: Arrival = "asked"): void {
  guard = { arrival, until: performance.now() + doublePress.time };
  spoiled = pointerIsDown;
}

function repeatsLast(press: Press): boolean {
  if (!lastPress) return false;
  if ("key" in press) return "key" in lastPress && press.key === lastPress.key;
  return "x" in lastPress && Math.hypot(press.x - lastPress.x, press.y - lastPress.y) <= doublePress.reach;
}

/** After a screen that was asked for, only a double press is stray. After any other, all are, until the player stops. */
function isStray(press: Press): boolean {
  if (guard && performance.now() < guard.until) {
    if (guard.arrival === "unasked") guard.until = performance.now() + doublePress.time;
    if (guard.arrival === "unasked" || repeatsLast(press)) return true;
  }
  guard = undefined;
  lastPress = press;
  return false;
}

/** Listens before anything else does, and swallows the event if the judge says so. */
function filter<Type extends keyof WindowEventMap>(
  type: Type,
  swallows: (event: WindowEventMap[Type]) => boolean,
): void {
  const listener = (event: WindowEventMap[Type]): void => {
    if (!swallows(event)) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  window.addEventListener(type, listener, { capture: true });
}

export function watchPresses(): void {
  filter("pointerdown", ({ clientX, clientY }) => {
    pointerIsDown = true;
    return (spoiled = isStray({ x: clientX, y: clientY }));
  });
  for (const end of ["pointerup", "pointercancel"]) window.addEventListener(end, () => (pointerIsDown = false));
  filter("click", ({ detail }) => {
    const stray = spoiled && detail > 0;
    spoiled = false;
    return stray;
  });
  filter("keydown", ({ key, repeat }) => {
    if (pressingKeys.includes(key)) return repeat || isStray({ key });
    lastPress = { key };
    return repeat && key === "Escape";
  });
}
