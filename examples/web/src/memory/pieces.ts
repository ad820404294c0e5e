// How a piece looks and what it is called. The page holds a picture only while a player may see it.
import type { Cell, Flip, Piece, View } from "gridpuzzle/memory";
import { element, setAttribute } from "../common/dom";
import { move } from "../common/motion";
import { counted, place } from "../common/words";
import { kindFor, pictureOf } from "./round";

/** What there is to see. */
export interface Scene {
  view: View;
  /** The last turn, while its two pieces still show. */
  settled: Flip | undefined;
  /** Those of the two that ran out of trials. */
  spent: Piece[];
  /** Every letter, once the game is over. */
  revealed: string[][] | undefined;
}

type Look = "hidden" | "gone" | "up" | "matched" | "revealed";

export function pieceAt({ row, col }: Cell, ...pieces: (Piece | null | undefined)[]): Piece | undefined {
  return pieces.find((piece) => piece?.cell.row === row && piece.cell.col === col) ?? undefined;
}

function lookOf(cell: Cell, { view, settled, revealed }: Scene): { look: Look; letter?: string } {
  const shown = pieceAt(cell, view.faceUp, settled?.first, settled?.second);
  if (shown) return { look: settled?.outcome === "match" ? "matched" : "up", letter: shown.letter };
  if (view.removed[cell.row]?.[cell.col]) return { look: "gone" };
  return revealed ? { look: "revealed", letter: revealed[cell.row]?.[cell.col] } : { look: "hidden" };
}

export function drawPiece(button: HTMLElement, cell: Cell, scene: Scene): void {
  const { look, letter } = lookOf(cell, scene);
  const trials = scene.view.limitsTrials ? scene.view.trialsLeft[cell.row]?.[cell.col] : undefined;
  const hidden = trials === undefined ? "hidden" : `hidden, ${counted(trials, "trial")} left`;
  const name = letter ? pictureOf({ letter }) : look === "gone" ? "empty" : hidden;
  const isSpent = pieceAt(cell, ...scene.spent) !== undefined;
  setAttribute(button, "aria-label", `${name}, ${place(cell)}${isSpent ? ", out of trials" : ""}`);

  const before = button.dataset.look;
  if (look === before && !isSpent) return;
  button.dataset.look = look;
  if (look === "gone") return button.replaceChildren();
  const piece = letter
    ? element("span", `piece ${look} kind-${kindFor(letter)}${isSpent ? " spent" : ""}`)
    : element("span", `piece back${trials === 1 ? " last-trial" : ""}`, String(trials ?? "?"));
  button.replaceChildren(piece);
  const turns = before === "hidden" || (before === "up" && look === "hidden");
  if (turns) move(piece, { rotate: ["y 90deg", "y 0deg"] }, { duration: 170 });
}
