// Whatever takes a board takes its rules and mechanics with it. An option that is given overrides them.
import assert from "node:assert/strict";
import { test } from "node:test";
import { loadOnet } from "gridpuzzle";

const onet = await loadOnet();
const cell = (row, col) => ({ row, col });
const seed = 7;
const layout = [
  [1, 1, -1, 1, 1],
  [1, 1, 1, 1, 1],
  [1, 1, 1, 1, 1],
  [1, 1, 1, 1, -1],
];

/** Between them, every rule and every mechanic differs from its default. */
const setups = [
  { maxTurns: 3, outside: false, gravity: "down", mechanics: { ice: [cell(2, 2)], stones: [cell(0, 2)] } },
  { mechanics: { gravityCycle: ["down", "left"], neighboursMatch: false } },
  { maxTurns: 3, mechanics: { regions: [{ first: cell(0, 0), last: cell(3, 1), gravity: "up" }] } },
];
const deals = setups.map((setup) => onet.fill(layout, 3, { ...setup, seed }));

const termsOf = (board) => ({ ...board.rules, mechanics: board.mechanics() });
const packed = (level) => onet.newGame(onet.readPack(onet.writePack([level]))[0]).position();
const asLevel = ({ mechanics, ...rules }) => ({ rules, mechanics });

/** Every way from a board to another, keyed by the call that it goes through. */
const ways = {
  "newGame of a board": ({ board }, options) => onet.newGame(board, options).position(),
  "newGame of a deal": (deal, options) => onet.newGame({ ...deal, solution: [] }, options).position(),
  "newGame of a pack's level": ({ board }, options) =>
    onet.newGame(onet.readPack(onet.writePack([board]))[0], options).position(),
  "newGame with { board }": ({ board }, options) => onet.newGame("hard", { ...options, board }).position(),
  "newGame with { layout }": ({ board }, options) =>
    onet.newGame("easy", { ...options, seed, layout: board }).position(),
  "restore of a game": ({ board }, options) => onet.restore(onet.newGame(board, options).save()).position(),
  "newBoard of a board": ({ board }, options) => onet.newBoard(board, options),
  "newBoard of a copy": ({ board }, options) => onet.newBoard(board.copy(), options),
  "fill of a board": ({ board }, options) => onet.fill(board, 3, { ...options, seed }).board,
  "fill with a band": ({ board }, options) => onet.fill(board, 3, { ...options, seed, band: { playouts: 1 } }).board,
  "steer of a board": ({ board }, options) => {
    const { effort } = onet.rate(onet.fill(board, 3, { ...options, seed }).board, { seed }); // one within easy reach
    return onet.steer(board, 3, effort, { ...options, seed, closest: true }).board;
  },
  "writePack of a level": ({ board }, options = {}) => packed({ board, ...asLevel(options) }),
};

for (const [name, way] of Object.entries(ways)) {
  test(`${name} keeps its rules and mechanics, but for those that are given`, () => {
    for (const deal of deals) {
      const own = termsOf(deal.board);
      assert.deepEqual(termsOf(way(deal)), own);
      assert.deepEqual(termsOf(way(deal, { maxTurns: undefined, mechanics: {} })), own);
      // These are the defaults, so only being given sets them apart.
      const given = { maxTurns: 2, outside: true, mechanics: { ice: [], neighboursMatch: true } };
      const expected = { ...own, ...given, mechanics: { ...own.mechanics, ...given.mechanics } };
      assert.deepEqual(termsOf(way(deal, given)), expected);
    }
  });
}

test("these tests cover every function that takes a board", () => {
  const covered = [...Object.keys(ways).map((name) => name.split(" ")[0]), "solve", "diagnose", "rate", "findPath"];
  const others = Object.keys(onet).filter((name) => typeof onet[name] === "function" && !covered.includes(name));
  assert.deepEqual(others.sort(), ["generate", "makePack", "noteOf", "readPack"]);
});

test("a board as a layout deals what its tiles, rules and mechanics deal", () => {
  for (const { board, solution } of deals) {
    const again = onet.fill(board, 3, { seed });
    assert.deepEqual([again.board.tiles(), again.solution], [board.tiles(), solution]);
    assert.deepEqual(onet.newGame("easy", { layout: board, kinds: 3, seed }).board(), board.tiles());
  }
});

