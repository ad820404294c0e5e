// Turns the mouse, touches and keys into picked cells.
import type { Cell } from "gridpuzzle";
import { cursorSteps } from "../../common/keys";
import type { BoardView } from "./view";

export class BoardInput {
  /** The one cell that Tab stops at. */
  private cursor: Cell = { row: 0, col: 0 };

  constructor(
    private readonly view: BoardView,
    onPick: (cell: Cell) => void,
  ) {
    const pick = (event: Event): void => {
      const cell = view.cellOf(event.target);
      if (!cell) return;
      this.moveCursor(cell);
      onPick(cell);
    };

    // A press picks at once, without waiting for its click. Keys and screen readers may send the click alone.
    // On a zoomed board a press may begin a drag, so there only the click counts.
    let pressed: Cell | undefined;
    view.grid.addEventListener("pointerdown", (event) => {
      pressed = event.button === 0 && !view.zoomed ? view.cellOf(event.target) : undefined;
      if (pressed) pick(event);
    });
    view.grid.addEventListener("click", (event) => {
      if (pressed !== view.cellOf(event.target) && (event.detail === 0 || view.zoomed)) pick(event);
      pressed = undefined;
    });
    view.grid.addEventListener("keydown", () => (pressed = undefined));
  }

  /** Call it after the view has opened a game. */
  reset(): void {
    this.cursor = { row: 0, col: 0 };
    this.view.button(this.cursor).tabIndex = 0;
  }

  focus(options?: FocusOptions): void {
    this.view.button(this.cursor).focus(options);
  }

  /** Says whether the key is one that moves. From outside the board, the first such key only enters it. */
  navigate(key: string): boolean {
    const step = cursorSteps[key];
    if (!step) return false;
    const from = this.view.cellOf(document.activeElement);
    if (from) this.moveCursor(this.view.geometry.step(from, step));
    this.focus();
    return true;
  }

  private moveCursor(cell: Cell): void {
    this.view.button(this.cursor).tabIndex = -1;
    this.view.button(cell).tabIndex = 0;
    this.cursor = cell;
  }
}
