import assert from "node:assert/strict";
import { test } from "node:test";
import { GridpuzzleError, loadOnet, ParseError } from "gridpuzzle";

const onet = await loadOnet();

function assertRefused(call, message, type = GridpuzzleError) {
  assert.throws(call, (error) => {
    assert.equal(error.constructor, type);
    assert.match(error.message, message);
    return true;
  });
}

for (const [options, message] of [
  [{ seed: -1 }, /seed is -1/],
  [{ seed: 2 ** 53 }, /as a bigint/],
  [{ seed: 2n ** 64n }, /seed is 18446744073709551616/],
  [{ seed: "7" }, /seed is "7"/],
  [{ seed: "\x1b\x7f\x9b" }, /seed is "\\u001b\\x7f\\u009b"/],
  [{ rows: 1.5 }, /rows is 1.5/],
  [{ rows: 2 ** 32 + 6 }, /32 bits/],
  [{ rows: 2 ** 30, cols: 2 ** 30 }, /62/],
  [{ gravity: "sideways" }, /sideways.*down/],
  [{ timeLimit: NaN }, /time/],
  [{ colour: "red" }, /"colour".*seed, name, rows/],
  [{ board: [[70000, 70000]] }, /board\[0\]\[0\] is 70000/],
  [{ board: [[1, 1], [2]] }, /board\[1\].length is 1/],
  [{ board: [[1, 2]] }, /odd/],
  [{ board: [[]] }, /0/],
  [null, /options is null/],
]) {
  test(`bad options are refused with ${message}`, () => assertRefused(() => onet.newGame("easy", options), message));
}

test("an unknown level is refused with the list of levels", () => {
  assertRefused(() => onet.newGame("brutal"), /brutal.*easy/);
});

test("a ParseError is a GridpuzzleError, and each has its name", () => {
  assert.ok(new ParseError("") instanceof GridpuzzleError && new GridpuzzleError("") instanceof Error);
  assert.deepEqual([new GridpuzzleError("").name, new ParseError("").name], ["GridpuzzleError", "ParseError"]);
});

test("a refused call changes nothing", () => {
  const game = onet.newGame("easy", { seed: 7 });
  const before = game.save();
  assertRefused(() => game.select({ row: 6, col: 0 }), /row 6/);
  assertRefused(() => game.select({ row: 0.5, col: 0 }), /cell.row is 0.5/);
  assertRefused(() => game.select([0, 0]), /cell is an array/);
  assertRefused(() => game.path({ row: 0, col: 0 }, { row: 0, col: -1 }), /-1/);
  assertRefused(() => game.advance(-1), /0 seconds or more/);
  assertRefused(() => game.advance("1"), /must be a number/);
  assertRefused(() => game.addTime(-86_401), /86400/);
  assertRefused(() => game.addTime(NaN), /time/);
  assertRefused(() => game.addPoints(0.5), /points is 0.5/);
  assertRefused(() => game.addPoints(2 ** 31), /32 bits/);
  assertRefused(() => game.setGravity("sideways"), /sideways.*down/);
  assertRefused(() => game.setGravity(), /gravity is undefined/);
  assert.equal(game.save(), before);
});

test("many errors do not use up the engine's stack", () => {
  const game = onet.newGame();
  for (let count = 0; count < 20_000; ++count) assert.throws(() => game.select({ row: 9, col: 0 }), GridpuzzleError);
  assert.equal(game.select({ row: 0, col: 0 }).outcome, "selected");
});

test("a damaged save is a ParseError that names the line", () => {
  assertRefused(() => onet.restore(onet.newGame().save().replace("size", "sighs")), /line 4/, ParseError);
});

test("the note of a damaged save is a ParseError too", () => {
  assertRefused(() => onet.noteOf(onet.newGame().save().slice(0, 99)), /line|damaged/, ParseError);
});

test("a timeout ends a restore with an error that does not call the save damaged", () => {
  const deal = onet.generate(40, 40, 40, { seed: 7 });
  const game = onet.newGame(deal);
  for (const { a, b } of deal.solution) game.play(a, b);
  assertRefused(() => onet.restore(game.save(), { timeout: 0 }), /stopped/);
  assert.equal(onet.restore(game.save(), { timeout: Infinity }).state().status, "won");
});

test("a disposed game refuses to be used", () => {
  const game = onet.newGame();
  game.dispose();
  game.dispose();
  assertRefused(() => game.state(), /disposed/);
});
