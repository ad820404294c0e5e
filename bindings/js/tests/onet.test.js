// Boards, deals, searches and packs, and changes to a running game.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { GridpuzzleError, loadOnet, ParseError } from "gridpuzzle";

const onet = await loadOnet();
const cell = (row, col) => ({ row, col });
const data = (name) => readFileSync(new URL(`../../../tests/data/${name}`, import.meta.url), "utf8");
const full = (rows, cols) => Array.from({ length: rows }, () => Array(cols).fill(1));

function clears(board, moves) {
  const playing = board.copy();
  for (const { a, b } of moves) playing.play(a, b);
  return playing.cleared();
}

test("ice thaws, stones fall, and an illegal move says why", () => {
  const tiles = [
    [2, -1, 2],
    [1, 1, 0],
  ];
  const board = onet.newBoard(tiles, { gravity: "down", mechanics: { ice: [cell(0, 0)], stones: [cell(0, 1)] } });
  assert.deepEqual(board.rules, { maxTurns: 2, outside: true, gravity: "down" });
  assert.deepEqual([board.moves().length, board.connects(cell(0, 0), cell(0, 2)), board.stuck()], [1, false, false]);
  assert.throws(() => board.play(cell(0, 0), cell(0, 2)), /frozen/);
  assert.match(board.draw(), /\(2\) o/);
  assert.match(board.toSvg({ title: "<b>" }), /&#60;b&#62;/);
  assert.equal(board.play(cell(1, 0), cell(1, 1)).length, 3);
  assert.deepEqual([board.tiles()[1], board.tilesLeft()], [[2, -1, 2], 2]);
  assert.deepEqual([board.mechanics().ice, board.mechanics().stones], [[], [cell(1, 1)]]);
  assert.equal(board.path(cell(1, 0), cell(1, 2)).length, 4);
});

test("findPath reads rows of any values where they lie", () => {
  const rows = [Uint8Array.of(7, 1, 7), [null, "", false]];
  const path = [cell(0, 0), cell(1, 0), cell(1, 2), cell(0, 2)];
  assert.deepEqual(onet.findPath(rows, cell(0, 0), cell(0, 2), { outside: false }), path);
  assert.equal(onet.findPath(rows, cell(0, 0), cell(0, 2), { maxTurns: 1 }), null);
  assert.throws(() => onet.findPath([[0, 0], [0]], cell(0, 0), cell(0, 1)), /cells\[1\].length is 1/);
});

test("the classic deals get their known verdicts, or unknown at a limit", () => {
  for (const line of data("hard-8x18.txt").split("\n").slice(0, 6)) {
    const [marks, verdict] = line.split(" ");
    const board = onet.newBoard(marks.match(/.{18}/g).map((row) => [...row].map((mark) => parseInt(mark, 36) + 1)));
    const found = onet.solve(board);
    assert.equal(found.verdict, verdict);
    assert.equal(clears(board, found.moves), verdict === "solvable");
    for (const limits of [{ maxNodes: 1 }, { timeout: 0 }]) assert.equal(onet.solve(board, limits).verdict, "unknown");
  }
});

test("a diagnosis names the tiles that block each other, and a picture marks them", () => {
  const board = onet.newBoard([
    [1, 2, 3],
    [2, 1, 3],
  ]);
  const { verdict, reason, cells, moves, blockades } = onet.diagnose(board);
  assert.deepEqual([verdict, cells.length, moves.length], ["unsolvable", 4, 1]);
  assert.match(reason, /block/);
  assert.notEqual(board.toSvg({ marked: cells }), board.toSvg());
  assert.deepEqual(blockades, [[]]);
});

test("blockades prove a board unsolvable, unless its tiles fall", () => {
  const tiles = [
    [3, 1, 2],
    [1, 3, 1],
    [2, -1, 1],
  ];
  const [first, second] = onet.diagnose(onet.newBoard(tiles)).blockades;
  assert.deepEqual([first[0], second.length], [{ a: cell(0, 1), b: cell(1, 0) }, 4]);
  assert.equal(onet.diagnose(onet.newBoard(tiles, { gravity: "down" })).blockades, null);
});

test("a seed gives the deals, ratings and packs that it gives in C++ and Python", () => {
  const expected = JSON.parse(data("golden-bindings.json"));
  const mechanics = { ice: [cell(1, 1), cell(4, 5)], gravityCycle: ["down", "left"] };
  const iced = onet.generate(6, 8, 12, { seed: 7, mechanics });
  const steered = onet.steer(full(6, 8), 12, 150, { seed: 7, closest: true });
  assert.ok(clears(iced.board, iced.solution) && clears(steered.board, steered.solution));
  assert.deepEqual(
    {
      iced: iced.board.tiles(),
      given: onet.fill([[1, 0, 1, 1, 1]], [9, 4, 9, 4], { seed: 7 }).board.tiles(),
      steered: steered.board.tiles(),
      clearShare: onet.rate(iced.board, { seed: 7, playouts: 20 }).clearShare,
      effort: onet.rate(iced.board, { seed: 7, playouts: 400 }).effort,
      efforts: onet.makePack(2, { seed: 7, kinds: 4 }).map(({ effort }) => effort),
    },
    expected,
  );
  const fresh = onet.generate(4, 4, 4);
  assert.deepEqual(onet.generate(4, 4, 4, { seed: fresh.seed }).board.tiles(), fresh.board.tiles());
});

test("one rating tells the levels apart, and steering gives it too", () => {
  const ratings = onet.levels.map(({ name }) => onet.rate(onet.newGame(name, { seed: 7 }).position(), { seed: 7 }));
  const [easy, medium, hard] = ratings.map(({ effort }) => effort);
  assert.ok(easy < medium && medium < hard);
  for (const { playouts, risk, clearShare } of ratings) {
    assert.equal(playouts, 200);
    assert.ok(Math.abs(risk + clearShare - 1) < 1e-9);
  }
  assert.ok(Math.abs(onet.steer(full(6, 8), 12, 150, { seed: 7 }).rating.effort - 150) <= 9);
});

test("a band gives a deal whose rating lies in it, with mechanics and with given tiles too", () => {
  const band = { lowest: 0.2, highest: 0.6, playouts: 50 };
  const tiles = Array.from({ length: 36 }, (_, place) => 1 + (place % 9) * 2);
  const mechanics = { ice: [cell(2, 2)] };
  const { board, solution, rating } = onet.generate(6, 6, tiles, { seed: 7, gravity: "down", mechanics, band });
  assert.ok(rating.clearShare >= 0.2 && rating.clearShare <= 0.6 && clears(board, solution));
  assert.deepEqual([rating.playouts, board.mechanics().ice], [50, mechanics.ice]);
  assert.deepEqual(board.tiles().flat().sort(), tiles.sort());
  assert.throws(() => onet.generate(2, 2, 1, { band: { highest: 0.5, maxDeals: 3 } }), /none of 3 deals/);
});

test("a timeout ends a deal with an error, and a rating with the playouts that it has", () => {
  const options = { seed: 7, timeout: 0 };
  const band = { highest: 0, maxDeals: 1e9 };
  assert.throws(() => onet.generate(6, 8, 1, { ...options, band }), /stopped/);
  assert.throws(() => onet.steer(full(10, 12), 20, 1e9, options), /stopped/);
  assert.throws(() => onet.makePack(60, options), /stopped/);
  assert.ok(onet.rate(onet.generate(6, 8, 6).board, { ...options, playouts: 1e9 }).playouts < 1e9);
  assert.throws(() => onet.generate(2, 2, 1, { timeout: -1 }), /timeout is -1, but must be 0 or more seconds/);
});

test("hints alone win each level of a pack, a deal and a board", () => {
  const text = data("packs/version-1.json");
  const levels = onet.readPack(text);
  assert.deepEqual(onet.readPack(onet.writePack(levels)), levels);
  const [own] = onet.readPack(onet.writePack([{ ...levels[0], extra: JSON.stringify({ music: "calm" }) }]));
  assert.deepEqual(JSON.parse(own.extra), { music: "calm" });
  assert.throws(() => onet.readPack(text.slice(0, 99)), ParseError);
  const puzzle = onet.generate(4, 4, 4, { seed: 1, gravity: "left" });
  for (const level of [...levels, puzzle, puzzle.board]) {
    const game = onet.newGame(level, { hints: 99 });
    for (let hint = game.hint(); hint.move; hint = game.hintWithin({ maxNodes: 0 }))
      game.play(hint.move.a, hint.move.b);
    assert.equal(game.state().status, "won");
  }
});

test("a running game can be changed, and its tiles keep their numbers", () => {
  const options = { board: [[1, 2, 1, 2]], outside: false, timeLimit: 5, shuffles: 0, scoring: { points: 7 } };
  const game = onet.newGame("easy", options);
  assert.deepEqual([game.advance(9), game.addTime(3), game.shuffle()], ["lost", "playing", "none_left"]);
  assert.equal(game.remove(cell(0, 0), cell(0, 2)).points, 7);
  assert.equal(game.place(5, cell(0, 2), cell(0, 0)).outcome, "placed");
  game.addShuffles(2);
  game.addHints(1);
  game.setNote("level 3");
  const restored = onet.restore(game.save());
  assert.deepEqual([restored.note(), restored.tileIds()], ["level 3", game.tileIds()]);
  assert.ok(restored.undo());
  assert.deepEqual(restored.tileIds(), [[-1, 1, -1, 3]]);
  const { hintsLeft, shufflesLeft, aidsUsed } = restored.state();
  assert.deepEqual([hintsLeft, shufflesLeft, aidsUsed], [4, 2, { hints: 0, shuffles: 0, undos: 1 }]);
  assert.equal(onet.solve(restored.position()).verdict, "solvable");
});

test("a wrong value is named, however deep it lies", () => {
  assert.throws(() => onet.newBoard([[1, 1]], { mechanics: { ice: [cell(0, 0.5)] } }), /mechanics.ice\[0\].col is 0.5/);
  assert.throws(() => onet.newBoard([[1, 1]], { mechanics: { snow: [] } }), /"snow".*ice, stones/);
  assert.throws(() => onet.solve([[1, 1]]), /board is an array, but must be a Board/);
  assert.throws(() => onet.solve(onet.newGame()), GridpuzzleError);
});
