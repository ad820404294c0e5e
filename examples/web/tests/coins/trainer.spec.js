// Both parts of the coin trainer, played to their end beside the same puzzle in Node.
import { loadCoins } from "gridpuzzle/coins";
import { expect, test } from "../fixtures.js";
import { expectScreensToFit } from "../lobby.js";

const trick = await loadCoins();

/** The squares whose label has this word. */
const squaresThatAre = (page, word) =>
  page
    .getByRole("gridcell")
    .evaluateAll(
      (cells, sought) => cells.flatMap((cell, square) => (cell.ariaLabel.includes(sought) ? [square] : [])),
      word,
    );

const headsOf = (coins) => coins.flat().flatMap((heads, square) => (heads ? [square] : []));

test("the first player learns where they went wrong, also after a reload, and then flips the coin", async ({
  openTab,
}) => {
  const visitor = await openTab();
  const { page } = visitor;
  const { coins, key, flip, flipped } = trick.randomPuzzle({ seed: 7 });
  await visitor.visit("coins/?part=first&size=8x8&seed=7");
  expect([await squaresThatAre(page, "heads"), await squaresThatAre(page, "key")]).toEqual([headsOf(coins), [key]]);

  const wrong = flip ^ 0b010100;
  await visitor.wait(0.5);
  await page.getByRole("gridcell").nth(wrong).click();
  await visitor.button("Check").dblclick();
  await visitor.reload();
  const [verdict, ...corrections] = trick.checkFlip(coins, key, wrong).message.split("\n");
  await expect(page.locator(".advice")).toHaveText(`${verdict} Recount 2 regions. ${corrections[0]}`);
  await expect(page.getByRole("button", { name: "miscounted" })).toHaveCount(2);
  await visitor.press("Shade rows 3-4, 7-8, miscounted");
  await expect(page.locator(".advice")).toContainText(corrections[1]);
  await visitor.expectAccessible();

  await page.getByRole("gridcell").nth(flip).click();
  await visitor.press("Check");
  expect(await squaresThatAre(page, "heads")).toEqual(headsOf(flipped));
  await visitor.wait(1.4);
  await expect(visitor.dialog("Right!")).toContainText(/Checks\s*2\s*Regions shown\s*2 of 6/);
  await visitor.press("Menu");
  await expect(page.locator(".continue")).toHaveCount(0);
  await visitor.expectAccessible();
});

for (const [part, rows, cols] of [
  ["second", 8, 8],
  ["first", 2, 2],
]) {
  test(`by keys alone, the regions lead the ${part} player to the answer on ${rows} x ${cols}`, async ({ openTab }) => {
    const visitor = await openTab();
    const { page } = visitor;
    const { coins, key, flip, flipped } = trick.randomPuzzle({ rows, cols, seed: 3 });
    const [board, answer] = part === "first" ? [coins, flip] : [flipped, key];
    await visitor.visit(`coins/?part=${part}&size=${rows}x${cols}&seed=3`);
    expect(await squaresThatAre(page, "heads")).toEqual(headsOf(board));
    expect(await squaresThatAre(page, "key")).toEqual(part === "first" ? [key] : []);
    await page.keyboard.press("c");
    await expect(visitor.notice).toHaveText("Choose a square first.");

    for (const { bit, heads } of trick.explain(board)) {
      await page.keyboard.press("r");
      expect(await squaresThatAre(page, "shaded")).toEqual([...board.flat().keys()].filter((one) => one & (1 << bit)));
      const inside = answer & (1 << bit) ? "inside" : "outside";
      await expect(page.locator(".advice")).toHaveText(new RegExp(` ${heads} heads? in .* ${inside}\\.$`));
    }
    expect(await squaresThatAre(page, "possible")).toEqual([answer]);

    const { row, col } = trick.cellOf(board, answer);
    await visitor.wait(0.5);
    for (const name of [...Array(row).fill("ArrowDown"), ...Array(col).fill("ArrowRight"), "Space", "c"])
      await page.keyboard.press(name);
    await visitor.wait(1.4);
    await expect(visitor.dialog("Right!")).toContainText(/Checks\s*1/);
  });
}

test("a first visit begins with a worked round, and then moves on to the second player", async ({ openTab }) => {
  const visitor = await openTab();
  const { page } = visitor;
  await visitor.visit("coins/");
  await visitor.press("Play");
  await expect(page.getByRole("gridcell")).toHaveCount(4);
  await expect(page.locator(".advice")).toContainText("A region is an agreed half of the board.");
  await visitor.press("Next region");
  await expect(page.locator(".advice")).toContainText(/The purple region is column 2.*Green dots mark/);
  await visitor.press("Next region");
  await expect(page.locator(".advice")).toContainText(/The purple region is row 2.*choose that square/);
  await page.getByRole("gridcell", { name: "possible" }).click();
  await visitor.press("Check");
  await visitor.wait(1.4);
  await visitor.press("Try one yourself");
  await expect(page.locator(".advice")).toContainText("Choose a square, then Check.");
  await visitor.visit("coins/?");
  await expect(page.getByRole("radio", { name: /^Second/ })).toBeChecked();
  await visitor.visit("coins/?seed=7");
  await expect(page.locator("#task")).toHaveText("Flip one coin");
});

test("after a wrong answer, Next region shows all the others, and a new choice drops the verdict", async ({
  openTab,
}) => {
  const visitor = await openTab();
  const { page } = visitor;
  const shaded = () => page.locator(".region[aria-pressed=true]").getAttribute("title");
  await visitor.visit("coins/?part=second&size=4x4&seed=7");
  await visitor.wait(0.5);
  await page.getByRole("gridcell", { name: "row 2, column 1" }).click();
  await visitor.press("Check");
  await expect(page.locator(".advice")).toContainText("Not row 2, column 1.");
  const shown = new Set([await shaded()]);
  for (let presses = 0; presses < 3; ++presses) {
    await visitor.press("Next region");
    shown.add(await shaded());
  }
  expect(shown.size).toBe(4);
  await page.getByRole("gridcell", { name: "row 1, column 1" }).click();
  await expect(page.locator(".advice")).not.toContainText("Not row");
  await expect(page.getByRole("button", { name: "miscounted" })).toHaveCount(0);
});

test("every screen fits small phones, and larger text", async ({ openTab }) => {
  const visitor = await openTab();
  await visitor.visit("coins/?size=8x8&seed=7");
  for (const key of "rr") await visitor.page.keyboard.press(key);
  await expectScreensToFit(visitor);
});
