// Addresses that name a board, such as ?level=hard&seed=7 or ?campaign=12.
import type { Onet } from "gridpuzzle";
import { dealLevel, levelNumbered } from "./campaign/levels";
import { choiceOf, deal, defaultChoice, gravityNamed, levelNamed } from "./choice";
import type { Round } from "./round";

export interface Link {
  round: Round;
  /** A sentence for each parameter that had to fall back. */
  complaints: string[];
}

const parameters = ["level", "seed", "gravity", "relaxed", "campaign"];
const flags = new Map([
  ["1", true],
  ["0", false],
]);

function seedFrom(text: string): bigint | undefined {
  return /^\d+$/.test(text) && BigInt(text) < 2n ** 64n ? BigInt(text) : undefined;
}

const quoted = (text: string): string => `“${text.length > 24 ? `${text.slice(0, 24)}…` : text}”`;

/** A sentence about the names in the page's address that mean nothing here, if there are any. */
export function strayParameters(): string[] {
  const addedByOtherSites = /^utm_|clid$/;
  const names = [...new URLSearchParams(location.search).keys()];
  const stray = names.filter((name) => !parameters.includes(name) && !addedByOtherSites.test(name)).slice(0, 3);
  return stray.length ? [`Unknown parameter ${stray.map(quoted).join(", ")}: try ${parameters.join(", ")}.`] : [];
}

/** Reads the page's address and removes the board from it, so that a reload resumes instead of dealing again. */
export function takeLink(onet: Onet): Link | null {
  const address = new URL(location.href);
  if (!parameters.some((name) => address.searchParams.has(name))) return null;

  const complaints: string[] = [];
  function take<Value>(name: string, parse: (text: string) => Value | undefined, fallback: string): Value | undefined {
    const text = address.searchParams.get(name);
    if (text === null) return undefined;
    address.searchParams.delete(name);
    const value = parse(text);
    if (value === undefined) complaints.push(`Unknown ${name} ${quoted(text)}, so ${fallback}.`);
    return value;
  }

  const number = take("campaign", (text) => levelNumbered(onet, Number(text)), "this is free play");
  const level = take("level", (text) => levelNamed(onet, text.toLowerCase()), "this is Easy");
  const seed = take("seed", seedFrom, "this is a fresh board");
  const gravity = take("gravity", (text) => gravityNamed(onet, text.toLowerCase()), "tiles stay");
  const relaxed = take("relaxed", (text) => flags.get(text), "the timer runs");
  history.replaceState(history.state, "", address);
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
