// Plays the page as a person would, and makes the same moves in a game of its own, to know what the page should show.
import { expect } from "@playwright/test";
import { loadOnet } from "gridpuzzle";

export const onet = await loadOnet();

const names = "empty strawberry frog whale chick grapes panda carrot pig owl avocado".split(" ");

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

export class Player {
  constructor(page, site, troubles) {
    Object.assign(this, { page, site, troubles });
    this.notice = page.locator("#notice");
    this.time = page.getByRole("timer");
  }

  async visit(query = "") {
    await this.page.goto(this.site + query);
    await expect(this.page.locator("main:not([hidden])")).toBeVisible();
  }

  async start({ level = "easy", seed = 7, gravity = "none", relaxed = false } = {}) {
    this.game = onet.newGame(level, { seed, gravity, timeLimit: relaxed ? null : undefined });
    await this.visit(`?level=${level}&seed=${seed}&gravity=${gravity}&relaxed=${Number(relaxed)}`);
    await this.stillness();
  }

  /** Waits for the animations that have an end. */
  stillness() {
    return this.page.evaluate(async () => {
      const ending = document.getAnimations().filter(({ effect }) => effect.getTiming().iterations !== Infinity);
      await Promise.allSettled(ending.map(({ finished }) => finished));
    });
  }

  /** Holds every later animation at its start, so that a test can act in the middle of one. */
  async freezeAnimations() {
    const session = await this.page.context().newCDPSession(this.page);
    await session.send("Animation.enable");
    await session.send("Animation.setPlaybackRate", { playbackRate: 0 });
    return () => session.send("Animation.setPlaybackRate", { playbackRate: 1 });
  }

  async wait(seconds) {
    await this.page.clock.runFor(1000 * seconds);
    this.game?.advance(seconds);
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  dialog(name) {
    return this.page.getByRole("dialog", { name });
  }

  cell({ row, col }) {
    return this.page.locator(`[role=row]:nth-child(${row + 1}) > :nth-child(${col + 1})`);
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

  async clearBoard() {
    while (this.game.state().status === "playing") await this.match();
  }

  /** Presses Hint, Shuffle or Undo, and returns what the library answers. */
  async use(tool) {
    await this.button(tool).click();
    const answer = this.game[tool.toLowerCase()]();
    await this.stillness();
    return answer;
  }

  /** Checks the pictures, their labels, the marks and the top bar against the library. */
  async expectInStep() {
    const { selected, standingHint, score, hintsLeft } = this.game.state();
    const hinted = Object.values(standingHint?.move ?? {});
    const cells = this.game.board().flatMap((kinds, row) =>
      kinds.map((kind, col) => {
        const here = (cell) => cell?.row === row && cell.col === col;
        return {
          label: `${names[kind]}, row ${row + 1}, column ${col + 1}${hinted.some(here) ? ", hinted" : ""}`,
          faces: kind ? [`face kind-${kind}`] : [],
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
