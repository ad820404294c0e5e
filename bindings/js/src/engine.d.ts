// What onet.cpp exports. Emscripten writes the module itself, as dist/engine.js.
import type { Result } from "./game.js";
import type { Cell, Game, Onet, Options, Selection, Settings, Status } from "./types.js";

type Unchanged = "state" | "board" | "moves" | "pause" | "resume" | "hint" | "shuffle" | "undo" | "redo" | "restart";

export interface Handle extends Pick<Game, Unchanged | "save"> {
  seed(): string;
  settings(): Settings;
  path(aRow: number, aCol: number, bRow: number, bCol: number, maxTurns: number): Result<Cell[] | null>;
  select(row: number, col: number): Result<Selection>;
  advance(seconds: number): Result<Status>;
  delete(): void;
}

export interface Engine {
  levels(): Onet["levels"];
  gravities(): Onet["gravities"];
  newGame(level: string, seed: string, options: Options): Result<Handle>;
  restore(text: string): Result<Handle>;
}

export default function createEngine(settings: { wasmBinary: ArrayBuffer | Uint8Array }): Promise<Engine>;
