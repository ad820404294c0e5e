// What stands on a board: tiles, which may be frozen, and walls and stones.
import type { Cell, Game } from "gridpuzzle";
import { element, icon } from "../../common/dom";
import { kindOf } from "../../common/kinds";
import { sameCell } from "./geometry";
import { makeTile } from "./shapes";

export interface Piece {
  cell: Cell;
  kind: number | "wall" | "stone";
  /** Follows it from cell to cell: a tile's number. Walls and stones have none, and go by their kind. */
  id: string;
  frozen: boolean;
}

export function piecesOf(game: Game): Piece[] {
  const [ids, { ice, stones }] = [game.tileIds(), game.mechanics()];
  return game.board().flatMap((tiles, row) =>
    tiles.flatMap((tile, col) => {
      const cell = { row, col };
      const isIn = (cells: Cell[]): boolean => cells.some((other) => sameCell(cell, other));
      const kind = tile > 0 ? tile : isIn(stones) ? "stone" : "wall";
      return tile === 0 ? [] : [{ cell, kind, id: String(tile > 0 ? ids[row]?.[col] : kind), frozen: isIn(ice) }];
    }),
  );
}

export function makePiece({ kind, id, frozen }: Piece): HTMLElement {
  const piece =
    typeof kind === "number" ? makeTile(kind) : element("span", kind, ...(kind === "stone" ? [icon("art-rock")] : []));
  piece.dataset.id = id;
  piece.classList.toggle("frozen", frozen);
  return piece;
}

/** What a screen reader calls an element that `makePiece` made. */
export function nameOf({ dataset, classList }: HTMLElement): string {
  if (!dataset.kind) return dataset.id ?? "";
  return `${classList.contains("frozen") ? "frozen " : ""}${kindOf(Number(dataset.kind)).name}`;
}
