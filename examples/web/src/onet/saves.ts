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

interface Entry {
  kept: Kept;
  summary: string;
  link: string;
  stage: "untouched" | "begun" | "over";
}

/** The round, paused; or nothing if its text is damaged, or it has tiles for which this page has no picture. */
function roundFrom(onet: Onet, { text }: Kept): Round | undefined {
  const record = parseRecord(text);
  try {
    const game = onet.restore(String(record.save));
    const level = levelNumbered(onet, record.level) ?? levelNamed(onet, record.level ?? game.settings.name);
    game.pause();
    const drawable = game.board().every((row) => row.every((tile) => tile <= kinds.length));
    if (level && drawable) return { game, level, isRecord: record.isRecord === true };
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
    if (this.shelf.add({ id, touched: Date.now(), text: JSON.stringify({ save }) })) write(singleSave, null);
  }

  /** Says whether there were any. */
  dropDamaged(): boolean {
    const damaged = this.shelf.list().filter((kept) => !this.describe(kept));
    for (const kept of damaged) this.shelf.discard(kept);
    return damaged.length > 0;
  }

  /** This tab's own game first, and then the last played. */
  list(): Entry[] {
    const isOwn = ({ id }: Kept): number => Number(id === this.shelf.current?.id);
    const games = this.shelf.list().sort((a, b) => isOwn(b) - isOwn(a));
    return games.flatMap((kept) => this.describe(kept) ?? []);
  }

  take(kept: Kept): Round | undefined {
    this.shelf.hold(kept);
    return roundFrom(this.onet, kept);
  }

  newer(): Kept | undefined {
    return this.shelf.newer();
  }

  save({ game, ...rest }: Round): void {
    this.shelf.save(JSON.stringify({ ...rest, save: game.save() }));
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
    const stage = isOver(round.game) ? "over" : isBegun(round.game) ? "begun" : "untouched";
    const entry: Entry = { kept, summary: summaryOf(round), link: linkTo(round), stage };
    round.game.dispose();
    return entry;
  }
}
