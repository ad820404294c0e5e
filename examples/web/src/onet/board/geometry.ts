// Where cells and links lie on the screen. Lengths are in cells, which CSS knows as em.
import type { Cell } from "gridpuzzle";

export interface Point {
  x: number;
  y: number;
}

export class Geometry {
  /**
   * A turned board shows its rows as columns. The rim is the tray's border, along which links outside the board run.
   * It is narrower than a cell, to spare small screens.
   */
  constructor(
    readonly rows: number,
    readonly cols: number,
    readonly turned = false,
    readonly rim = 0.4,
  ) {}

  get across(): number {
    return this.turned ? this.rows : this.cols;
  }

  get down(): number {
    return this.turned ? this.cols : this.rows;
  }

  /** The largest cell, in whole pixels, with which the tray fits the space. */
  cellSize(width: number, height: number): number {
    return Math.floor(Math.min(width / (this.across + 2 * this.rim), height / (this.down + 2 * this.rim)));
  }

  /** The middle of a cell, or of the rim for a corner on the ring. */
  centre({ row, col }: Cell): Point {
    const along = (index: number, count: number): number => clamp(index + 0.5, -this.rim / 2, count + this.rim / 2);
    const [x, y] = [along(col, this.cols), along(row, this.rows)];
    return this.turned ? { x: y, y: x } : { x, y };
  }

  /** A cell's row and column as the player sees them. */
  seen({ row, col }: Cell): Cell {
    return this.turned ? { row: col, col: row } : { row, col };
  }

  /** The cell that lies so far right and down on the screen, stopping at the edges. */
  step({ row, col }: Cell, { x, y }: Point): Cell {
    const [rows, cols] = this.turned ? [x, y] : [y, x];
    return { row: clamp(row + rows, 0, this.rows - 1), col: clamp(col + cols, 0, this.cols - 1) };
  }
}

const clamp = (value: number, low: number, high: number): number => Math.min(Math.max(value, low), high);

export const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

export const sameCell = (a: Cell, b: Cell | null | undefined): boolean => a.row === b?.row && a.col === b.col;

/** Points spread evenly along each leg of a line, about `gap` apart. */
export function pointsAlong(corners: Point[], gap: number): Point[] {
  return corners.slice(1).flatMap((to, index) => {
    const from = corners[index] ?? to;
    const length = Math.ceil(distance(from, to) / gap);
    return Array.from({ length }, (_, step) => ({
      x: from.x + ((to.x - from.x) * step) / length,
      y: from.y + ((to.y - from.y) * step) / length,
    }));
  });
}
