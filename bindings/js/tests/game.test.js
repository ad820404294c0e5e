import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { loadOnet } from "gridpuzzle";

const onet = await loadOnet();
const cell = (row, col) => ({ row, col });
const data = (name) => readFileSync(new URL(`../../../tests/data/${name}`, import.meta.url), "utf8");

function play(game, { a, b }) {
  game.select(a);
  return game.select(b);
}

test("every golden seed deals the board that C++ does", () => {
  const deals = data("golden-deals.txt").match(/^\d.*/gm);
  assert.ok(deals.length > 0);
  for (const deal of deals) {
    const [rows, cols, kinds, seed, gravity, ...tiles] = deal.split(" ");
    const game = onet.newGame("easy", { rows: +rows, cols: +cols, kinds: +kinds, seed: BigInt(seed), gravity });
    assert.deepEqual(game.board().flat(), tiles.map(Number), deal.slice(0, 50));
    assert.equal(game.seed, BigInt(seed));
  }
});

test("the levels and gravities are the library's", () => {
  assert.deepEqual(
    onet.levels.map(({ name, rows, cols, kinds, timeLimit }) => [name, rows, cols, kinds, timeLimit]),
    [
      ["easy", 6, 8, 6, 90],
      ["medium", 8, 10, 8, 75],
      ["hard", 10, 12, 10, 60],
    ],
  );
  assert.equal(onet.gravities.length, 9);
  for (const gravity of onet.gravities) assert.equal(onet.newGame("easy", { gravity }).settings.gravity, gravity);
});

test("a cleared pair reports its path round the ring, its points and the tiles that fell", () => {
  const game = onet.newGame("easy", {
    board: [
      [3, 2, 3],
      [1, 2, 1],
    ],
    gravity: "down",
  });
  const move = { a: cell(1, 0), b: cell(1, 2) };
  const { fell, ...event } = play(game, move);
  const path = [move.a, cell(2, 0), cell(2, 2), move.b];
  assert.deepEqual(event, { outcome: "cleared", move, path, kind: 1, points: 10, combo: 1, bonus: 0, reshuffle: null });
  assert.deepEqual(new Set(fell), new Set([0, 2].map((col) => ({ from: cell(0, col), to: cell(1, col) }))));
  assert.deepEqual(game.board(), [
    [0, 2, 0],
    [3, 2, 3],
  ]);
});

test("a refused pair is an outcome, and a longer path shows why", () => {
  const game = onet.newGame("easy", {
    board: [
      [1, 2],
      [2, 1],
    ],
  });
  assert.equal(play(game, { a: cell(0, 0), b: cell(0, 1) }).outcome, "different_kinds");
  assert.equal(play(game, { a: cell(0, 0), b: cell(1, 1) }).outcome, "no_path");
  assert.equal(game.path(cell(0, 0), cell(1, 1)), null);
  assert.equal(game.path(cell(0, 0), cell(1, 1), 9).length, 5);
  assert.deepEqual(game.hint(), { outcome: "position_lost", move: null });
});

test("options set the rules and the layout", () => {
  const board = [[1, 2, 2, 1]];
  assert.equal(onet.newGame("easy", { board }).moves().length, 2);
  assert.equal(onet.newGame("easy", { board, outside: false }).moves().length, 1);
  assert.equal(onet.newGame("easy", { board, maxTurns: 1 }).moves().length, 1);
  assert.deepEqual(onet.newGame("easy", { layout: [[5, 0, 5, -1]], kinds: 1 }).board(), [[1, 0, 1, -1]]);
});

test("an option that is undefined is not given, and a method needs no `this`", () => {
  const { state, advance } = onet.newGame("easy", { seed: undefined, timeLimit: undefined });
  advance(1.5);
  assert.equal(state().timeLeft, 88.5);
});

test("following hints wins the hard level, with a bonus", () => {
  const game = onet.newGame("hard", { seed: 7, hints: 60 });
  game.advance(10.5);
  while (game.state().status === "playing") assert.equal(play(game, game.hint().move).outcome, "cleared");
  const { status, bonus, hintsLeft, tilesLeft } = game.state();
  assert.deepEqual([status, bonus, hintsLeft, tilesLeft], ["won", 490, 0, 0]);
});

test("time runs out, except in a pause or without a limit", () => {
  const game = onet.newGame("easy", { timeLimit: 5 });
  assert.ok(game.pause());
  assert.equal(game.advance(9), "paused");
  assert.ok(game.resume());
  assert.equal(game.advance(9), "lost");
  game.restart();
  assert.equal(game.state().timeLeft, 5);
  assert.equal(onet.newGame("easy", { timeLimit: null }).advance(9999), "playing");
});

test("a shuffle is undone and redone, in a restored game too", () => {
  const game = onet.newGame("medium", { seed: 7 });
  const dealt = game.board();
  assert.equal(game.shuffle(), "shuffled");
  const copy = onet.restore(game.save());
  assert.deepEqual(copy.state(), game.state());
  assert.ok(copy.undo());
  assert.deepEqual(copy.board(), dealt);
  assert.ok(copy.redo());
  assert.deepEqual(copy.board(), game.board());
});

