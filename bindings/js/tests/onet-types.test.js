// Fails when C++ has a field or an enumerator that the declarations lack, or the reverse.
import assert from "node:assert/strict";
import { test } from "node:test";
import { loadOnet } from "gridpuzzle";
import { assertDeclared } from "./declared.js";

const onet = await loadOnet();

test("the declarations have every member, option and enumerator, and no other", () => {
  assert.ok(Object.keys(onet.enums).length >= 7);
  const Game = onet.newGame("easy", { seed: 1 });
  const Puzzle = onet.generate(2, 2, 1);
  const RatedPuzzle = onet.generate(2, 2, 1, { band: {} });
  const Board = Puzzle.board;
  const [State, Hint] = [Game.state(), Game.hint()];
  const samples = {
    ...{ Onet: onet, Game, Puzzle, Board, State, Hint, Settings: Game.settings, Rules: Board.rules },
    ...{ Diagnosis: onet.diagnose(Board), RatedPuzzle, Rating: RatedPuzzle.rating },
    ...{ Mechanics: Game.mechanics(), Scoring: Game.settings.scoring, AidsUsed: State.aidsUsed },
    ...{
      Selection: Game.select(Hint.move.a),
      Solution: onet.solve(Board),
      PackLevel: onet.makePack(1, { seed: 1 })[0],
    },
  };
  const board = onet.newBoard([[1, 1]]);
  const calls = {
    Options: (options) => onet.newGame("easy", options),
    RestoreOptions: (options) => onet.restore(Game.save(), options),
    BoardOptions: (options) => onet.newBoard([[1, 1]], options),
    FillOptions: (options) => onet.generate(2, 2, 1, options),
    Band: (band) => onet.generate(2, 2, 1, { band }),
    SteerOptions: (options) => onet.steer(board, 1, 1, options),
    Limits: (options) => onet.solve(board, options),
    PlayoutOptions: (options) => onet.rate(board, options),
    SvgOptions: (options) => board.toSvg(options),
  };
  assertDeclared("onet-types.d.ts", { enums: onet.enums, objects: samples, options: calls });
});
