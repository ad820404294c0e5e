// Names every type of version 0.1.0 as a program written for it would; `npm test` compiles it. Only ever added to.
import type { Cell, Game, Gravity, Hint, Level, Move, Onet, Options, Selection, Settings } from "gridpuzzle";
import type { Shift, ShuffleOutcome, State, Status, Tiles } from "gridpuzzle";
import { loadOnet } from "gridpuzzle";

const onet: Onet = await loadOnet();
const mascots: Record<Level, string> = { easy: "chick", medium: "whale", hard: "owl" };
const gravity: Gravity | undefined = onet.gravities[0];
const tiles: Tiles = [[1, 1]];
const options: Options = { seed: 7n, rows: 1, cols: 2, kinds: 1, timeLimit: null, hints: 1, gravity, board: tiles };
const game: Game = onet.newGame("easy", { ...options, maxTurns: 2, outside: true, layout: undefined });
const settings: Readonly<Settings> = game.settings;
const cell: Cell = { row: 0, col: 0 };
const event: Selection = game.select(cell);
const fell: Shift[] = event.fell;
const hint: Hint = game.hint();
const move: Move | null = hint.move;
const shuffled: ShuffleOutcome = game.shuffle();
const state: State = game.state();
const status: Status = game.advance(1);
const ends: Record<Status, boolean> = { playing: false, paused: false, won: true, lost: true };

export const used = [onet.levels.map(({ name }) => mascots[name]), settings, fell, move, shuffled, state, ends[status]];
