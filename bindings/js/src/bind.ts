// Loads one puzzle's WebAssembly, and makes functions and objects of the names that it offers: see exports.hpp.
import { GridpuzzleError, ParseError } from "./errors.js";

interface Engine {
  names(): string[];
  call(number: number, values: unknown[]): { value: unknown } | { error: string; parsing: boolean };
  hooks?: object;
}

export type CreateEngine = (settings: { wasmBinary: ArrayBuffer | Uint8Array }) => Promise<Engine>;

/** An object that lives in C++. Its address is null once it has been disposed of. */
interface Handle {
  className: string;
  address: number | null;
}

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

/** A value for a message. */
function show(value: unknown): string {
  if (typeof value === "object" && value !== null) return Array.isArray(value) ? "an array" : "an object";
  return typeof value === "string" ? JSON.stringify(value.slice(0, 40)) : String(value);
}

/** Short enough to read out to a friend. */
function freshSeed(): number {
  return Math.floor(Math.random() * 1e9);
}

export async function bind<Module>(createEngine: CreateEngine, wasm: URL): Promise<Module> {
  const engine = await createEngine({ wasmBinary: await read(wasm) });
  const names = engine.names();

  function call(number: number, values: unknown[]): unknown {
    const result = engine.call(number, values);
    if ("value" in result) return result.value;
    throw result.parsing ? new ParseError(result.error) : new GridpuzzleError(result.error);
  }

  /** Each method holds its object, so that it needs no `this`, and the memory is freed only when all have gone. */
  function addMembers(target: Record<string, unknown>, className: string): void {
    const self = className === "" ? [] : [target];
    for (const [number, name] of names.entries()) {
      const [, owner = "", mark, member] = /^(?:(\w*)([.:]))?(\w+)$/.exec(name) ?? [];
      if (member === undefined || owner !== className) continue;
      target[member] =
        mark === ":" ? Object.freeze(call(number, self)) : (...values: unknown[]) => call(number, [...self, ...values]);
    }
  }

  function free(handle: Handle): void {
    if (handle.address !== null) call(names.indexOf(`${handle.className}~`), [handle.address]);
    handle.address = null;
  }

  const handles = new WeakMap<object, Handle>();
  const forgotten = new FinalizationRegistry(free);

  function wrap(className: string, address: number): object {
    const handle: Handle = { className, address };
    const object = { dispose: () => free(handle) };
    handles.set(object, handle);
    forgotten.register(object, handle);
    addMembers(object, className);
    return object;
  }

  function unwrap(className: string, value: object): number | null | undefined {
    const handle = handles.get(value);
    return handle?.className === className ? handle.address : undefined;
  }

  engine.hooks = { wrap, unwrap, show, freshSeed };
  const module = {};
  addMembers(module, "");
  return module as Module;
}
