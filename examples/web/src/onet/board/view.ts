// The board on the page. Cells are buttons that never move, and tiles slide between them.
//
// A tile joins its new cell at once and only appears to travel, so a click on it always means the tile that was seen.
import type { Cell, Game, Shift, State, Tiles } from "gridpuzzle";
import { byId, element, setAttribute } from "../../shared/dom";
import { kindOf } from "../../shared/kinds";
import { move } from "../../shared/motion";
import { place } from "../../shared/words";
import { distance, Geometry, type Point, sameCell } from "./geometry";
import { Stage } from "./stage";
import { makeTile, pin } from "./shapes";

interface Slot {
  cell: Cell;
  button: HTMLButtonElement;
}

const dealing = { duration: 260, easing: "cubic-bezier(0.3, 1.5, 0.6, 1)" };
const falling = { duration: 320, delay: 170, easing: "cubic-bezier(0.5, 0, 0.5, 1.2)" };
const swirling = { duration: 480, easing: "cubic-bezier(0.4, 0, 0.2, 1)" };

const tileIn = (slot: Slot): HTMLElement | null => slot.button.firstElementChild as HTMLElement | null;
const kindIn = (slot: Slot): number => Number(tileIn(slot)?.dataset.kind ?? 0);
const kindAt = (tiles: Tiles, { row, col }: Cell): number => tiles[row]?.[col] ?? 0;

export class BoardView {
  geometry = new Geometry(1, 1);
  readonly grid = byId("grid");
  private readonly tray = byId("board");
  private readonly stage = new Stage(() => this.fit());
  private state: State | undefined;
  private slots: Slot[] = [];
  private mayTurn = false;

  get zoomed(): boolean {
    return this.stage.zoomed;
  }

  /** Lays out a game's tiles afresh. */
  open(game: Game): void {
    const { rows, cols, gravity } = game.settings;
    this.geometry = new Geometry(rows, cols);
    this.mayTurn = gravity === "none"; // turning would change which way is down
    this.slots = game.board().flatMap((kinds, row) => kinds.map((kind, col) => makeSlot({ row, col }, kind)));
    this.state = undefined;
    this.arrangeRows();
    this.fit();
    for (const [index, row] of [...this.grid.children].entries())
      move(row, { opacity: [0, 1], translate: ["0 -0.35em", "0 0"] }, { ...dealing, delay: 28 * index });
  }

  button(cell: Cell): HTMLButtonElement {
    return this.slot(cell).button;
  }

  cellOf(target: EventTarget | null): Cell | undefined {
    return target instanceof Node ? this.slots.find(({ button }) => button.contains(target))?.cell : undefined;
  }

  nameAt(cell: Cell): string {
    const kind = kindIn(this.slot(cell));
    return kind ? kindOf(kind).name : "empty";
  }

  /** A cell's row and column in words, as they are on the screen. */
  placeOf(cell: Cell): string {
    return place(this.geometry.seen(cell));
  }

  /** Brings the labels, the selection and the hint up to date. */
  mark(state: State): void {
    const { status, selected, standingHint } = (this.state = state);
    this.tray.dataset.status = status;
    for (const { cell, button } of this.slots) {
      const hinted = sameCell(cell, standingHint?.move?.a) || sameCell(cell, standingHint?.move?.b);
      const name = status === "paused" ? "hidden" : this.nameAt(cell);
      setAttribute(button, "aria-label", `${name}, ${this.placeOf(cell)}${hinted ? ", hinted" : ""}`);
      setAttribute(button, "aria-selected", sameCell(cell, selected));
      button.classList.toggle("hinted", hinted);
    }
  }

  remove(cell: Cell): void {
    this.button(cell).replaceChildren();
  }

  fall(shifts: Shift[]): void {
    this.slide(shifts, falling);
  }

