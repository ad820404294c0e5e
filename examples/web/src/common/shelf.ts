// A puzzle's unfinished games, each under a key of its own, so that starting one never costs another.
//
// A tab holds one game at a time. If another tab plays on in it, finishes it or discards it, the holder moves its own
// state to a new key. So no tab ever overwrites what it has not seen, and there are no locks to go stale.
import { notify } from "./notices";
import { keysUnder, onOtherTab, parseRecord, read, write } from "./storage";

export interface Kept {
  id: string;
  /** When it was last played, as `Date.now()` gives it. */
  touched: number;
  text: string;
}

const freshId = (): string => crypto.getRandomValues(new BigUint64Array(1)).join();

export class Shelf {
  private readonly folder: string;
  private readonly heldKey: string;
  /** This tab's game, as it last read or wrote it. */
  private held: Kept | undefined;
  private warned = false;

  constructor(puzzle: string) {
    this.folder = `${puzzle}.v2.game.`;
    this.heldKey = `${puzzle}.v2.held`;
    this.held = this.find(read(this.heldKey, "sessionStorage"));
    onOtherTab(this.folder, () => {
      if (this.held && this.isPlayedHere() && this.hasChangedElsewhere()) this.store({ ...this.held, id: freshId() });
    });
  }

  /** Every game, the last played first. */
  list(): Kept[] {
    const games = keysUnder(this.folder).flatMap((key) => this.find(key.slice(this.folder.length)) ?? []);
    return games.sort((a, b) => b.touched - a.touched);
  }

  /** The game that this tab holds, or held before a reload. */
  get current(): Kept | undefined {
    return this.held;
  }

  /** Holds a game of the list. Until the first `save`, this tab is only looking at it. */
  hold(kept: Kept): void {
    if (kept.id !== this.held?.id) this.release();
    this.held = kept;
  }

  /** The held game as it is now, if another tab has played on while this one only looked. */
  newer(): Kept | undefined {
    return this.held && !this.isPlayedHere() && this.hasChangedElsewhere() ? this.find(this.held.id) : undefined;
  }

  /** Stores the held game, or a new one if none is held. */
  save(text: string): void {
    const id = this.held && !this.hasChangedElsewhere() ? this.held.id : freshId();
    this.store({ id, touched: Date.now(), text });
  }

  /** Leaves the held game on the shelf. */
  release(): void {
    this.held = undefined;
    write(this.heldKey, null, "sessionStorage");
  }

  /** Removes a game, by default the held one, unless another tab has played on in it. */
  discard(kept = this.held): void {
    if (!kept) return;
    if (this.find(kept.id)?.text === kept.text) write(this.folder + kept.id, null);
    if (kept.id === this.held?.id) this.release();
  }

  /** Shelves a game from elsewhere without holding it. Says whether it will outlive the page. */
  add(kept: Kept): boolean {
    return write(this.folder + kept.id, JSON.stringify({ touched: kept.touched, text: kept.text }));
  }

  /** A damaged entry has an empty text, which no game restores from. */
  private find(id: string | null): Kept | undefined {
    const entry = id === null ? null : read(this.folder + id);
    if (id === null || entry === null) return undefined;
    const { touched, text } = parseRecord(entry);
    return { id, touched: typeof touched === "number" ? touched : 0, text: typeof text === "string" ? text : "" };
  }

  private isPlayedHere(): boolean {
    return read(this.heldKey, "sessionStorage") === this.held?.id;
  }

  private hasChangedElsewhere(): boolean {
    return this.find(this.held?.id ?? null)?.text !== this.held?.text;
  }

  private store(kept: Kept): void {
    this.held = kept;
    write(this.heldKey, kept.id, "sessionStorage");
    if (this.add(kept) || this.warned) return;
    this.warned = true;
    notify("This browser’s storage is full or switched off, so your game lasts only while this page is open.");
  }
}
