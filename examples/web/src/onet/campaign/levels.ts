// The campaign's levels. `npm run campaign` writes pack.json; package.json has the command and its seed.
import type { Onet, PackLevel } from "gridpuzzle";
import type { Round } from "../round";
import pack from "./pack.json?raw";

let levels: PackLevel[] | undefined;

/** Level n is at index n - 1. */
export const campaignLevels = (onet: Onet): PackLevel[] => (levels ??= onet.readPack(pack));

/** The number itself, if a level has it. */
export const levelNumbered = (onet: Onet, number: unknown): number | undefined =>
  typeof number === "number" && campaignLevels(onet)[number - 1] ? number : undefined;

export function dealLevel(onet: Onet, number: number): Round {
  const level = campaignLevels(onet)[number - 1];
  if (!level) throw new RangeError(`the campaign has no level ${number}`);
  return { level: number, game: onet.newGame(level, { seed: number }) };
}
