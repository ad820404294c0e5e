// The memory game: its seeds, its saves, its players and its declarations.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { GridpuzzleError as OnetsError } from "gridpuzzle";
import { GridpuzzleError, loadMemory, ParseError } from "gridpuzzle/memory";
import { assertDeclared } from "./declared.js";

const memory = await loadMemory();
const cell = (row, col) => ({ row, col });
const rowsOf = (...rows) => rows.map((row) => [...row]);

function piecesOf(game) {
  const holes = game.view().hole.flat();
  return game
    .letters()
    .flat()
    .map((letter, place) => (holes[place] ? "#" : letter))
    .join("");
}

/** C++'s golden tests deal several games from one generator. This is its state after so many draws. */
const later = (seed, draws) => BigInt.asUintN(64, seed + draws * 0x9e3779b97f4a7c15n);

test("a seed deals what it deals in C++", () => {
  const deck = [["A", "a"], ["B", "b"], ["C", "c"], ["D", "d"], "E"];
  const deals = {
    ABDABDCC: { seed: 1, rows: 2, cols: 4 },
    "ACAA#BCAB": { seed: 7, rows: 3, cols: 3, letters: "ABC", holes: [cell(1, 1)] },
    "#AABAC": { seed: later(7n, 7n), rows: 2, cols: 3, letters: ["A", "B", "C"], deal: "random", holes: [cell(0, 0)] },
    "ACEBacbDdE##": { seed: later(7n, 12n), deck },
    EEDd: { seed: 7, rows: 2, cols: 2, deck },
  };
  for (const [pieces, options] of Object.entries(deals)) assert.equal(piecesOf(memory.newGame(options)), pieces);
  const fresh = memory.newGame();
  assert.equal(memory.newGame({ seed: fresh.seed }).save(), fresh.save());
});

test("a seed plays what it plays in C++", () => {
  function resultOf(trials, ...capacities) {
    const computers = capacities.map((capacity, seat) => ({ seat, capacity }));
    const board = { rows: 6, cols: 6, letters: "ABCDEFGHIJKLMNOPQR" };
    const game = memory.newGame({ ...board, seed: 7, trials, players: computers.length, computers });
    while (game.computerToMove()) game.playComputer();
    return `${game.view().pairs.join(" ")} in ${game.view().moves}`;
  }
  assert.equal(resultOf(null, undefined, undefined), "7 11 in 41");
  assert.equal(resultOf(4, 6, undefined), "0 18 in 39");
  assert.equal(resultOf(null, 6, undefined, undefined), "2 3 13 in 29");
  const { wins, meanMoves, seed } = memory.simulate(100, { seed: 1, capacity: 3 });
  assert.deepEqual([wins, meanMoves, seed], [89, 61.32, 1n]);
});

test("each flip says what it did, and the view shows no hidden letter", () => {
  const game = memory.layOut(rowsOf("XYXY"), { trials: 2, players: 2 });
  const outcomes = (...cols) => cols.map((col) => game.flip(cell(0, col)).outcome);
  assert.deepEqual(outcomes(0, 0, 4), ["turned", "already_face_up", "off_board"]);
  assert.deepEqual(game.view().faceUp, { cell: cell(0, 0), letter: "X" });
  assert.doesNotMatch(JSON.stringify(game.view()), /Y/);

  const flip = game.flip(cell(0, 1));
  assert.equal(game.describe(flip), "(1, 1) is X and (1, 2) is Y: no match. Each loses a trial.");
  assert.match(game.draw(flip), /\[X\] ?\[Y\]/);
  assert.match(game.toSvg(flip), />Y</);
  assert.doesNotMatch(game.draw() + game.toSvg(), /\[Y\]|>Y</);
  assert.deepEqual([game.view().trialsLeft, game.view().turn], [[[1, 1, 2, 2]], 1]);

  assert.deepEqual(outcomes(0, 2, 2, 1, 3, 3), ["turned", "match", "already_removed", "turned", "match", "game_over"]);
  assert.deepEqual([game.view().status, game.view().pairs, game.view().leaders], ["won", [0, 2], [1]]);
  assert.match(game.describe(), /^Player 2 wins/);
  assert.match(game.rules(), /most pairs win/);
});

