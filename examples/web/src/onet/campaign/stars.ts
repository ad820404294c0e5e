// What a level's stars are for, and how many the player has.
import type { Game } from "gridpuzzle";
import { element, icon } from "../../common/dom";
import { loadRecord, updateRecord } from "../../common/storage";
import { clockFace } from "../../common/words";

const key = "onet.v2.stars";

export const mostStars = 3;

/** The seconds that the second star needs. */
export const toSpare = (game: Game): number => Math.floor((game.settings.timeLimit ?? 0) / 3);

/** The goals that a game has met, or can still meet while it runs. */
function goalsOf(game: Game): { words: string; met: boolean }[] {
  const { status, timeLeft, aidsUsed } = game.state();
  const alive = status !== "lost";
  return [
    { words: "Clear the board", met: alive },
    { words: `With ${clockFace(toSpare(game))} to spare`, met: alive && (timeLeft ?? 0) >= toSpare(game) },
    { words: "No hint, shuffle or undo", met: alive && aidsUsed.hints + aidsUsed.shuffles + aidsUsed.undos === 0 },
  ];
}

export function drawGoals(game: Game): HTMLElement[] {
  const earned = game.state().status === "won" ? "Star earned: " : "Star to win: ";
  return goalsOf(game).map(({ words, met }) =>
    element("li", "", drawStar(met), element("span", "spoken", met ? earned : "Star missed: "), words),
  );
}

export function starsOf(level: number): number {
  const stars = loadRecord(key)[level];
  return stars === 1 || stars === 2 || stars === mostStars ? stars : 0;
}

/** How far the player has come in a campaign of so many levels. */
export function tallyOf(levels: number): { cleared: number; stars: string } {
  const stars = Array.from({ length: levels }, (_, index) => starsOf(index + 1));
  const earned = stars.reduce((sum, count) => sum + count, 0);
  return { cleared: stars.filter(Boolean).length, stars: `${earned} of ${mostStars * levels}` };
}

/** Keeps the most that one finished game has earned. */
export function recordStars(level: number, game: Game): void {
  const stars = goalsOf(game).filter(({ met }) => met).length;
  if (stars > starsOf(level)) updateRecord(key, { [level]: stars });
}

export const isOpen = (level: number): boolean => level === 1 || starsOf(level - 1) > 0 || starsOf(level) > 0;

export const drawStar = (earned: boolean): HTMLElement =>
  element("span", earned ? "star-mark" : "star-mark missed", icon("art-star"));
