// What the lobby needs to know of a puzzle that has no clock.
import type { Sound } from "../audio/sound";

/** The value of each group of radio buttons in the menu's form. */
export type Choice = Readonly<Record<string, string>>;

/** A game is kept as its deal and its moves, so that a reload also brings back what a computer had seen. */
export interface Round {
  readonly choice: Choice;
  readonly seed: bigint;
  readonly moves: readonly unknown[];
  /** Makes a stored move again, and says whether it could be made. */
  replay(move: unknown): boolean;
  isOver(): boolean;
  /** Tells the game from others in the menu. */
  summary(): string;
  result(): Result;
}

export interface Result {
  won: boolean;
  title: string;
  text: string;
  figures: Record<string, string | number>;
  /** What to play next, and the words of its button, if not the same again. */
  next?: { choice: Choice; label: string };
}

/** What the lobby does for a play screen. */
export interface Host {
  sound: Sound;
  /** Call it after each move. */
  save(): void;
  /** Whether the player can see the board. */
  isWatched(): boolean;
}

export interface Puzzle<Played extends Round> {
  /** Its place in the browser's storage. */
  name: string;
  deal(choice: Choice, seed?: bigint): Played;
  makeScreen(host: Host): { open(round: Played): void };
}
