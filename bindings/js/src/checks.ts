// WebAssembly would turn 1.5 into 1 and wrap 70000 without a word, so types are checked here. C++ checks the meaning.
import { GridpuzzleError } from "./errors.js";
import type { Cell } from "./types.js";

type Check = (name: string, value: unknown) => void;

function refuse(name: string, value: unknown, allowed: string): never {
  let given = typeof value === "string" ? JSON.stringify(value.slice(0, 40)) : String(value);
  if (typeof value === "object" && value !== null) given = Array.isArray(value) ? "an array" : "an object";
  throw new GridpuzzleError(`${name} is ${given}, but must be ${allowed}`);
}

export function checkType(name: string, value: unknown, type: "string" | "number" | "boolean"): void {
  if (typeof value !== type) refuse(name, value, `a ${type}`);
}

export function checkInteger(name: string, value: unknown, bits = 32): void {
  if (typeof value !== "number" || !Number.isInteger(value)) refuse(name, value, "a whole number");
  const limit = 2 ** (bits - 1);
  if (value < -limit || value >= limit) refuse(name, value, `a whole number that fits in ${bits} bits`);
}

function checkObject(name: string, value: unknown, allowed: string): asserts value is object {
  if (typeof value !== "object" || value === null || Array.isArray(value)) refuse(name, value, allowed);
}

export function checkCell(name: string, value: unknown): void {
  checkObject(name, value, "an object with a row and a col");
  const { row, col } = value as Partial<Cell>;
  checkInteger(`${name}.row`, row);
  checkInteger(`${name}.col`, col);
}

function checkTiles(name: string, rows: unknown): void {
  if (!Array.isArray(rows) || rows.length === 0) refuse(name, rows, "an array of one or more rows");
  let width: number | undefined;
  for (const [row, tiles] of (rows as unknown[]).entries()) {
    if (!Array.isArray(tiles)) refuse(`${name}[${row}]`, tiles, "an array of tiles");
    width ??= tiles.length;
    if (tiles.length !== width) refuse(`${name}[${row}].length`, tiles.length, `${width}, as in the first row`);
    for (const [col, tile] of tiles.entries()) checkInteger(`${name}[${row}][${col}]`, tile, 16);
  }
}

function checkSeed(name: string, value: unknown): void {
  const seed = Number.isSafeInteger(value) ? BigInt(value as number) : value;
  if (typeof seed !== "bigint" || BigInt.asUintN(64, seed) !== seed)
    refuse(name, value, "a whole number from 0 to 2^64 - 1, as a bigint from 2^53 on");
}

const optionChecks = new Map<string, Check>([
  ["seed", checkSeed],
  ["rows", checkInteger],
  ["cols", checkInteger],
  ["kinds", checkInteger],
  ["layout", checkTiles],
  ["board", checkTiles],
  ["timeLimit", (name, value) => checkType(name, value ?? 0, "number")],
  ["hints", checkInteger],
  ["maxTurns", checkInteger],
  ["outside", (name, value) => checkType(name, value, "boolean")],
  ["gravity", (name, value) => checkType(name, value, "string")],
]);

export function checkOptions(options: unknown): void {
  checkObject("options", options, "an object");
  for (const [name, value] of Object.entries(options)) {
    const check = optionChecks.get(name) ?? refuse("an option", name, `one of ${[...optionChecks.keys()].join(", ")}`);
    if (value !== undefined) check(name, value);
  }
}
