// The coin-flip chessboard: its seeds, its strategy, its marking and its declarations.
import assert from "node:assert/strict";
import { test } from "node:test";
import { loadCoins, ParseError } from "gridpuzzle/coins";
import { assertDeclared } from "./declared.js";

const trick = await loadCoins();

test("a seed deals what it deals in C++", () => {
  const { coins, key, flip, seed } = trick.randomPuzzle({ seed: 1 });
  const word = coins.flat().reduce((bits, heads, square) => bits | (BigInt(heads) << BigInt(square)), 0n);
  assert.deepEqual([word, key, flip, seed], [0x910a2dec89025cc1n, 47, 56, 1n]);
  const fresh = trick.randomPuzzle();
  assert.deepEqual(trick.randomPuzzle({ seed: fresh.seed }), fresh);
});

test("one flip names the key, and the steps count what their regions contain", () => {
  for (let seed = 0; seed < 16; ++seed) {
    const { coins, key, flip, flipped } = trick.randomPuzzle({ seed, rows: 1 << (seed % 4), cols: 1 << (seed >> 2) });
    const named = flipped.flat().reduce((name, heads, square) => (heads ? name ^ square : name), 0);
    assert.deepEqual([named, trick.findKey(flipped), trick.flipFor(coins, key)], [key, key, flip]);
    assert.deepEqual(trick.makePuzzle(coins, key), { coins, key, flip, flipped });
    assert.equal(trick.squareOf(coins, trick.cellOf(coins, key)), key);
    assert.equal(2 ** trick.explain(flipped).length, coins.flat().length);
    for (const { region, heads, keyBit, flipBit } of trick.explain(coins, key)) {
      const inside = (square) => trick.contains(region, trick.cellOf(coins, square));
      const counted = coins.flat().filter((coin, square) => coin && inside(square)).length;
      assert.deepEqual([heads, keyBit, flipBit], [counted, inside(key), inside(flip)]);
    }
  }
});

test("a wrong answer names the region that was miscounted", () => {
  const coins = trick.readCoins("THTT TTTT TTHT HTHT");
  const { correct, answer, miscounted, message } = trick.checkGuess(coins, 1);
  assert.deepEqual([correct, answer], [false, 9]);
  assert.deepEqual(
    miscounted.map(({ region }) => trick.regionName(region)),
    ["rows 3-4"],
  );
  assert.equal(message, "Not row 1, column 2.\nCount rows 3-4 again: 3 heads is odd, so the key is inside.\n");
  assert.deepEqual([trick.checkFlip(coins, 0, 9).correct, trick.checkFlip(coins, 0, 8).correct], [true, false]);
  assert.match(trick.working(coins), /The key is at row 3, column 2.\n$/);
  assert.match(trick.working(coins, 0), /Flip the coin at row 3, column 2.\n$/);
});

test("coins are booleans or 1 and 0, and are written and drawn", () => {
  const coins = [Uint8Array.of(0, 1), [true, false]];
  assert.equal(trick.writeCoins(coins), "T H\nH T\n");
  assert.match(trick.draw(coins, { key: 1, flip: 2 }), /\[H\][^]*\(H\)/);
  assert.notEqual(trick.toSvg(coins, { region: trick.explain(coins)[0].region }), trick.toSvg(coins));
});

test("a mistake says what was given and what is allowed", () => {
  assert.throws(() => trick.findKey([[0, 2]]), /coins\[0\]\[1\] is 2, but must be true or 1 for heads/);
  assert.throws(() => trick.findKey([[0, 1], [1]]), /coins\[1\].length is 1/);
  assert.throws(() => trick.randomPuzzle({ rows: 6, cols: 6 }), /no strategy exists for 36 coins/);
  assert.throws(() => trick.flipFor([[0, 1]], 2), /key 2 is off the board/);
  assert.throws(() => trick.readCoins("H T\nH X"), ParseError);
});

test("the declarations have every member, option and enumerator, and no other", () => {
  const Puzzle = trick.makePuzzle([[0, 1]], 0);
  const [Step] = trick.explain(Puzzle.coins);
  assertDeclared("coins-types.d.ts", {
    enums: trick.enums,
    objects: { CoinTrick: trick, Puzzle, Step, Region: Step.region, Feedback: trick.checkGuess(Puzzle.coins, 0) },
    options: {
      PuzzleOptions: (options) => trick.randomPuzzle(options),
      Highlights: (options) => trick.toSvg(Puzzle.coins, options),
    },
  });
});
