// Plays the memory page beside a second game in Node, which knows where every piece lies.
import { loadMemory } from "gridpuzzle/memory";
import { kinds } from "../../src/common/kinds.ts";
import { test as base, expect } from "../fixtures.js";
import { Visitor } from "../visitor.js";

export { expect };
export const memory = await loadMemory();
export const small = { rows: 4, cols: 4, letters: "ABCDEFGH" };

export class Player extends Visitor {
  cells = this.page.getByRole("gridcell");
  standing = this.page.locator("#standing");

  /** Opens seed 7 with these parameters, which must deal what these options do. */
  async open(parameters, options) {
    this.twin = memory.newGame({ ...options, seed: 7 });
    await this.visit(`memory/?seed=7&${parameters}`);
  }

  /** The cells that still hold a piece, grouped by their letter. */
  groups() {
    const { removed } = this.twin.view();
    const groups = {};
    for (const [row, letters] of this.twin.letters().entries())
      for (const [col, letter] of letters.entries()) if (!removed[row][col]) (groups[letter] ??= []).push({ row, col });
    return Object.values(groups);
  }

  cell({ row, col }) {
    return this.cells.nth(row * this.twin.view().cols + col);
  }

  /** As a screen reader clicks, which is much quicker to test than a mouse. */
  async flip(...cells) {
    for (const cell of cells) {
      this.twin.flip(cell);
      await this.cell(cell).dispatchEvent("click");
    }
  }

  match() {
    return this.flip(...this.groups()[0].slice(0, 2));
  }

  mismatch() {
    return this.flip(this.groups()[0][0], this.groups()[1][0]);
  }

  async matchAll() {
    while (this.twin.view().status === "playing") await this.match();
  }

  pictureAt({ row, col }) {
    return kinds[this.twin.letters()[row][col].charCodeAt(0) - "A".charCodeAt(0)].name;
  }

  /** Once the last turn is hidden again, the page shows the twin's view and no other picture. */
  async expectTwin() {
    const { removed, trialsLeft, faceUp, limitsTrials } = this.twin.view();
    function nameAt(row, col) {
      const trials = trialsLeft[row][col];
      if (removed[row][col]) return "empty";
      return limitsTrials ? `hidden, ${trials} trial${trials === 1 ? "" : "s"} left` : "hidden";
    }
    const names = removed.map((cells, row) => cells.map((_, col) => nameAt(row, col)));
    if (faceUp) names[faceUp.cell.row][faceUp.cell.col] = this.pictureAt(faceUp.cell);
    expect(await this.cells.evaluateAll((cells) => cells.map((cell) => cell.ariaLabel))).toEqual(
      names.flatMap((cells, row) => cells.map((name, col) => `${name}, row ${row + 1}, column ${col + 1}`)),
    );
    await expect(this.page.locator("#tray [class*=kind-]")).toHaveCount(faceUp ? 1 : 0);
  }
}

export const test = base.extend({ player: async ({ openTab }, use) => use(await openTab(Player)) });
