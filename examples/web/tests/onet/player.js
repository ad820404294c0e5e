// Plays the page as a person would, and makes the same moves in a game of its own, to know what the page should show.
import { expect } from "@playwright/test";
import { loadOnet } from "gridpuzzle";
import { kinds } from "../../src/common/kinds.ts";
import { Visitor } from "../visitor.js";

export const onet = await loadOnet();

const names = ["empty", ...kinds.map(({ name }) => name)];

export const tilesOf = (game) =>
  game
    .board()
    .flatMap((kinds, row) => kinds.map((kind, col) => ({ row, col, kind })))
    .filter(({ kind }) => kind > 0);

/** The first pair of different tiles that passes the test. */
export function findPair(game, passes) {
  const tiles = tilesOf(game);
  return tiles.flatMap((a) => tiles.map((b) => ({ a, b }))).find(({ a, b }) => a !== b && passes(a, b));
}

export class Player extends Visitor {
  time = this.page.getByRole("timer");
  tiles = this.page.locator(".cell .tile");

  async start({ level = "easy", seed = 7, gravity = "none", relaxed = false } = {}) {
    this.game = onet.newGame(level, { seed, gravity, timeLimit: relaxed ? null : undefined });
    await this.visit(`?level=${level}&seed=${seed}&gravity=${gravity}&relaxed=${Number(relaxed)}`);
    await this.stillness();
  }

  /** Presses a button that leads into the game, and lets the moment pass in which a double click would be ignored. */
  async enter(name) {
    await this.page.clock.runFor(500);
    await this.button(name).click();
    await this.wait(0.5);
  }

  /** Reads every lesson that comes up, and gives their titles. */
  async learn() {
    const titles = [];
    while (await this.button("Got it").isVisible()) {
      titles.push(await this.page.locator("#lesson-title").textContent());
      await this.press("Got it");
    }
    return titles;
  }

  async wait(seconds) {
    await super.wait(seconds);
    this.game?.advance(seconds);
  }

  cell({ row, col }) {
    return this.page.locator(`[data-cell="${row},${col}"]`);
  }

  /** The middle of a cell on the screen, wherever its tile may be. */
  async spot(cell) {
    const { x, y, width, height } = await this.cell(cell).boundingBox();
    return [x + width / 2, y + height / 2];
  }

  async pick(cell) {
    await this.page.mouse.click(...(await this.spot(cell)));
    return this.game.select(cell);
  }

  async match({ a, b } = this.game.moves()[0]) {
    await this.pick(a);
    const event = await this.pick(b);
    if (event.fell.length || event.reshuffle) await this.stillness();
    return event;
  }

  /** Plays many pairs in one visit to the page, which is far quicker than the mouse. */
  async rush(pairs = Infinity, next = () => this.game.moves()[0]) {
    const cells = [];
    while (cells.length < 2 * pairs && this.game.state().tilesLeft > 0) {
      const { a, b } = next();
      for (const cell of [a, b]) this.game.select(cell);
      cells.push(a, b);
    }
    await this.page.evaluate((all) => {
      for (const { row, col } of all) document.querySelector(`[data-cell="${row},${col}"]`).click();
    }, cells);
  }

  /** Presses Hint, Shuffle or Undo, and returns what the library answers. */
  async use(tool) {
    await this.button(tool).click();
    const answer = this.game[tool.toLowerCase()]();
    await this.stillness();
    return answer;
  }

  /** Checks the pictures, their labels, the marks and the top bar against the library. */
  async expectInStep({ turned = false } = {}) {
    const { selected, standingHint, score, hintsLeft } = this.game.state();
    const hinted = Object.values(standingHint?.move ?? {});
    const [board, { ice, stones }] = [this.game.board(), this.game.mechanics()];
    const seen = turned ? board[0].map((_, col) => board.map((tiles) => tiles[col])) : board;
    const cells = seen.flatMap((tiles, row) =>
      tiles.map((kind, col) => {
        const here = (cell) => cell?.row === (turned ? col : row) && cell.col === (turned ? row : col);
        const name =
          kind < 0 ? (stones.some(here) ? "stone" : "wall") : (ice.some(here) ? "frozen " : "") + names[kind];
        return {
          label: `${name}, row ${row + 1}, column ${col + 1}${hinted.some(here) ? ", hinted" : ""}`,
          faces: kind > 0 ? [`face kind-${kind}`] : [],
          selected: here(selected),
          hinted: hinted.some(here),
        };
      }),
    );
    const shown = await this.page.locator("[role=gridcell]").evaluateAll((all) =>
      all.map((cell) => ({
        label: cell.ariaLabel,
        faces: [...cell.querySelectorAll(".face")].map((face) => face.className),
        selected: cell.ariaSelected === "true",
        hinted: cell.classList.contains("hinted"),
      })),
    );
    expect(shown).toEqual(cells);
    await expect(this.page.locator("#score")).toHaveText(String(score));
    await expect(this.page.locator("#hints-left")).toHaveText(String(hintsLeft));
  }
}
