// Onet for browsers and Node. Every rule runs in the C++ library, compiled to WebAssembly.
import { checkOptions, checkType } from "./checks.js";
import createEngine from "./engine.js";
import { GridpuzzleError } from "./errors.js";
import { unwrap, wrap } from "./game.js";
import type { Onet } from "./types.js";

export { GridpuzzleError, ParseError } from "./errors.js";
export type * from "./types.js";

async function read(url: URL): Promise<ArrayBuffer | Uint8Array> {
  if (url.protocol === "file:") {
    // Named through a variable, so that bundlers for the browser leave it alone.
    const files = "node:fs/promises";
    const fs = (await import(/* @vite-ignore */ /* webpackIgnore: true */ files)) as {
      readFile(url: URL): Promise<Uint8Array>;
    };
    return fs.readFile(url);
  }
  const response = await fetch(url);
  if (!response.ok) throw new GridpuzzleError(`${url.href} could not be loaded: status ${response.status}`);
  return response.arrayBuffer();
}

/** Short enough to read out to a friend. */
function freshSeed(): number {
  return Math.floor(Math.random() * 1e9);
}

/** Loads engine.wasm from beside this module. Call it once, and keep the result. */
export async function loadOnet(): Promise<Onet> {
  const engine = await createEngine({ wasmBinary: await read(new URL("./engine.wasm", import.meta.url)) });
  return {
    levels: engine.levels(),
    gravities: engine.gravities(),
    newGame(level = "easy", options = {}) {
      checkType("level", level, "string");
      checkOptions(options);
      return wrap(unwrap(engine.newGame(level, String(options.seed ?? freshSeed()), options)));
    },
    restore(text) {
      checkType("the saved game", text, "string");
      return wrap(unwrap(engine.restore(text)));
    },
  };
}
