// A board of buttons that fills its stage, for the mouse, touches, keys and screen readers.
import type { Cell } from "gridpuzzle";
import { element } from "./dom";
import { cursorSteps, shortcutOf } from "./keys";

const clamp = (place: number, count: number): number => Math.max(0, Math.min(place, count - 1));

export class Tray {
  private buttons: HTMLButtonElement[][] = [];
  /** The one cell that Tab stops at. */
  private cursor: Cell = { row: 0, col: 0 };

  constructor(
    private readonly grid: HTMLElement,
    private readonly onPick: (cell: Cell) => void,
  ) {
    document.addEventListener("keydown", (event) => {
      const step = cursorSteps[shortcutOf(event) ?? ""];
      if (!step || !grid.checkVisibility() || document.querySelector("dialog[open]")) return;
      event.preventDefault();
      // From outside the board, the first such key only enters it.
      const { x, y } = grid.contains(document.activeElement) ? step : { x: 0, y: 0 };
      const [rows, cols] = [this.buttons.length, this.buttons[0]?.length ?? 0];
      this.moveCursor({ row: clamp(this.cursor.row + y, rows), col: clamp(this.cursor.col + x, cols) });
    });
  }

  /** Lays out a new board, with the focus on its first cell. `fill` gives each button its content. */
  open(rows: number, cols: number, fill: (cell: Cell) => Node[]): void {
    this.buttons = Array.from({ length: rows }, (_, row) =>
      Array.from({ length: cols }, (_, col) => this.makeButton({ row, col }, fill({ row, col }))),
    );
    this.grid.style.cssText = `--rows: ${rows}; --cols: ${cols}`;
    this.grid.replaceChildren(...this.buttons.map((row) => Object.assign(element("div", "", ...row), { role: "row" })));
    this.cursor = { row: 0, col: 0 };
    this.moveCursor(this.cursor);
  }

  forEach(visit: (button: HTMLButtonElement, cell: Cell) => void): void {
    for (const [row, buttons] of this.buttons.entries())
      for (const [col, button] of buttons.entries()) visit(button, { row, col });
  }

  private makeButton(cell: Cell, content: Node[]): HTMLButtonElement {
    const button = Object.assign(element("button", "cell", ...content), { role: "gridcell", tabIndex: -1 });
    button.addEventListener("click", () => {
      this.moveCursor(cell);
      this.onPick(cell);
    });
    return button;
  }

  private moveCursor(cell: Cell): void {
    this.buttons[this.cursor.row]?.[this.cursor.col]?.setAttribute("tabindex", "-1");
    this.cursor = cell;
    const button = this.buttons[cell.row]?.[cell.col];
    button?.setAttribute("tabindex", "0");
    button?.focus();
  }
}
