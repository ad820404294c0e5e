// Shortcuts that work on any keyboard layout.

/** The key's name, with letters in lower case. A letter of another alphabet counts as the Latin one on the same key. */
export function shortcutOf({ key, code, ctrlKey, metaKey, altKey }: KeyboardEvent): string | undefined {
  if (ctrlKey || metaKey || altKey) return undefined;
  if (/^[a-z]$/i.test(key)) return key.toLowerCase();
  return /^[^ -~]/.test(key) && /^Key[A-Z]$/.test(code) ? code.slice(-1).toLowerCase() : key;
}
