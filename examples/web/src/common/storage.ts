// What the browser remembers. Storage may be forbidden, full or damaged, and none of that stops play.
// Other tabs share it, so nothing is cached, and a change to a record touches only the members that it names.

const prefix = "gridpuzzle.";

/** What storage refused, so that it at least lasts until the page closes. */
const unstored = { localStorage: new Map<string, string | null>(), sessionStorage: new Map<string, string | null>() };

/** `localStorage` is the whole site's; `sessionStorage` is this tab's, and outlives a reload. */
export type Area = "localStorage" | "sessionStorage";

export function read(key: string, area: Area = "localStorage"): string | null {
  if (unstored[area].has(key)) return unstored[area].get(key) ?? null;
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
    unstored[area].delete(key);
    return true;
  } catch {
    unstored[area].set(key, text);
    return false;
  }
}

function storedKeys(area: Area): string[] {
  try {
    return Object.keys(window[area]).flatMap((key) => (key.startsWith(prefix) ? [key.slice(prefix.length)] : []));
  } catch {
    return [];
  }
}

export function keysUnder(start: string, area: Area): string[] {
  const keys = new Set([...storedKeys(area), ...unstored[area].keys()]);
  return [...keys].filter((key) => key.startsWith(start) && read(key, area) !== null);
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
