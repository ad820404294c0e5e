// Best scores: one for each level, pace and gravity, and one for each level of the campaign.
import { loadRecord, updateRecord } from "../common/storage";
import { type Choice, choiceOf } from "./choice";
import type { Round } from "./round";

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

const contestOf = ({ level, game }: Round): string =>
  typeof level === "number" ? `campaign ${level}` : contest(choiceOf(level, game));

export const bestFor = (round: Round): number => stored(contestOf(round));

/** Says whether the score is a new best. */
export function recordScore(round: Round): boolean {
  const { score } = round.game.state();
  if (score <= bestFor(round)) return false;
  updateRecord(key, { [contestOf(round)]: score });
  return true;
}
