// Numbers and places in the player's words.

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;

export const place = ({ row, col }: { row: number; col: number }): string => `row ${row + 1}, column ${col + 1}`;

export const clockFace = (wholeSeconds: number): string =>
  `${Math.floor(wholeSeconds / 60)}:${String(wholeSeconds % 60).padStart(2, "0")}`;
