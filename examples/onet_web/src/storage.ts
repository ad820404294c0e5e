// What the browser remembers. Storage may be forbidden, full or damaged, and none of that stops play.
import { type Game, GridpuzzleError, type Onet } from "gridpuzzle";
import type { Choice } from "./choice";

type Key = "game" | "choice" | "sound" | "best";

const prefix = "gridpuzzle.onet.v1.";

/** What storage refused, so that it at least lasts until the page closes. */
const unstored = new Map<Key, string | null>();

function read(key: Key): string | null {
  if (unstored.has(key)) return unstored.get(key) ?? null;
  try {
    return localStorage.getItem(prefix + key);
  } catch {
    return null;
  }
}

function write(key: Key, text: string | null): void {
  try {
    if (text === null) localStorage.removeItem(prefix + key);
    else localStorage.setItem(prefix + key, text);
    unstored.delete(key);
  } catch {
    unstored.set(key, text);
  }
}

/** The members are unchecked; anything but an object reads as an empty one. */
export function loadRecord(key: Exclude<Key, "game">): Record<string, unknown> {
  try {
    const value: unknown = JSON.parse(read(key) ?? "{}");
    return typeof value === "object" ? { ...value } : {};
  } catch {
    return {};
  }
}

export function saveRecord(key: Exclude<Key, "game">, record: object): void {
  write(key, JSON.stringify(record));
}

/** Timed and relaxed games keep separate records, as do tiles that stay and tiles that fall. */
const contest = ({ level, relaxed, gravity }: Choice): string =>
  [level, relaxed ? "relaxed" : "timed", gravity === "none" ? "stay" : "fall"].join(" ");

export function bestScore(choice: Choice): number {
  const score = loadRecord("best")[contest(choice)];
  return typeof score === "number" && Number.isSafeInteger(score) && score > 0 ? score : 0;
}

/** Says whether the score is a new best. */
export function recordScore(choice: Choice, score: number): boolean {
  if (score <= bestScore(choice)) return false;
  saveRecord("best", { ...loadRecord("best"), [contest(choice)]: score });
  return true;
}

export function isOver(game: Game): boolean {
  const { status } = game.state();
  return status === "won" || status === "lost";
}

export function saveGame(game: Game): void {
  write("game", isOver(game) ? null : game.save());
}

/** The library restores any game, but this page has pictures and records only for the levels. */
function isPlayable(onet: Onet, game: Game): boolean {
  const level = onet.levels.find(({ name }) => name === game.settings.name);
  if (!level || isOver(game)) return false;
  return game.board().every((row) => row.every((tile) => tile >= 0 && tile <= level.kinds));
}

export function loadGame(onet: Onet): Game | "none" | "damaged" {
  const text = read("game");
  if (text === null) return "none";
  try {
    const game = onet.restore(text);
    if (isPlayable(onet, game)) return game;
  } catch (error) {
    if (!(error instanceof GridpuzzleError)) throw error;
  }
  write("game", null);
  return "damaged";
}
