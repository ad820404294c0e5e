// The coin-flip chessboard for browsers and Node. Every rule runs in the C++ library, compiled to WebAssembly.
import { bind } from "./bind.js";
import createEngine from "./coins-engine.js";
import type { CoinTrick } from "./coins-types.js";

export { GridpuzzleError, ParseError } from "./errors.js";
export type * from "./coins-types.js";
export type * from "./types.js";

/** Loads coins-engine.wasm from beside this module. Call it once, and keep the result. */
export function loadCoins(): Promise<CoinTrick> {
  return bind(createEngine, new URL("./coins-engine.wasm", import.meta.url));
}
