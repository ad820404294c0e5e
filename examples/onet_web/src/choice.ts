// What the player picks before a game: on the start screen, or through a link.
import type { Game, Gravity, Level, Onet } from "gridpuzzle";

export interface Choice {
  level: Level;
  gravity: Gravity;
  relaxed: boolean;
}

export const defaultChoice: Choice = { level: "easy", gravity: "none", relaxed: false };

export const levelNamed = (onet: Onet, name: unknown): Level | undefined =>
  onet.levels.find((level) => level.name === name)?.name;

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

export function choiceOf({ settings }: Game): Choice {
  return { level: settings.name as Level, gravity: settings.gravity, relaxed: settings.timeLimit === null };
}

export function deal(onet: Onet, { level, gravity, relaxed }: Choice, seed?: bigint): Game {
  return onet.newGame(level, { seed, gravity, timeLimit: relaxed ? null : undefined });
}
