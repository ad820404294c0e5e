// Uses every name and argument of version 0.1.0 as a program written for it would. This file is only ever added to.
import assert from "node:assert/strict";
import { test } from "node:test";
import { GridpuzzleError, loadOnet, ParseError } from "gridpuzzle";

const onet = await loadOnet();
const cell = (row, col) => ({ row, col });

/** Later versions may add members. */
function assertHas(actual, expected) {
  assert.deepEqual(Object.fromEntries(Object.keys(expected).map((name) => [name, actual[name]])), expected);
}

test("0.1.0: the levels and the gravities", () => {
  const rules = { hints: 3, maxTurns: 2, outside: true, gravity: "none" };
  assert.equal(onet.levels.length, 3);
  assertHas(onet.levels[0], { name: "easy", rows: 6, cols: 8, kinds: 6, timeLimit: 90, ...rules });
  assertHas(onet.levels[1], { name: "medium", rows: 8, cols: 10, kinds: 8, timeLimit: 75, ...rules });
  assertHas(onet.levels[2], { name: "hard", rows: 10, cols: 12, kinds: 10, timeLimit: 60, ...rules });
  assert.equal(
    onet.gravities.join(" "),
    "none down up left right inward_vertical outward_vertical inward_horizontal outward_horizontal",
  );
});

test("0.1.0: every option of newGame", () => {
  assert.equal(onet.newGame().settings.name, "easy");
  assert.equal(typeof onet.newGame("hard").seed, "bigint");
  assert.equal(onet.newGame("easy", { seed: 2n ** 64n - 1n }).seed, 2n ** 64n - 1n);
  assert.equal(onet.newGame("easy", { seed: undefined, timeLimit: undefined }).settings.timeLimit, 90);
  assert.equal(onet.newGame("easy", { timeLimit: null }).state().timeLeft, null);
  assert.equal(
    onet.newGame("easy", { seed: 7 }).board().flat().join(""),
    "151265226512353463421164652155436345623314642314",
  );

  const options = { rows: 2, cols: 4, kinds: 3, timeLimit: 12.5, hints: 1, maxTurns: 3, outside: false, gravity: "up" };
  assertHas(onet.newGame("medium", { seed: 1, ...options }).settings, { name: "medium", ...options });
  assert.deepEqual(onet.newGame("easy", { layout: [[5, 0, 5, -1]], kinds: 1 }).board(), [[1, 0, 1, -1]]);
  assert.deepEqual(onet.newGame("easy", { board: [[4, 0, 4, -1]] }).board(), [[4, 0, 4, -1]]);
});

test("0.1.0: every member of a game, and of what it answers", () => {
  const board = [
    [3, 2, 3],
    [1, 2, 1],
  ];
  const game = onet.newGame("easy", { board, gravity: "down", seed: 7 });
  const { state, select, advance, pause, resume, undo, redo, restart, save, dispose } = game; // none needs `this`
  const [a, b] = [cell(1, 0), cell(1, 2)];
  const path = [a, cell(2, 0), cell(2, 2), b];

  assert.equal(game.moves().length, 3);
  for (const move of game.moves()) assert.equal(board[move.a.row][move.a.col], board[move.b.row][move.b.col]);
  assert.deepEqual(game.path(a, b), path);
  assert.equal(game.path(a, b, 1), null);
  assert.equal(advance(1.5), "playing");

  const nothing = { move: null, path: [], kind: 0, points: 0, combo: 0, bonus: 0, fell: [], reshuffle: null };
  assertHas(select(a), { outcome: "selected", ...nothing });
  assertHas(state(), { status: "playing", score: 0, bonus: 0, combo: 0, timeLeft: 88.5, elapsed: 1.5, hintsLeft: 3 });
  assertHas(state(), { tilesLeft: 6, selected: a, standingHint: null });
  assertHas(state(), { canUndo: false, canRedo: false, canShuffle: true });
  assert.equal(select(a).outcome, "deselected");
  select(a);
  assertHas(select(cell(0, 0)), { outcome: "different_kinds", move: { a, b: cell(0, 0) } });

  select(a);
  const event = select(b);
  assertHas(event, { outcome: "cleared", move: { a, b }, path, kind: 1, points: 10, combo: 1, reshuffle: null });
  assert.deepEqual(new Set(event.fell), new Set([0, 2].map((col) => ({ from: cell(0, col), to: cell(1, col) }))));
  assert.equal(select(cell(0, 0)).outcome, "no_tile");

  assert.deepEqual([pause(), pause(), advance(1)], [true, false, "paused"]);
  assert.deepEqual([select(a).outcome, game.hint().outcome, game.shuffle()], Array(3).fill("not_playing"));
  assert.deepEqual([resume(), resume(), undo(), undo(), redo(), redo()], [true, false, true, false, true, false]);
  assert.equal(game.shuffle(), "shuffled");
  assert.deepEqual(onet.restore(save()).state(), state());

  while (state().status === "playing") {
    const hint = game.hint();
    assert.equal(hint.outcome, "safe");
    assert.deepEqual(state().standingHint, hint);
    select(hint.move.a);
    select(hint.move.b);
  }
  assertHas(state(), { status: "won", bonus: 880, hintsLeft: 1, tilesLeft: 0 });

  assert.equal(restart(), undefined);
  assert.deepEqual(game.board(), board);
  assert.equal(advance(90), "lost");
  dispose();
  assert.throws(state, GridpuzzleError);
});

test("0.1.0: the outcomes of a board with no move", () => {
  const board = [
    [1, 2],
    [2, 1],
  ];
  const game = onet.newGame("easy", { board });
  game.select(cell(0, 0));
  assert.equal(game.select(cell(1, 1)).outcome, "no_path");
  assertHas(game.hint(), { outcome: "position_lost", move: null });
  assertHas(onet.newGame("easy", { hints: 0 }).hint(), { outcome: "none_left", move: null });
  assert.equal(onet.newGame("easy", { board: [[1, -1, 1]], outside: false }).shuffle(), "failed");
  assert.equal(onet.newGame("easy", { board: [[1, -1, 1, 0]], outside: false }).shuffle(), "relocated");
});

test("0.1.0: the errors", () => {
  assert.ok(new ParseError("") instanceof GridpuzzleError && new GridpuzzleError("") instanceof Error);
  assert.throws(() => onet.newGame("brutal"), GridpuzzleError);
  assert.throws(() => onet.restore("rubbish"), ParseError);
  assert.deepEqual([new GridpuzzleError("").name, new ParseError("").name], ["GridpuzzleError", "ParseError"]);
});
