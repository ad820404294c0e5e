// One memory game, with the cells that were turned in it.
import type { Cell, Flip, Game, Memory, Options, Piece } from "gridpuzzle/memory";
import { kindOf } from "../common/kinds";
import type { Choice, Result, Round } from "../common/lobby/round";
import { read, write } from "../common/storage";
import { capitalised, counted, place } from "../common/words";

/** Each letter is drawn as the kind of tile with its place in the alphabet. */
const alphabet = "ABCDEFGHIJKL";

export const kindFor = (letter: string): number => alphabet.indexOf(letter) + 1;

export const pictureOf = ({ letter }: Pick<Piece, "letter">): string => kindOf(kindFor(letter)).name;

/** Names the last mismatch that was shown for its whole time. After a reload, any other is shown again. */
const hiddenKey = "memory.v2.hidden";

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
  game: Game;
  readonly seed: bigint;
  readonly moves: [row: number, col: number][] = [];
  /** The last turn, while its two pieces still show. */
  settled: Flip | undefined;
  /** The stored moves that were not the computer's choice: in version 0.2.0, a reload changed its mind. */
  private readonly strayed = new Set<number>();

  constructor(
    private readonly memory: Memory,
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

  /** Turns the last turn's pieces back. That is no move, so it is noted apart, and no other tab takes it for one. */
  hide(): void {
    if (this.settled?.outcome === "mismatch") write(hiddenKey, this.turnName());
    this.settled = undefined;
  }

  /** The computer makes its own moves again, so that it goes on as it would have. */
  replay(move: unknown): boolean {
    const [row, col] = Array.isArray(move) ? Int32Array.from(move, Number) : [];
    if (row === undefined || col === undefined) return false;
    const made = this.moves.length;
    if (this.game.computerToMove() && !this.strayed.has(made)) {
      const { cell } = this.playComputer();
      if (cell.row !== row || cell.col !== col) {
        this.strayed.add(made);
        this.rewind(made);
      }
    }
    if (this.moves.length === made) this.flip({ row, col });
    if (this.settled?.outcome === "match" || read(hiddenKey) === this.turnName()) this.settled = undefined;
    return this.moves.length > made;
  }

  /** The pieces that ended the game. */
  spent(): Piece[] {
    const { trialsLeft, status } = this.game.view();
    const pieces = status === "lost" ? [this.settled?.first, this.settled?.second] : [];
    return pieces.flatMap((piece) => (piece && trialsLeft[piece.cell.row]?.[piece.cell.col] === 0 ? [piece] : []));
  }

  isOver(): boolean {
    return this.game.view().status !== "playing";
  }

  nameOf(seat: number): string {
    if (this.choice.players === "2") return `Player ${seat + 1}`;
    return this.game.isComputer(seat) ? "Computer" : "You";
  }

  summary(): string {
    const { players, pairs, piecesLeft, moves } = this.game.view();
    const scores = pairs.map((count, seat) => `${this.nameOf(seat)}: ${count}`).join(", ");
    const standing = players === 1 ? `${counted(piecesLeft / 2, "pair")} left` : scores;
    return `${capitalised(this.choice.board ?? "")} · ${this.isOver() ? "finished" : `${standing} · ${counted(moves, "move")}`}`;
  }

  result(): Result {
    const { status, players, pairs, leaders, moves } = this.game.view();
    const spent = this.spent().map((piece) => `the ${pictureOf(piece)} at ${place(piece.cell)}`);
    const text = status === "lost" ? `${capitalised(spent.join(" and "))} ran out of trials.` : "Every pair is found.";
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

  private turnName(): string {
    return [this.seed, this.moves.length, ...this.moves.slice(-2)].join();
  }

  private rewind(moves: number): void {
    this.game.dispose();
    this.game = this.memory.newGame({ ...optionsOf(this.choice), seed: this.seed });
    for (const move of this.moves.splice(0).slice(0, moves)) this.replay(move);
  }

  private noted(flip: Flip): Flip {
    if (!flip.first) return flip;
    this.moves.push([flip.cell.row, flip.cell.col]);
    this.settled = flip.second ? flip : undefined;
    return flip;
  }
}
