// What the TypeScript declarations say, for comparison with what the engine has.
import assert from "node:assert/strict";
import { fileURLToPath } from "node:url";
import ts from "typescript";

/** The symbols that this file in dist/ exports, and the checker that knows them. */
export function exportsOf(name) {
  const file = fileURLToPath(new URL(`../dist/${name}`, import.meta.url));
  const program = ts.createProgram([file], { module: ts.ModuleKind.NodeNext, lib: ["lib.es2022.d.ts"], types: [] });
  const checker = program.getTypeChecker();
  const exported = checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(file)));
  return { checker, exported };
}

/** Gives the sorted members of an interface of this file in dist/, or the values of a union of strings. */
function declarationsIn(name) {
  const { checker, exported } = exportsOf(name);
  return (typeName) => {
    const type = checker.getDeclaredTypeOfSymbol(exported.find((symbol) => symbol.name === typeName));
    return (
      type.isUnion() ? type.types.map(({ value }) => value) : type.getProperties().map(({ name }) => name)
    ).sort();
  };
}

/** Each part is keyed by the names of types: the enums' values, sample objects, and calls that take the options. */
export function assertDeclared(file, { enums, objects, options }) {
  const declared = declarationsIn(file);
  assert.notDeepEqual(enums, {});
  for (const [name, values] of Object.entries(enums)) assert.deepEqual(declared(name), [...values].sort(), name);
  for (const [name, sample] of Object.entries(objects))
    assert.deepEqual(declared(name), Object.keys(sample).sort(), name);
  for (const [name, call] of Object.entries(options)) {
    const listsDeclared = ({ message }) =>
      message.split("one of ")[1].split(", ").sort().join() === declared(name).join();
    assert.throws(() => call({ unknown: 1 }), listsDeclared, name);
  }
}
