// A C++ game behind the Game interface.
import { checkCell, checkInteger, checkType } from "./checks.js";
import type { Handle } from "./engine.js";
import { GridpuzzleError, ParseError } from "./errors.js";
import type { Game } from "./types.js";

export type Result<Value> = { value: Value } | { error: string; parsing: boolean };

export function unwrap<Value>(result: Result<Value>): Value {
  if ("value" in result) return result.value;
  throw result.parsing ? new ParseError(result.error) : new GridpuzzleError(result.error);
}

const forgotten = new FinalizationRegistry<Handle>((handle) => handle.delete());

export function wrap(created: Handle): Game {
  // Every method holds this, so the memory is freed only when the last of them has gone.
  const owner: { handle: Handle | null } = { handle: created };
  forgotten.register(owner, created, owner);

  function handle(): Handle {
    if (!owner.handle) throw new GridpuzzleError("this game has been disposed of");
    return owner.handle;
  }

  const settings = Object.freeze(created.settings());
  return {
    seed: BigInt(created.seed()),
    settings,
    state: () => handle().state(),
    board: () => handle().board(),
    moves: () => handle().moves(),
    pause: () => handle().pause(),
    resume: () => handle().resume(),
    hint: () => handle().hint(),
    shuffle: () => handle().shuffle(),
    undo: () => handle().undo(),
    redo: () => handle().redo(),
    restart: () => handle().restart(),
    save: () => handle().save(),
    path(a, b, maxTurns = settings.maxTurns) {
      checkCell("a", a);
      checkCell("b", b);
      checkInteger("maxTurns", maxTurns);
      return unwrap(handle().path(a.row, a.col, b.row, b.col, maxTurns));
    },
    select(cell) {
      checkCell("cell", cell);
      return unwrap(handle().select(cell.row, cell.col));
    },
    advance(seconds) {
      checkType("seconds", seconds, "number");
      return unwrap(handle().advance(seconds));
    },
    dispose() {
      forgotten.unregister(owner);
      owner.handle?.delete();
      owner.handle = null;
    },
  };
}
