// What a level's stars are for, and how many the player has.
import type { Game } from "gridpuzzle";
import { element, icon } from "../../common/dom";
import { loadRecord, updateRecord } from "../../common/storage";
import { clockFace } from "../../common/words";

const key = "onet.v2.stars";

export const mostStars = 3;

export interface Goal {
  words: string;
  met: boolean;
}

export function goalsOf(game: Game): Goal[] {
  const { status, timeLeft, aidsUsed } = game.state();
  const won = status === "won";
  const toSpare = Math.floor((game.settings.timeLimit ?? 0) / 3);
  return [
    { words: "Clear the board", met: won },
    { words: `With ${clockFace(toSpare)} to spare`, met: won && (timeLeft ?? 0) >= toSpare },
    { words: "No hint, shuffle or undo", met: won && aidsUsed.hints + aidsUsed.shuffles + aidsUsed.undos === 0 },
  ];
}

export function starsOf(level: number): number {
  const stars = loadRecord(key)[level];
  return stars === 1 || stars === 2 || stars === mostStars ? stars : 0;
}

/** Keeps the most that one game has earned. */
export function recordStars(level: number, game: Game): void {
  const stars = goalsOf(game).filter(({ met }) => met).length;
  if (stars > starsOf(level)) updateRecord(key, { [level]: stars });
}

export const isOpen = (level: number): boolean => level === 1 || starsOf(level - 1) > 0 || starsOf(level) > 0;

export const drawStar = (earned: boolean): HTMLElement =>
  element("span", earned ? "star-mark" : "star-mark missed", icon("art-star"));
