// Fails when C++ has a field or an enumerator that the declarations lack, or the reverse.
import assert from "node:assert/strict";
import { test } from "node:test";
import { loadOnet } from "gridpuzzle";
import { declarationsIn } from "./declared.js";

const onet = await loadOnet();
const declared = declarationsIn("onet-types.d.ts");

test("each enum is declared with the values that it has", () => {
  assert.ok(Object.keys(onet.enums).length >= 7);
  for (const [name, values] of Object.entries(onet.enums)) assert.deepEqual(declared(name), [...values].sort(), name);
});

test("each object is declared with the members that it has", () => {
  const Game = onet.newGame("easy", { seed: 1 });
  const Puzzle = onet.generate(2, 2, 1);
  const Board = Puzzle.board;
  const [State, Hint] = [Game.state(), Game.hint()];
  const samples = {
    ...{ Onet: onet, Game, Puzzle, Board, State, Hint, Settings: Game.settings, Rules: Board.rules },
    Diagnosis: onet.diagnose(Board),
    ...{ Mechanics: Game.mechanics(), Scoring: Game.settings.scoring, AidsUsed: State.aidsUsed },
    ...{
      Selection: Game.select(Hint.move.a),
      Solution: onet.solve(Board),
      PackLevel: onet.makePack(1, { seed: 1 })[0],
    },
  };
  for (const [name, sample] of Object.entries(samples))
    assert.deepEqual(declared(name), Object.keys(sample).sort(), name);
});

test("each set of options is declared as the engine lists it", () => {
  const board = onet.newBoard([[1, 1]]);
  const calls = {
    Options: (options) => onet.newGame("easy", options),
    BoardOptions: (options) => onet.newBoard([[1, 1]], options),
    DealOptions: (options) => onet.generate(2, 2, 1, options),
    Limits: (options) => onet.solve(board, options),
    PlayoutOptions: (options) => onet.rate(board, options),
    SvgOptions: (options) => board.toSvg(options),
  };
  for (const [name, call] of Object.entries(calls)) {
    const listsDeclared = ({ message }) =>
      message.split("one of ")[1].split(", ").sort().join() === declared(name).join();
    assert.throws(() => call({ unknown: 1 }), listsDeclared, name);
  }
});
