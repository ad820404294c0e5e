// A puzzle's unfinished games, each under a key of its own, so that starting one never costs another.
//
// A tab holds one game at a time. If another tab plays on in it while this one shows it in play, this one moves its
// own state to a new key. So no tab ever overwrites what it has not seen, and there are no locks to go stale.
import { notify } from "./notices";
import { type Area, keysUnder, onOtherTab, parseRecord, read, write } from "./storage";

export interface Kept {
  id: string;
  /** When it was last played, as `Date.now()` gives it. */
  touched: number;
  text: string;
  /** A game in which nothing has been done outlives a reload, but not its tab, and no other tab sees it. */
  lasting: boolean;
}

const areas: Area[] = ["localStorage", "sessionStorage"];

const freshId = (): string => crypto.getRandomValues(new BigUint64Array(1)).join();

export class Shelf {
  private readonly folder: string;
  private readonly heldKey: string;
  /** This tab's game, as it last read or wrote it. */
  private held: Kept | undefined;
  /** Whether that game is in play here. If not, this tab follows whatever another does to it. */
  private playing = false;
  private warned = false;

  constructor(puzzle: string) {
    this.folder = `${puzzle}.v2.game.`;
    this.heldKey = `${puzzle}.v2.held`;
    this.held = this.find(read(this.heldKey, "sessionStorage"));
    onOtherTab(this.folder, () => {
      // A game that was discarded there stays away, unless the player goes on with it here.
      const wasPlayedOn = this.hasChangedElsewhere() && this.find(this.held?.id);
      if (this.held && this.playing && wasPlayedOn) this.store({ ...this.held, id: freshId() });
    });
  }

  /** Every game: this tab's own, and then the last played first. */
  list(): Kept[] {
    const keys = new Set(areas.flatMap((area) => keysUnder(this.folder, area)));
    const games = [...keys].flatMap((key) => this.find(key.slice(this.folder.length)) ?? []);
    const isOwn = ({ id }: Kept): number => Number(id === this.held?.id);
    return games.sort((a, b) => isOwn(b) - isOwn(a) || b.touched - a.touched);
  }

  /** The game that this tab holds, or held before a reload, if it is still there. */
  get current(): Kept | undefined {
    return this.find(this.held?.id);
  }

  /** Holds a game of the list. Until the next `save`, this tab is only looking at it. */
  hold(kept: Kept): void {
    this.held = kept;
    this.playing = false;
    write(this.heldKey, kept.id, "sessionStorage");
  }

  /** Call it when the held game leaves the screen. */
  stepBack(): void {
    this.playing = false;
  }

  /** The held game as it is now, if another tab has played on while this one only looked. */
  newer(): Kept | undefined {
    return !this.playing && this.hasChangedElsewhere() ? this.current : undefined;
  }

  /** Stores the held game, or a new one if none is held. */
  save(text: string, lasting: boolean): void {
    this.playing = true;
    if (text === this.held?.text) return;
    const id = this.held && !this.hasChangedElsewhere() ? this.held.id : freshId();
    this.store({ id, touched: Date.now(), text, lasting });
  }

  /** Leaves the held game on the shelf. */
  release(): void {
    this.held = undefined;
    write(this.heldKey, null, "sessionStorage");
  }

  /** Removes a game, by default the held one, unless another tab has played on in it. */
  discard(kept = this.held): void {
    if (!kept) return;
    if (this.find(kept.id)?.text === kept.text) for (const area of areas) write(this.folder + kept.id, null, area);
    if (kept.id === this.held?.id) this.release();
  }

  /** Shelves a game without holding it. Says whether it will outlive the page. */
  add({ id, touched, text, lasting }: Kept): boolean {
    const [entry, key] = [JSON.stringify({ touched, text }), this.folder + id];
    const taken = areas.map((area) => write(key, lasting === (area === "localStorage") ? entry : null, area));
    return taken.every(Boolean);
  }

  /** A damaged entry has an empty text, which no game restores from. */
  private find(id: string | null | undefined): Kept | undefined {
    const area = areas.find((one) => id && read(this.folder + id, one) !== null);
    if (!id || !area) return undefined;
    const { touched, text } = parseRecord(read(this.folder + id, area));
    return {
      id,
      touched: typeof touched === "number" ? touched : 0,
      text: typeof text === "string" ? text : "",
      lasting: area === "localStorage",
    };
  }

  private hasChangedElsewhere(): boolean {
    return this.current?.text !== this.held?.text;
  }

  private store(kept: Kept): void {
    this.held = kept;
    write(this.heldKey, kept.id, "sessionStorage");
    if (this.add(kept) || this.warned) return;
    this.warned = true;
    notify("Storage is full or switched off, so your game lasts only while this page is open.");
  }
}
