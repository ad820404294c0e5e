// Best scores: one for each level, pace and gravity.
import { loadRecord, updateRecord } from "../shared/storage";
import type { Choice } from "./choice";

const key = "onet.v1.best";

const contest = ({ level, relaxed, gravity }: Choice, motion = gravity === "none" ? "stay" : gravity): string =>
  `${level} ${relaxed ? "relaxed" : "timed"} ${motion}`;

function stored(name: string): number {
  const score = loadRecord(key)[name];
  return typeof score === "number" && Number.isSafeInteger(score) && score > 0 ? score : 0;
}

export const bestScore = (choice: Choice): number => stored(contest(choice));

/** Version 0.1.0 kept one best for all eight gravities, and did not note which of them it was. */
export const bestOfAllFalls = (choice: Choice): number =>
  choice.gravity === "none" ? 0 : stored(contest(choice, "fall"));

/** Says whether the score is a new best. */
export function recordScore(choice: Choice, score: number): boolean {
  if (score <= bestScore(choice)) return false;
  updateRecord(key, { [contest(choice)]: score });
  return true;
}