test("a board in mid-play is taken as it is now", () => {
  for (const { board, solution } of deals) {
    const played = board.copy();
    played.play(solution[0].a, solution[0].b);
    const game = onet.newGame(played);
    assert.deepEqual([game.board(), game.mechanics()], [played.tiles(), played.mechanics()]);
    for (const { a, b } of solution.slice(1)) game.play(a, b);
    assert.equal(game.state().status, "won");
  }
});

test("solve, diagnose and rate see the ice, also in a game's position", () => {
  const iced = onet.newBoard([[1, 1]], { mechanics: { ice: [cell(0, 0)] } });
  const judged = (board) => [onet.solve(board).verdict, onet.diagnose(board).verdict, onet.rate(board).risk];
  for (const board of [iced, onet.newGame(iced).position()])
    assert.deepEqual(judged(board), ["unsolvable", "unsolvable", 1]);
  assert.deepEqual(judged(onet.newBoard(iced.tiles())), ["solvable", "solvable", 0]);
});

test("every path is found under the board's rules and mechanics", () => {
  const [a, b] = [cell(0, 0), cell(0, 1)];
  const board = onet.newBoard([[1, 1]], { outside: false, mechanics: { neighboursMatch: false } });
  const game = onet.newGame(board);
  for (const path of [board.path(a, b), onet.findPath(board, a, b), game.path(a, b), game.path(a, b, 9)])
    assert.equal(path, null);
  assert.equal(onet.findPath(board, a, b, { outside: true }).length, 4);
});

test("a deal's solution goes with it into a game and a pack", () => {
  for (const deal of deals) {
    const [level] = onet.readPack(onet.writePack([{ ...deal, name: "Mine", timeLimit: 30 }]));
    assert.deepEqual([level.name, level.timeLimit, level.solution], ["Mine", 30, deal.solution]);
    for (const game of [onet.newGame(deal), onet.newGame(level)]) {
      assert.deepEqual(termsOf(game.position()), termsOf(deal.board));
      assert.deepEqual(game.hintWithin({ maxNodes: 0 }), { outcome: "safe", move: deal.solution[0] });
    }
  }
});

test("a solution that no longer clears the board is refused, unless it is set aside", () => {
  const deal = onet.generate(6, 8, 6, { seed: 4, gravity: "up" });
  const [level] = onet.readPack(onet.writePack([deal]));
  for (const given of [deal, level]) {
    assert.throws(() => onet.newGame(given, { gravity: "down" }), /solution/);
    assert.equal(onet.newGame(given, { gravity: "down", solution: [] }).settings.gravity, "down");
    assert.equal(onet.newGame(given, { maxTurns: 3 }).settings.maxTurns, 3);
  }
  assert.throws(() => onet.writePack([{ ...deal, rules: { gravity: "down" } }]), /solution of levels\[0\]/);
  deal.board.play(deal.solution[0].a, deal.solution[0].b);
  assert.throws(() => onet.newGame(deal), /solution/);
  assert.throws(() => onet.writePack([deal]), /solution of levels\[0\]/);
});

test("tiles among the options replace a deal's tiles and solution, and rows keep its rules", () => {
  const deal = onet.generate(4, 4, 4, { seed, gravity: "up" });
  for (const options of [{ board: [[1, 1]] }, { layout: [[5, 5]], kinds: 1 }]) {
    const game = onet.newGame(deal, options);
    assert.deepEqual([game.board(), game.settings.gravity], [[[1, 1]], "up"]);
  }
  assert.equal(onet.newGame(deal, { board: onet.newBoard([[1, 1]], { gravity: "left" }) }).settings.gravity, "left");
  assert.throws(() => onet.newGame("easy", { board: deal.board, layout: deal.board }), /both a layout and a board/);
});

test("a gravity that conflicts with the board's mechanics is refused, and so is a disposed board", () => {
  const gone = deals[1].board.copy();
  gone.dispose();
  for (const way of Object.values(ways)) {
    assert.throws(() => way(deals[1], { gravity: "up" }), /gravity/);
    assert.throws(() => way({ board: gone }), /disposed/);
  }
});
