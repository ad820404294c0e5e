// What each page's menu offers, and what several tabs make of it.
import { expect, test } from "./fixtures.js";

const games = ({ page }) => page.locator(".continue");
const click = async (cells) => cells.first().dispatchEvent("click");

const pages = [
  {
    folder: "",
    query: "relaxed=1",
    move: ({ page }) => click(page.locator("#shuffle")),
    /** In the page: tries everything once, which ends the game sooner or later. */
    finish() {
      const byKind = Object.values(
        Object.groupBy(document.querySelectorAll(".cell .tile"), (tile) => tile.dataset.kind),
      );
      for (const tiles of byKind)
        for (const a of tiles)
          for (const b of tiles) if (a !== b && a.isConnected && b.isConnected) (a.click(), b.click());
    },
  },
  {
    folder: "memory/",
    query: "board=small&trials=3",
    move: ({ page }) => click(page.getByRole("gridcell", { name: "hidden" })),
    finish() {
      for (const cell of document.querySelectorAll(".cell:not([data-look=gone])")) cell.click();
    },
  },
  {
    folder: "coins/",
    query: "part=second",
    move: ({ page }) => click(page.locator("#next-region")),
    finish() {
      for (const cell of document.querySelectorAll(".cell")) (cell.click(), document.querySelector("#check").click());
    },
  },
];

for (const { folder, query, move, finish } of pages) {
  async function begin(visitor, seed) {
    await visitor.visit(`${folder}?${query}&seed=${seed}`);
    await move(visitor);
    await visitor.press("Back");
  }

  /** Onet opens a new tab on the last game, and the other pages on their menu. */
  async function openMenu(visitor) {
    await visitor.visit(folder);
    if (await visitor.dialog().isVisible()) await visitor.press("Menu");
  }

  const endings = {
    async discarded(other) {
      await other.press(/^Discard/);
      await other.press("Discard");
    },
    async finished(other) {
      await other.press(/^Continue/);
      for (let rounds = 0; rounds < 30 && !(await other.dialog().isVisible()); ++rounds) {
        await other.page.evaluate(finish);
        await other.wait(2);
      }
      await other.press("Menu");
    },
  };

  for (const [ending, end] of Object.entries(endings)) {
    test(`/${folder}: a game that is ${ending} in another tab leaves this tab's menu for good`, async ({ openTab }) => {
      const [visitor, other] = [await openTab(), await openTab()];
      await begin(visitor, 7);
      await openMenu(other);
      await end(other);
      for (const tab of [visitor, other]) await expect(games(tab)).toHaveCount(0);
      await visitor.page.goForward();
      await expect(visitor.button("Play")).toBeVisible();
      await visitor.reload();
      await expect(games(visitor)).toHaveCount(0);
    });
  }

  test(`/${folder}: an untouched game outlives a reload but not its tab, and rows say when they were played`, async ({
    openTab,
  }) => {
    const labels = ({ page }) => page.getByRole("gridcell").evaluateAll((all) => all.map((cell) => cell.innerHTML));
    const visitor = await openTab();
    await begin(visitor, 7);
    await visitor.page.clock.fastForward(120_000);
    await begin(visitor, 8);
    for (const seed of [1, 2, 3]) {
      const tab = await openTab();
      await tab.visit(`${folder}?${query}&seed=${seed}`);
      const board = await labels(tab);
      await tab.reload();
      expect(await labels(tab)).toEqual(board);
      await tab.page.close();
    }
    const later = await openTab();
    await openMenu(later);
    await expect(games(later)).toHaveCount(2);
    expect(new Set(await later.page.locator(".continue time").allTextContents()).size).toBe(2);
  });

  test(`/${folder}: Play needs no scrolling on a phone, with a game to continue or without`, async ({ openTab }) => {
    const visitor = await openTab();
    for (const open of [() => visitor.visit(folder), () => begin(visitor, 7)]) {
      await open();
      for (const [width, height] of [
        [390, 720],
        [360, 640],
        [320, 568],
        [568, 320],
        [844, 390],
      ]) {
        await visitor.page.setViewportSize({ width, height });
        await expect(visitor.page.locator("#deal"), `${width} x ${height}`).toBeInViewport({ ratio: 1 });
      }
    }
  });
}
