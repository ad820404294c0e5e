// Shortcuts that work on any keyboard layout, and the keys that move a board's cursor.

/** The key's name, with letters in lower case. A letter of another alphabet counts as the Latin one on the same key. */
export function shortcutOf({ key, code, ctrlKey, metaKey, altKey }: KeyboardEvent): string | undefined {
  if (ctrlKey || metaKey || altKey) return undefined;
  if (/^[a-z]$/i.test(key)) return key.toLowerCase();
  return /^[^ -~]/.test(key) && /^Key[A-Z]$/.test(code) ? code.slice(-1).toLowerCase() : key;
}

/** How far each key moves the cursor on a board. */
export const cursorSteps: Record<string, { x: number; y: number }> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
  Home: { x: -Infinity, y: 0 },
  End: { x: Infinity, y: 0 },
  PageUp: { x: 0, y: -Infinity },
  PageDown: { x: 0, y: Infinity },
};
