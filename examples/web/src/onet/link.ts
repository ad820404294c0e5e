// Addresses that name a board, such as ?level=hard&seed=7 or ?campaign=12.
import type { Onet } from "gridpuzzle";
import { addressHas, LinkReader } from "../common/link";
import { dealLevel, levelNumbered } from "./campaign/levels";
import { choiceOf, deal, defaultChoice, gravityNamed, levelNamed } from "./choice";
import type { Round } from "./round";

export interface Link {
  round: Round;
  /** A sentence for each parameter that had to fall back. */
  complaints: string[];
}

export const parameters = ["level", "seed", "gravity", "relaxed", "campaign"];
const flags = new Map([
  ["1", true],
  ["0", false],
]);

/** Reads the page's address and removes the board from it, so that a reload resumes instead of dealing again. */
export function takeLink(onet: Onet): Link | null {
  if (!addressHas(parameters)) return null;
  const link = new LinkReader();
  const { complaints } = link;
  const number = link.take("campaign", (text) => levelNumbered(onet, Number(text)), "this is free play");
  const level = link.take("level", (text) => levelNamed(onet, text.toLowerCase()), "this is Easy");
  const seed = link.takeSeed();
  const gravity = link.take("gravity", (text) => gravityNamed(onet, text.toLowerCase()), "tiles stay");
  const relaxed = link.take("relaxed", (text) => flags.get(text), "the timer runs");
  if (number) return { round: dealLevel(onet, number), complaints };
  const choice = {
    level: level ?? defaultChoice.level,
    gravity: gravity ?? defaultChoice.gravity,
    relaxed: relaxed ?? defaultChoice.relaxed,
  };
  return { round: deal(onet, choice, seed), complaints };
}

export function linkTo({ level, game }: Round): string {
  if (typeof level === "number") return new URL(`?campaign=${level}`, location.href).href;
  const { gravity, relaxed } = choiceOf(level, game);
  const query = new URLSearchParams({ level, seed: String(game.seed) });
  if (gravity !== defaultChoice.gravity) query.set("gravity", gravity);
  if (relaxed) query.set("relaxed", "1");
  return new URL(`?${query.toString()}`, location.href).href;
}
