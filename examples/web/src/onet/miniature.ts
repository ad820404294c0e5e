// Tiny boards that show a rule. The library plays each of them, so a picture cannot disagree with the game.
import type { Cell, Game, Gravity, Move, Onet } from "gridpuzzle";
import { element, icon } from "../common/dom";
import { Geometry } from "./board/geometry";
import { makePiece, piecesOf } from "./board/pieces";
import { makeBeam, makeDetour, pin } from "./board/shapes";

export interface Scene {
  /** A digit is a tile of that kind, # a wall and o a stone. The scene is about the pair of the lowest kind. */
  rows: string[];
  gravity?: Gravity;
  ice?: Cell[];
  outside?: boolean;
}

function setUp(
  onet: Onet,
  { rows, gravity, ice = [], outside = false }: Scene,
): { game: Game; pair: Move; kind: number } {
  const board = rows.map((line) => [...line].map((mark) => (mark === "." ? 0 : Number(mark) || -1)));
  const cellsOf = (wanted: string): Cell[] =>
    rows.flatMap((line, row) => [...line].flatMap((mark, col) => (mark === wanted ? [{ row, col }] : [])));
  const kind = Math.min(...board.flat().filter((tile) => tile > 0));
  const [a, b] = cellsOf(String(kind));
  if (!a || !b) throw new Error(`the scene ${rows.join("/")} has no pair`);
  const game = onet.newGame("easy", { seed: 4, board, gravity, outside, mechanics: { ice, stones: cellsOf("o") } });
  return { game, pair: { a, b }, kind };
}

const geometryOf = ({ settings }: Game): Geometry => new Geometry(settings.rows, settings.cols, false, 1);

function draw(game: Game, ...beneath: Element[]): HTMLElement {
  const geometry = geometryOf(game);
  const pieces = piecesOf(game).map((piece) =>
    pin(element("span", "piece", makePiece(piece)), geometry.centre(piece.cell)),
  );
  const miniature = element("div", "miniature", ...beneath, ...pieces);
  Object.assign(miniature.style, { width: `${geometry.across}em`, height: `${geometry.down}em` });
  return miniature;
}

/** The scene with its pair's best line, allowed or not. */
export function drawLink(onet: Onet, scene: Scene): { picture: HTMLElement; turns: number; allowed: boolean } {
  const { game, pair, kind } = setUp(onet, scene);
  const { rows, cols, maxTurns } = game.settings;
  const path = game.path(pair.a, pair.b, rows * cols);
  if (!path) throw new Error(`the scene ${scene.rows.join("/")} has no link`);
  const allowed = game.path(pair.a, pair.b) !== null;
  const geometry = geometryOf(game);
  const corners = path.map((cell) => geometry.centre(cell));
  const picture = draw(game, allowed ? makeBeam(geometry, corners, kind) : makeDetour(geometry, corners, maxTurns));
  game.dispose();
  return { picture, turns: path.length - 2, allowed };
}

/** The scene before its pair leaves, and after. */
export function drawMove(onet: Onet, scene: Scene): Element[] {
  const { game, pair } = setUp(onet, scene);
  game.select(pair.a);
  const { outcome, reshuffle } = game.select(pair.b);
  if (outcome !== "cleared" || reshuffle) throw new Error(`the scene ${scene.rows.join("/")} shows no plain move`);
  const after = draw(game);
  game.dispose();
  return [drawLink(onet, scene).picture, icon("ui-arrow-right-bold"), after];
}

/** The scene before a shuffle, and after. */
export function drawShuffle(onet: Onet, scene: Scene): Element[] {
  const { game } = setUp(onet, scene);
  const before = draw(game);
  if (game.shuffle() !== "shuffled") throw new Error(`the scene ${scene.rows.join("/")} shows no plain shuffle`);
  const after = draw(game);
  game.dispose();
  return [before, icon("ui-shuffle-bold"), after];
}
