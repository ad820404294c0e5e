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

/** Version 0.1.0 kept one best for all eight gravities. Where that is the one to beat, it is `shared`. */
export function bestScore(choice: Choice): { score: number; shared: boolean } {
  const [own, ofAllFalls] = [stored(contest(choice)), choice.gravity === "none" ? 0 : stored(contest(choice, "fall"))];
  return { score: Math.max(own, ofAllFalls), shared: ofAllFalls > own };
}

const contestOf = ({ level, game }: Round): string =>
  typeof level === "number" ? `campaign ${level}` : contest(choiceOf(level, game));

export const bestFor = (round: Round): number =>
  typeof round.level === "number" ? stored(contestOf(round)) : bestScore(choiceOf(round.level, round.game)).score;

/** Says whether the score is a new best to cheer. A first loss is kept, but it has beaten nothing. */
export function recordScore(round: Round): boolean {
  const [{ score, status }, best] = [round.game.state(), bestFor(round)];
  if (score <= best) return false;
  updateRecord(key, { [contestOf(round)]: score });
  return best > 0 || status === "won";
}