  /** Shows other tiles, after a shuffle or an undo. Each comes from the nearest cell that loses one of its kind. */
  rearrange(tiles: Tiles, delay = 0): void {
    const changed = this.slots.filter((slot) => kindIn(slot) !== kindAt(tiles, slot.cell));
    const spare = new Set(changed);
    const shifts: Shift[] = [];
    const returning: Slot[] = [];
    for (const slot of changed.filter(({ cell }) => kindAt(tiles, cell))) {
      const gap = ({ cell }: Slot): number => distance(this.geometry.centre(cell), this.geometry.centre(slot.cell));
      const alike = [...spare].filter((other) => kindIn(other) === kindAt(tiles, slot.cell));
      const [source] = alike.sort((a, b) => gap(a) - gap(b));
      if (source && spare.delete(source)) shifts.push({ from: source.cell, to: slot.cell });
      else returning.push(slot);
    }
    for (const { cell } of spare) this.remove(cell);
    this.slide(shifts, { ...swirling, delay });
    for (const { cell, button } of returning) {
      const tile = button.appendChild(makeTile(kindAt(tiles, cell)));
      move(tile, { opacity: [0, 1, 1], scale: [0.5, 1.12, 1] }, { duration: 300, easing: "ease-out" });
    }
  }

  shake(cell: Cell): void {
    const face = tileIn(this.slot(cell))?.firstElementChild;
    if (face) move(face, { translate: ["0", "-9%", "9%", "-6%", "4%", "0"] }, { duration: 340 });
  }

  /** Where a cell's tile is drawn now, which is short of the cell while it slides. */
  whereIs(cell: Cell): Point {
    const slot = this.slot(cell);
    const box = (tileIn(slot) ?? slot.button).getBoundingClientRect();
    const grid = this.grid.getBoundingClientRect();
    const size = grid.width / this.geometry.across;
    return { x: (box.x + box.width / 2 - grid.x) / size, y: (box.y + box.height / 2 - grid.y) / size };
  }

  private slide(shifts: Shift[], timing: KeyframeAnimationOptions): void {
    // All are measured before any moves, which costs one layout instead of one for each tile.
    const journeys = shifts.map(({ from, to }) => ({ tile: tileIn(this.slot(from)), start: this.whereIs(from), to }));
    for (const { tile, start, to } of journeys) {
      if (!tile) continue;
      const end = this.geometry.centre(to);
      this.button(to).append(tile);
      move(tile, { translate: [`${start.x - end.x}em ${start.y - end.y}em`, "0 0"] }, timing);
    }
  }

  private slot({ row, col }: Cell): Slot {
    const slot = this.slots[row * this.geometry.cols + col];
    if (!slot) throw new RangeError(`${place({ row, col })} is off the board`);
    return slot;
  }

  private fit(): void {
    const { rows, cols, turned } = this.geometry;
    this.geometry = this.stage.fit(rows, cols, this.mayTurn);
    for (const { cell, button } of this.slots) pin(button, this.geometry.centre(cell));
    if (this.geometry.turned !== turned) this.arrangeRows();
  }

  /** A screen reader gets the rows that are on the screen. */
  private arrangeRows(): void {
    const focused = this.cellOf(document.activeElement);
    const inRow = (row: number): Slot[] => this.slots.filter(({ cell }) => this.geometry.seen(cell).row === row);
    this.grid.replaceChildren(...Array.from({ length: this.geometry.down }, (_, row) => makeRow(inRow(row))));
    if (focused) this.button(focused).focus();
    if (this.state) this.mark(this.state);
  }
}

function makeSlot(cell: Cell, kind: number): Slot {
  const button = element("button", "cell", ...(kind ? [makeTile(kind)] : []));
  button.setAttribute("role", "gridcell");
  button.dataset.cell = `${cell.row},${cell.col}`;
  button.tabIndex = -1;
  return { cell, button };
}

function makeRow(slots: Slot[]): HTMLElement {
  const row = element("div", "", ...slots.map(({ button }) => button));
  row.setAttribute("role", "row");
  return row;
}
