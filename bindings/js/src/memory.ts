// The memory game for browsers and Node. Every rule runs in the C++ library, compiled to WebAssembly.
import { bind } from "./bind.js";
import createEngine from "./memory-engine.js";
import type { Memory } from "./memory-types.js";

export { GridpuzzleError, ParseError } from "./errors.js";
export type * from "./memory-types.js";
export type * from "./types.js";

/** Loads memory-engine.wasm from beside this module. Call it once, and keep the result. */
export function loadMemory(): Promise<Memory> {
  return bind(createEngine, new URL("./memory-engine.wasm", import.meta.url));
}
