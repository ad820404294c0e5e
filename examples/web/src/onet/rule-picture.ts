// The rule as tiny boards. The library finds each link, so the picture cannot disagree with the game.
import type { Onet } from "gridpuzzle";
import { Geometry } from "./board/geometry";
import { makeBeam, makeDetour, makeTile, pin } from "./board/shapes";
import { element, icon } from "../shared/dom";
import { counted } from "../shared/words";

/** A digit is a tile of that kind, and # something in the way. */
const roundTheOutside = ["3#3", "###"];
const scenes = [["###", "1.1", "###"], ["..2", ".##", "2##"], roundTheOutside, ["5.#", "#..", "##5"]];

function drawScene(onet: Onet, scene: string[]): HTMLElement {
  const board = scene.map((line) => [...line].map((mark) => (mark === "#" ? -1 : Number(mark) || 0)));
  const geometry = new Geometry(scene.length, 3, false, 1);
  const cells = board.flatMap((tiles, row) => tiles.map((tile, col) => ({ row, col, tile })));
  const [a, b] = cells.filter(({ tile }) => tile > 0);
  const outside = scene === roundTheOutside;
  const game = onet.newGame("easy", { board, outside });
  const path = a && b && game.path(a, b, cells.length);
  if (!path) throw new Error(`the scene ${scene.join("/")} has no link`);
  const allowed = game.moves().length > 0;
  game.dispose();

  const corners = path.map((cell) => geometry.centre(cell));
  const link = allowed ? makeBeam(geometry, corners, a.tile) : makeDetour(geometry, corners, game.settings.maxTurns);
  const pieces = cells
    .filter(({ tile }) => tile !== 0)
    .map((cell) => {
      const piece = cell.tile > 0 ? element("span", "piece", makeTile(cell.tile)) : element("span", "obstacle");
      return pin(piece, geometry.centre(cell));
    });
  const miniature = element("div", "miniature", link, ...pieces);
  miniature.style.height = `${scene.length}em`;
  const turns = path.length - 2;
  const verdict = icon(allowed ? "ui-check-bold" : "ui-x-bold");
  return element(
    "div",
    allowed ? "scene" : "scene forbidden",
    miniature,
    element("span", "verdict", verdict, turns ? counted(turns, "turn") : "Straight"),
  );
}

export function drawRule(onet: Onet): HTMLElement[] {
  return scenes.map((scene) => drawScene(onet, scene));
}