test("letters are whole characters, decks pair two faces, and trials may have no limit", () => {
  const flags = memory.newGame({ rows: 1, cols: 4, letters: "🇯🇵👍🏽", trials: null });
  assert.deepEqual(new Set(flags.letters()[0]), new Set(["🇯🇵", "👍🏽"]));
  assert.deepEqual([flags.view().limitsTrials, flags.view().trialsLeft], [false, [Array(4).fill(Infinity)]]);
  const words = memory.newGame({ rows: 1, cols: 4, deck: [["ice", "Eis"], "Taxi"] });
  assert.deepEqual(words.letters()[0].sort(), ["Eis", "Taxi", "Taxi", "ice"]);
  assert.deepEqual([words.matches("Eis", "ice"), words.matches("Eis", "Taxi")], [true, false]);
});

test("a game is restored after any flip, and plays on alike", () => {
  const game = memory.newGame({ seed: 3, rows: 3, cols: 5, players: 3, holes: [cell(1, 2)] });
  const player = memory.newPlayer(game, { seed: 3, capacity: 2 });
  while (game.view().status === "playing") {
    const restored = memory.restore(game.save());
    assert.deepEqual(restored.view(), game.view());
    const flip = game.flip(player.choose(game));
    player.observe(flip);
    assert.deepEqual(restored.flip(flip.cell), flip);
    assert.equal(restored.save(), game.save());
  }
  assert.ok(game.view().moves >= 7);
});

test("C++'s save opens in mid-turn, takes computers, and is written back as it was", () => {
  const text = readFileSync(new URL("../../../tests/data/saves/memory-version-1.txt", import.meta.url), "utf8");
  const game = memory.restore(text.replaceAll("\n", "\r\n"), { computers: [{ seat: 1 }] });
  assert.equal(game.save(), text);
  assert.deepEqual(game.view().faceUp, { cell: cell(1, 2), letter: "🇯🇵" });
  assert.deepEqual(game.view().deck[0], ["ice cream", "Eis"]);
  assert.deepEqual([game.seed, game.isComputer(0), game.isComputer(1)], [null, false, true]);
  assert.ok(game.playComputer().second);
  for (const damaged of ["", text.slice(0, -20), text.replace("moves 2", "moves 3")])
    assert.throws(() => memory.restore(damaged), ParseError);
});

test("a simulation stops at its timeout, and best play is exact", () => {
  assert.ok(memory.simulate(2 ** 31 - 1, { timeout: 0 }).games < 1000);
  assert.ok(Math.abs(memory.expectedMoves(2) - 8 / 3) < 1e-12);
});

test("a mistake says what was given and what is allowed", () => {
  assert.equal(GridpuzzleError, OnetsError);
  const refusals = [
    [{ rows: 1.5 }, /rows is 1.5, but must be a whole number/],
    [{ trials: 0 }, /at least 1 trial/],
    [{ deal: "fair" }, /choose paired or random/],
    [{ letters: [1, 2] }, /letters\[0\] is 1, but must be a string/],
    [{ deck: [["a", "b", "c"]] }, /deck\[0\] is an array, but must be a string, or an array of two/],
    [{ deck: ["a", "b"], letters: "ab" }, /letters is "ab", but must be left out/],
    [{ deck: ["a", "b"], deal: "random" }, /deal is "random", but must be "paired"/],
    [{ computers: [{ seat: 1 }] }, /no seat 1/],
    [{ rows: 2000, cols: 2000 }, /too large/],
  ];
  for (const [options, message] of refusals)
    assert.throws(() => memory.newGame(options), { name: "GridpuzzleError", message });
  const game = memory.newGame();
  assert.throws(() => game.playComputer(), /not a computer/);
  game.dispose();
  assert.throws(() => game.view(), /disposed of/);
});

test("the declarations have every member, option and enumerator, and no other", () => {
  const Game = memory.newGame();
  const Flip = Game.flip(cell(0, 0));
  assertDeclared("memory-types.d.ts", {
    enums: memory.enums,
    objects: {
      ...{ Memory: memory, Game, View: Game.view(), Flip, Piece: Flip.first },
      ...{ Player: memory.newPlayer(Game), Simulation: memory.simulate(1) },
    },
    options: {
      Options: (options) => memory.newGame(options),
      Computer: (options) => memory.newGame({ computers: [options] }),
      LayoutOptions: (options) => memory.layOut([["A", "A"]], options),
      Seating: (options) => memory.restore(Game.save(), options),
      PlayerOptions: (options) => memory.newPlayer(Game, options),
      SimulationOptions: (options) => memory.simulate(1, options),
    },
  });
});
