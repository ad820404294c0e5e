// What the player picks before a game: on the start screen, or through a link.
import type { Game, Gravity, Level, Onet, Settings } from "gridpuzzle";
import type { Round } from "./round";

export type FreeLevel = Level | "classic";

export interface Choice {
  level: FreeLevel;
  gravity: Gravity;
  relaxed: boolean;
}

export const defaultChoice: Choice = { level: "easy", gravity: "none", relaxed: false };

/** The board of the best-known Onet, with four tiles of each kind. */
const classic = { rows: 9, cols: 16, kinds: 36, timeLimit: 600 };

export function freeLevels(onet: Onet): (Pick<Settings, keyof typeof classic> & { name: FreeLevel })[] {
  return [...onet.levels, { name: "classic", ...classic }];
}

export const levelNamed = (onet: Onet, name: unknown): FreeLevel | undefined =>
  freeLevels(onet).find((level) => level.name === name)?.name;

export const gravityNamed = (onet: Onet, name: unknown): Gravity | undefined =>
  onet.gravities.find((gravity) => gravity === name);

/** Takes what is valid from a form or from storage, and the default for the rest. */
export function choiceFrom(onet: Onet, values: Record<string, unknown>): Choice {
  return {
    level: levelNamed(onet, values.level) ?? defaultChoice.level,
    gravity: gravityNamed(onet, values.gravity) ?? defaultChoice.gravity,
    relaxed: Boolean(values.relaxed),
  };
}

export function choiceOf(level: FreeLevel, { settings }: Game): Choice {
  return { level, gravity: settings.gravity, relaxed: settings.timeLimit === null };
}

export function deal(onet: Onet, { level, gravity, relaxed }: Choice, seed?: bigint): Round {
  const options = { seed, gravity, ...(relaxed && { timeLimit: null }) };
  const game = level === "classic" ? onet.newGame("hard", { ...classic, ...options }) : onet.newGame(level, options);
  return { level, game };
}
