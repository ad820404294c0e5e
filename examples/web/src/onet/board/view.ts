// The board on the page. Cells are buttons that never move, and tiles slide between them.
//
// A tile joins its new cell at once and only appears to travel, so a click on it always means the tile that was seen.
import type { Cell, Game, Move, Shift, State } from "gridpuzzle";
import { byId, element, setAttribute } from "../../common/dom";
import { move } from "../../common/motion";
import { place } from "../../common/words";
import { nextGravity } from "../round";
import { distance, Geometry, type Point, sameCell } from "./geometry";
import { Stage } from "./stage";
import { makePiece, nameOf, type Piece, piecesOf } from "./pieces";
import { pin } from "./shapes";

interface Slot {
  cell: Cell;
  button: HTMLButtonElement;
}

const dealing = { duration: 260, easing: "cubic-bezier(0.3, 1.5, 0.6, 1)" };
const falling = { duration: 320, delay: 170, easing: "cubic-bezier(0.5, 0, 0.5, 1.2)" };
const swirling = { duration: 480, easing: "cubic-bezier(0.4, 0, 0.2, 1)" };

const tileIn = (slot: Slot): HTMLElement | null => slot.button.firstElementChild as HTMLElement | null;
const idIn = (slot: Slot): string | undefined => tileIn(slot)?.dataset.id;

export class BoardView {
  geometry = new Geometry(1, 1);
  readonly grid = byId("grid");
  private readonly tray = byId("board");
  private readonly stage = new Stage(() => this.fit());
  private state: State | undefined;
  private hint: Move | undefined;
  private slots: Slot[] = [];
  private mayTurn = false;

  get zoomed(): boolean {
    return this.stage.zoomed;
  }

  /** The point in the middle of the screen, if the board is zoomed. */
  get centre(): Point | undefined {
    return this.stage.centre;
  }

  set centre(point: Point) {
    this.stage.centre = point;
  }

  /** Brings both tiles of a hint into view. A zoomed board shrinks as far as that takes, until the hint has gone. */
  reveal(hint: Move): void {
    this.hint = hint;
    this.fit();
    const [a, b] = [this.geometry.centre(hint.a), this.geometry.centre(hint.b)];
    this.centre = { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 };
  }

  /** Lays out a game's tiles afresh. */
  open(game: Game): void {
    const { rows, cols } = game.settings;
    this.geometry = new Geometry(rows, cols);
    this.mayTurn = nextGravity(game) === "none"; // turning would change which way is down
    this.slots = game.board().flatMap((tiles, row) => tiles.map((_, col) => makeSlot({ row, col })));
    for (const piece of piecesOf(game)) this.button(piece.cell).append(makePiece(piece));
    this.state = this.hint = undefined;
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
    const piece = tileIn(this.slot(cell));
    return piece ? nameOf(piece) : "empty";
  }

  /** A cell's row and column in words, as they are on the screen. */
  placeOf(cell: Cell): string {
    return place(this.geometry.seen(cell));
  }

  /** Brings the labels, the selection and the hint up to date. */
  mark(state: State, hint: Move | undefined): void {
    const { status, selected } = (this.state = state);
    const resizes = Boolean(hint) !== Boolean(this.hint);
    this.hint = hint;
    if (resizes && this.zoomed) this.fit();
    this.tray.dataset.status = status;
    for (const { cell, button } of this.slots) {
      const hinted = sameCell(cell, hint?.a) || sameCell(cell, hint?.b);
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

  /** Shows the game's pieces after a shuffle or an undo. Each travels from where it was, or comes back if it had left. */
  rearrange(game: Game, delay = 0): void {
    const leaving = new Set(this.slots);
    const stays = ({ cell, id }: Piece): boolean => idIn(this.slot(cell)) === id && leaving.delete(this.slot(cell));
    const shifts: Shift[] = [];
    const returning: Piece[] = [];
    for (const piece of piecesOf(game).filter((one) => !stays(one))) {
      // Stones have no numbers, so the nearest one comes.
      const gap = ({ cell }: Slot): number => distance(this.geometry.centre(cell), this.geometry.centre(piece.cell));
      const [source] = [...leaving].filter((slot) => idIn(slot) === piece.id).sort((a, b) => gap(a) - gap(b));
      if (source && leaving.delete(source)) shifts.push({ from: source.cell, to: piece.cell });
      else returning.push(piece);
    }
    for (const { cell } of leaving) this.remove(cell);
    this.slide(shifts, { ...swirling, delay });
    for (const piece of returning) {
      const tile = this.button(piece.cell).appendChild(makePiece(piece));
      move(tile, { opacity: [0, 1, 1], scale: [0.5, 1.12, 1] }, { duration: 300, easing: "ease-out" });
    }
  }

  /** Puts ice on these cells and takes it off all others. Gives those that have thawed. */
  freeze(ice: Cell[]): Cell[] {
    const thawed: Cell[] = [];
    for (const slot of this.slots) {
      const classes = tileIn(slot)?.classList;
      const frozen = ice.some((cell) => sameCell(cell, slot.cell));
      if (!frozen && classes?.contains("frozen")) thawed.push(slot.cell);
      classes?.toggle("frozen", frozen);
    }
    return thawed;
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
    this.geometry = this.stage.fit(rows, cols, this.mayTurn, this.hint);
    for (const { cell, button } of this.slots) pin(button, this.geometry.centre(cell));
    if (this.geometry.turned !== turned) this.arrangeRows();
  }

  /** A screen reader gets the rows that are on the screen. */
  private arrangeRows(): void {
    const focused = this.cellOf(document.activeElement);
    const inRow = (row: number): Slot[] => this.slots.filter(({ cell }) => this.geometry.seen(cell).row === row);
    this.grid.replaceChildren(...Array.from({ length: this.geometry.down }, (_, row) => makeRow(inRow(row))));
    if (focused) this.button(focused).focus();
    if (this.state) this.mark(this.state, this.hint);
  }
}

function makeSlot(cell: Cell): Slot {
  const button = element("button", "cell");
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
