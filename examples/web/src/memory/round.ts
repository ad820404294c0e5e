// One memory game, with the cells that were turned in it.
import type { Cell, Flip, Game, Memory, Options } from "gridpuzzle/memory";
import type { Choice, Result, Round } from "../common/lobby/round";
import { capitalised, counted } from "../common/words";

/** Each letter is drawn as the kind of tile with its place in the alphabet. */
const alphabet = "ABCDEFGHIJKL";

export const kindFor = (letter: string): number => alphabet.indexOf(letter) + 1;

/** The classic board is the library's own. */
const boards: Record<string, Options> = {
  small: { rows: 4, cols: 4, letters: alphabet.slice(0, 8) },
  medium: { rows: 6, cols: 6, letters: alphabet },
  classic: {},
};

function optionsOf({ board = "", players, recall, trials }: Choice): Options {
  const computer = { seat: 1, capacity: recall === "all" ? undefined : Number(recall) };
  return {
    ...boards[board],
    trials: trials === "none" ? null : Number(trials),
    players: players === "1" ? 1 : 2,
    computers: players === "computer" ? [computer] : [],
  };
}

export class MemoryRound implements Round {
  readonly game: Game;
  readonly seed: bigint;
  readonly moves: [row: number, col: number][] = [];

  constructor(
    memory: Memory,
    readonly choice: Choice,
    seed?: bigint,
  ) {
    this.game = memory.newGame({ ...optionsOf(choice), seed });
    this.seed = this.game.seed ?? 0n;
  }

  flip(cell: Cell): Flip {
    return this.noted(this.game.flip(cell));
  }

  playComputer(): Flip {
    return this.noted(this.game.playComputer());
  }

  replay(move: unknown): boolean {
    const [row, col] = Array.isArray(move) ? Int32Array.from(move, Number) : [];
    return row !== undefined && col !== undefined && this.flip({ row, col }).first !== null;
  }

  isOver(): boolean {
    return this.game.view().status !== "playing";
  }

  nameOf(seat: number): string {
    if (this.choice.players === "2") return `Player ${seat + 1}`;
    return this.game.isComputer(seat) ? "Computer" : "You";
  }

  summary(): string {
    const { players, pairs, piecesLeft } = this.game.view();
    const scores = pairs.map((count, seat) => `${this.nameOf(seat)}: ${count}`).join(", ");
    const standing = players === 1 ? `${counted(piecesLeft / 2, "pair")} left` : scores;
    return `${capitalised(this.choice.board ?? "")} · ${this.isOver() ? "finished" : standing}`;
  }

  result(): Result {
    const { status, players, pairs, leaders, moves } = this.game.view();
    const text = status === "lost" ? "A piece ran out of trials." : "Every pair is found.";
    if (players === 1) {
      const won = status === "won";
      return { won, title: won ? "You win!" : "You lose", text, figures: { Pairs: pairs[0] ?? 0, Moves: moves } };
    }
    const [winner = 0] = leaders;
    const name = this.nameOf(winner);
    return {
      won: leaders.length > 1 || !this.game.isComputer(winner),
      title: leaders.length > 1 ? "A tie!" : name === "You" ? "You win!" : `${name} wins!`,
      text,
      figures: Object.fromEntries(pairs.map((count, seat) => [this.nameOf(seat), counted(count, "pair")])),
    };
  }

  private noted(flip: Flip): Flip {
    if (flip.first) this.moves.push([flip.cell.row, flip.cell.col]);
    return flip;
  }
}
