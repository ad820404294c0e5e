// Onet for browsers and Node. Every rule runs in the C++ library, compiled to WebAssembly.
import { bind } from "./bind.js";
import createEngine from "./engine.js";
import type { Onet } from "./onet-types.js";

export { GridpuzzleError, ParseError } from "./errors.js";
export type * from "./onet-types.js";
export type * from "./types.js";

/** Loads engine.wasm from beside this module. Call it once, and keep the result. */
export function loadOnet(): Promise<Onet> {
  return bind(createEngine, new URL("./engine.wasm", import.meta.url));
}
