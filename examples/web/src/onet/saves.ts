// Rounds as text on the shelf.
import { GridpuzzleError, type Onet } from "gridpuzzle";
import { kinds } from "../common/kinds";
import { type Kept, Shelf } from "../common/shelf";
import { parseRecord, read, write } from "../common/storage";
import { levelNumbered } from "./campaign/levels";
import { levelNamed } from "./choice";
import { linkTo } from "./link";
import { isBegun, isOver, type Round } from "./round";
import { summaryOf } from "./words";

/** Version 0.1.0 kept a single game, under this key. */
const singleSave = "onet.v1.game";

export interface Entry {
  kept: Kept;
  level: Round["level"];
  summary: string;
  link: string;
  /** A level of the campaign is `studied` once its clock has run, even if nothing was done in that time. */
  stage: "untouched" | "studied" | "begun" | "over";
}

/** Whether opening its board again leads back to this game. */
export const awaitsPlayer = ({ stage }: Entry): boolean => stage === "studied" || stage === "begun";

/** The games of the menu. Earlier versions also kept untouched ones, which come last. */
export function offeredOf(entries: Entry[]): Entry[] {
  const isIdle = ({ stage }: Entry): number => Number(stage === "untouched" || stage === "studied");
  return entries.filter(({ kept }) => kept.lasting).sort((a, b) => isIdle(a) - isIdle(b));
}

function stageOf({ game, level }: Round): Entry["stage"] {
  if (isOver(game)) return "over";
  if (isBegun(game)) return "begun";
  return typeof level === "number" && game.state().elapsed > 0 ? "studied" : "untouched";
}

function pointFrom(value: unknown): Round["centre"] {
  const { x, y } = { ...(value as Record<string, unknown>) };
  return typeof x === "number" && typeof y === "number" ? { x, y } : undefined;
}

/** The round, paused; or nothing if its text is damaged, or it has tiles for which this page has no picture. */
function roundFrom(onet: Onet, { text }: Kept): Round | undefined {
  const record = parseRecord(text);
  try {
    const game = onet.restore(String(record.save));
    const level = levelNumbered(onet, record.level) ?? levelNamed(onet, record.level ?? game.settings.name);
    game.pause();
    const drawable = game.board().every((row) => row.every((tile) => tile <= kinds.length));
    const [isRecord, deadEndAhead] = [record.isRecord === true, record.deadEndAhead === true];
    if (level && drawable) return { game, level, isRecord, deadEndAhead, centre: pointFrom(record.centre) };
  } catch (error) {
    if (!(error instanceof GridpuzzleError)) throw error;
  }
  return undefined;
}

export class Saves {
  private readonly shelf = new Shelf("onet");

  constructor(private readonly onet: Onet) {
    const save = read(singleSave);
    if (save === null) return;
    // Named after its checksum, so that two tabs that open together shelve it once.
    const id = `v1-${save.trimEnd().slice(-8)}`;
    if (this.shelf.add({ id, touched: Date.now(), text: JSON.stringify({ save }), lasting: true }))
      write(singleSave, null);
  }

  /** Says whether there were any. */
  dropDamaged(): boolean {
    const damaged = this.shelf.list().filter((kept) => !this.describe(kept));
    for (const kept of damaged) this.shelf.discard(kept);
    return damaged.length > 0;
  }

  /** This tab's own game first, and then the last played. */
  list(): Entry[] {
    return this.shelf.list().flatMap((kept) => this.describe(kept) ?? []);
  }

  get current(): Kept | undefined {
    return this.shelf.current;
  }

  stepBack(): void {
    this.shelf.stepBack();
  }

  take(kept: Kept): Round | undefined {
    this.shelf.hold(kept);
    return roundFrom(this.onet, kept);
  }

  newer(): Kept | undefined {
    return this.shelf.newer();
  }

  save({ game, ...rest }: Round): void {
    this.shelf.save(JSON.stringify({ ...rest, save: game.save() }), isBegun(game));
  }

  /** Makes way for a new game. One in which nothing has been done yet is not worth keeping. */
  setAside(): void {
    const { current } = this.shelf;
    if (current && this.describe(current)?.stage === "untouched") this.shelf.discard();
    this.shelf.release();
  }

  discard(kept?: Kept): void {
    this.shelf.discard(kept);
  }

  private describe(kept: Kept): Entry | undefined {
    const round = roundFrom(this.onet, kept);
    if (!round) return undefined;
    const entry = { kept, level: round.level, summary: summaryOf(round), link: linkTo(round), stage: stageOf(round) };
    round.game.dispose();
    return entry;
  }
}
