// What the TypeScript declarations say, for comparison with what the engine has.
import { fileURLToPath } from "node:url";
import ts from "typescript";

/** Gives the sorted members of an interface of this file in dist/, or the values of a union of strings. */
export function declarationsIn(name) {
  const file = fileURLToPath(new URL(`../dist/${name}`, import.meta.url));
  const program = ts.createProgram([file], { module: ts.ModuleKind.NodeNext, lib: ["lib.es2022.d.ts"], types: [] });
  const checker = program.getTypeChecker();
  const exported = checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(file)));
  return (typeName) => {
    const type = checker.getDeclaredTypeOfSymbol(exported.find((symbol) => symbol.name === typeName));
    return (
      type.isUnion() ? type.types.map(({ value }) => value) : type.getProperties().map(({ name }) => name)
    ).sort();
  };
}
