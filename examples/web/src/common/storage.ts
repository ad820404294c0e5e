// What the browser remembers. Storage may be forbidden, full or damaged, and none of that stops play.
// Other tabs share it, so nothing is cached, and a change to a record touches only the members that it names.

const prefix = "gridpuzzle.";

/** What storage refused, so that it at least lasts until the page closes. */
const unstored = new Map<string, string | null>();

/** `localStorage` is the whole site's; `sessionStorage` is this tab's, and outlives a reload. */
type Area = "localStorage" | "sessionStorage";

export function read(key: string, area: Area = "localStorage"): string | null {
  if (unstored.has(key)) return unstored.get(key) ?? null;
  try {
    return window[area].getItem(prefix + key);
  } catch {
    return null;
  }
}

/** Null removes the key. Says whether the browser took the change. */
export function write(key: string, text: string | null, area: Area = "localStorage"): boolean {
  try {
    if (text === null) window[area].removeItem(prefix + key);
    else window[area].setItem(prefix + key, text);
    unstored.delete(key);
    return true;
  } catch {
    unstored.set(key, text);
    return false;
  }
}

function storedKeys(): string[] {
  try {
    return Object.keys(localStorage).flatMap((key) => (key.startsWith(prefix) ? [key.slice(prefix.length)] : []));
  } catch {
    return [];
  }
}

export function keysUnder(start: string): string[] {
  const keys = new Set([...storedKeys(), ...unstored.keys()]);
  return [...keys].filter((key) => key.startsWith(start) && read(key) !== null);
}

/** The members are unchecked; anything but an object reads as an empty one. */
export function parseRecord(text: string | null): Record<string, unknown> {
  try {
    const value: unknown = JSON.parse(text ?? "{}");
    return typeof value === "object" ? { ...value } : {};
  } catch {
    return {};
  }
}

export const loadRecord = (key: string): Record<string, unknown> => parseRecord(read(key));

export function updateRecord(key: string, changes: object): void {
  write(key, JSON.stringify({ ...loadRecord(key), ...changes }));
}

/** Calls the listener when another tab changes a key that starts so. */
export function onOtherTab(start: string, listener: () => void): void {
  window.addEventListener("storage", ({ key }) => {
    if (key?.startsWith(prefix + start)) listener();
  });
}
