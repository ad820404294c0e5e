// The library's values in the player's words.
import type { Cell, Game, Gravity } from "gridpuzzle";

/** Each completes the sentence "tiles ...". */
export const gravityWords: Record<Gravity, string> = {
  none: "stay in place",
  down: "fall down",
  up: "float up",
  left: "slide left",
  right: "slide right",
  inward_vertical: "fall to the middle",
  outward_vertical: "part up and down",
  inward_horizontal: "slide to the middle",
  outward_horizontal: "part left and right",
};

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;

export const place = (cell: Cell): string => `row ${cell.row + 1}, column ${cell.col + 1}`;

export const clockFace = (wholeSeconds: number): string =>
  `${Math.floor(wholeSeconds / 60)}:${String(wholeSeconds % 60).padStart(2, "0")}`;

export const progressOf = (game: Game): string =>
  `${capitalised(game.settings.name)} · ${counted(game.state().tilesLeft / 2, "pair")} left`;
