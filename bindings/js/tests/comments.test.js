// The declarations are the reference for JavaScript: hovering over any exported name must explain it.
import assert from "node:assert/strict";
import { test } from "node:test";
import ts from "typescript";
import { exportsOf } from "./declared.js";

function commentOn(node) {
  return node.jsDoc?.map((each) => ts.getTextOfJSDocComment(each.comment) ?? "").join("") ?? "";
}

/** Each overload needs a comment. A field, or a string of a union, may be named in its owner's comment instead. */
function unexplainedIn(node) {
  const [owner, comment] = [node.name.text, commentOn(node)];
  if (comment === "") return [owner];
  const isNamed = (name) => comment.includes(`\`${name}\``);
  const members = (ts.isInterfaceDeclaration(node) ? node.members : [])
    .filter((member) => commentOn(member) === "" && !(ts.isPropertySignature(member) && isNamed(member.name.text)))
    .map((member) => member.name.text);
  const values = (ts.isTypeAliasDeclaration(node) ? (node.type.types ?? []) : [])
    .filter((type) => ts.isLiteralTypeNode(type) && !isNamed(type.literal.text))
    .map((type) => type.literal.text);
  return [...members, ...values].map((name) => `${owner}.${name}`);
}

for (const entry of ["index.d.ts", "memory.d.ts", "coins.d.ts"]) {
  test(`every name, member and value that ${entry} exports has a comment`, () => {
    const { checker, exported } = exportsOf(entry);
    const declarations = exported
      .map((symbol) => (symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol))
      .flatMap((symbol) => symbol.declarations);
    assert.ok(declarations.length > 10);
    assert.deepEqual(declarations.flatMap(unexplainedIn), []);
  });
}
