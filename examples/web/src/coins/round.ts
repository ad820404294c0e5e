// One round of practice: the puzzle, the square that the player has chosen, and the help that they have had.
import type { Cell, Coins, CoinTrick, Feedback, Puzzle, Step } from "gridpuzzle/coins";
import type { Choice, Result, Round } from "../common/lobby/round";
import { capitalised, counted, place } from "../common/words";

/** To choose a square, to shade a region or hide it again, or to have the chosen square checked. */
export type Move = [action: "choose", square: number] | [action: "shade", bit: number] | [action: "check"];

export class CoinRound implements Round {
  readonly seed: bigint;
  readonly moves: Move[] = [];
  readonly puzzle: Puzzle;
  chosen: number | undefined;
  /** The bit of the region that is shaded. */
  shaded: number | undefined;
  /** The bits of all that have been. */
  readonly seen = new Set<number>();
  /** On the chosen square, once it has been checked. */
  feedback: Feedback | undefined;
  private readonly checked: number[] = [];

  constructor(
    readonly trick: CoinTrick,
    readonly choice: Choice,
    seed?: bigint,
  ) {
    const [rows, cols] = (this.isWorked ? "2x2" : (choice.size ?? "")).split("x").map(Number);
    const puzzle = trick.randomPuzzle({ rows, cols, seed });
    this.puzzle = puzzle;
    this.seed = puzzle.seed;
  }

  /** The worked round is the second player's, on the smallest board, with every word explained. */
  get isWorked(): boolean {
    return this.choice.part === "learn";
  }

  /** Once the first player has flipped the right coin, the board shows what the second player would see. */
  get mustFlip(): boolean {
    return this.choice.part === "first" && !this.isOver();
  }

  get coins(): Coins {
    return this.mustFlip ? this.puzzle.coins : this.puzzle.flipped;
  }

  steps(): Step[] {
    return this.trick.explain(this.coins, this.mustFlip ? this.puzzle.key : undefined);
  }

  squareOf(cell: Cell): number {
    return this.trick.squareOf(this.coins, cell);
  }

  placeOf(square: number): string {
    return place(this.trick.cellOf(this.coins, square));
  }

  /** Says whether the move changed anything. */
  play(move: Move): boolean {
    const made = move[0] === "check" ? this.check() : move[0] === "choose" ? this.choose(move[1]) : this.shade(move[1]);
    if (made) this.moves.push(move);
    return made;
  }

  replay(move: unknown): boolean {
    const [action, number] = Array.isArray(move) ? (move as unknown[]) : [];
    if (action === "check") return this.play([action]);
    return (action === "choose" || action === "shade") && typeof number === "number" && this.play([action, number]);
  }

  isOver(): boolean {
    return this.feedback?.correct ?? false;
  }

  summary(): string {
    const title = this.isWorked
      ? ["Worked round"]
      : [`${capitalised(this.choice.part ?? "")} player`, this.choice.size?.replace("x", " × ")];
    const tries = this.checked.length > 0 ? [counted(this.checked.length, "check")] : [];
    return [...title, ...tries, `${this.seen.size} of ${this.steps().length} regions`].join(" · ");
  }

  result(): Result {
    const key = this.placeOf(this.puzzle.key);
    return {
      won: true,
      title: "Right!",
      text: this.choice.part === "first" ? `The board now names the key, at ${key}.` : `The key is at ${key}.`,
      figures: { Checks: this.checked.length, "Regions shown": `${this.seen.size} of ${this.steps().length}` },
      ...(this.isWorked && { next: { choice: { part: "second", size: "2x2" }, label: "Try one yourself" } }),
    };
  }

  private choose(square: number): boolean {
    if (this.isOver() || square === this.chosen || !(square in this.coins.flat())) return false;
    this.chosen = square;
    this.feedback = undefined;
    return true;
  }

  private shade(bit: number): boolean {
    if (!(bit in this.steps())) return false;
    this.shaded = bit === this.shaded ? undefined : bit;
    if (!this.isOver()) this.seen.add(bit);
    return true;
  }

  /** A wrong answer shades the first region that was miscounted. */
  private check(): boolean {
    const { trick, coins, chosen } = this;
    if (chosen === undefined || this.feedback) return false;
    this.checked.push(chosen);
    this.feedback = this.mustFlip ? trick.checkFlip(coins, this.puzzle.key, chosen) : trick.checkGuess(coins, chosen);
    this.shaded = this.feedback.miscounted[0]?.bit;
    if (this.shaded !== undefined) this.seen.add(this.shaded);
    return true;
  }
}