test("the rescue melts ice that nothing can thaw, and undo and redo cross it", () => {
  const ice = [cell(0, 3)];
  const game = onet.newGame("easy", { board: [[1, 1, 2, 2]], mechanics: { ice } });
  assert.equal(game.play(cell(0, 0), cell(0, 1)).reshuffle, "relocated");
  const rescued = game.board();
  assert.deepEqual(game.mechanics().ice, []);
  const copy = onet.restore(game.save());
  assert.ok(copy.undo());
  assert.deepEqual([copy.board(), copy.mechanics().ice], [[[1, 1, 2, 2]], ice]);
  assert.ok(copy.redo());
  assert.deepEqual([copy.board(), copy.mechanics().ice], [rescued, []]);
  play(copy, copy.hint().move);
  assert.equal(copy.state().status, "won");
});

test("a shuffle fails on a layout that has no deal, and leaves its holes empty", () => {
  for (const row of [
    [1, -1, 1],
    [1, -1, 1, 0],
  ]) {
    const game = onet.newGame("easy", { board: [row], outside: false });
    assert.deepEqual([game.shuffle(), game.board()], ["failed", [row]]);
  }
});

test("an unproven hint is sought again, at no further hint", () => {
  const game = onet.newGame("easy", { rows: 9, cols: 16, kinds: 36, gravity: "inward_vertical", seed: 2 });
  game.play(cell(8, 14), cell(8, 15));
  assert.equal(game.hintWithin({ maxNodes: 1 }).outcome, "unproven");
  assert.equal(game.hintWithin({ maxNodes: 100_000 }).outcome, "safe");
  assert.equal(game.state().hintsLeft, 2);
});

test("a penalty in time leaves the time played alone, and can lose the game", () => {
  const game = onet.newGame("easy", { seed: 7 });
  game.advance(10);
  assert.equal(game.addTime(-5.5), "playing");
  const { timeLeft, elapsed } = onet.restore(game.save()).state();
  assert.deepEqual([timeLeft, elapsed], [74.5, 10]);
  assert.deepEqual([game.addTime(-1000), game.state().timeLeft], ["lost", 0]);
  assert.deepEqual([game.addTime(2), game.state().timeLeft], ["playing", 2]);
});

test("points of either sign outlast an undo and a save, and the score stops at 0", () => {
  const game = onet.newGame("easy", { seed: 7 });
  play(game, game.moves()[0]);
  game.addPoints(25);
  game.addPoints(-5);
  assert.deepEqual([game.state().score, game.state().combo], [30, 1]);
  game.undo();
  assert.equal(onet.restore(game.save()).state().score, 20);
  game.addPoints(-100);
  assert.equal(game.state().score, 0);
});

test("turned gravity moves the tiles at once, is saved, and is taken back by an undo", () => {
  const board = [[0, 1, 1]];
  const game = onet.newGame("easy", { board, mechanics: { gravityCycle: ["down", "up"] } });
  const { outcome, fell } = game.setGravity("left");
  assert.equal(outcome, "turned");
  assert.deepEqual(new Set(fell), new Set([1, 2].map((col) => ({ from: cell(0, col), to: cell(0, col - 1) }))));
  const copy = onet.restore(game.save());
  const shown = () => [copy.board(), copy.rules().gravity, copy.mechanics().gravityCycle];
  assert.deepEqual(shown(), [[[1, 1, 0]], "left", []]);
  assert.equal(copy.settings.gravity, "none");
  assert.ok(copy.undo());
  assert.deepEqual(shown(), [board, "none", ["down", "up"]]);
  copy.pause();
  assert.equal(copy.setGravity("left").outcome, "not_playing");
});

test("a game that was given up stays lost until a restart, and a won game stays won", () => {
  const game = onet.newGame("easy", { board: [[1, 1]] });
  assert.equal(game.giveUp(), "lost");
  assert.equal(onet.restore(game.save()).addTime(10), "lost");
  game.restart();
  game.play(cell(0, 0), cell(0, 1));
  assert.equal(game.giveUp(), "won");
});

test("a save's note is read without restoring it, in every version", () => {
  const game = onet.newGame();
  game.setNote('level 3 · "ice"');
  assert.equal(onet.noteOf(game.save()), 'level 3 · "ice"');
  for (const text of [data("saves/version-1.txt"), data("saves/version-2.txt")])
    assert.equal(onet.noteOf(text), onet.restore(text).note());
});

test("what C++ saved restores, and saves again as the same text", () => {
  const text = data("saves/version-3.txt");
  assert.equal(onet.restore(text).save(), text.trimEnd());
  for (const name of ["version-1.txt", "version-1-easy.txt", "version-2.txt"]) {
    const old = onet.restore(data(`saves/${name}`));
    const again = onet.restore(old.save());
    assert.deepEqual([again.state(), again.board(), again.settings], [old.state(), old.board(), old.settings]);
  }
});

test("the largest board deals and gives a hint", () => {
  const game = onet.newGame("easy", { rows: 62, cols: 62, kinds: 40, seed: 1, gravity: "down" });
  assert.equal(play(game, game.hint().move).outcome, "cleared");
});

test("the examples in the manual run", async () => {
  const manual = readFileSync(new URL("../../../docs/javascript.md", import.meta.url), "utf8");
  const examples = [...manual.matchAll(/^```js\n(.*?)^```/gms)];
  assert.ok(examples.length > 0);
  const built = (_, puzzle = "/index") => JSON.stringify(new URL(`../dist${puzzle}.js`, import.meta.url));
  for (const [, code] of examples)
    await import(`data:text/javascript,${encodeURIComponent(code.replace(/"gridpuzzle(\/\w+)?"/g, built))}`);
});
