// What the page says is true, and says enough.
import { readFileSync } from "node:fs";
import { expect, test } from "./fixtures.js";
import { onet } from "./player.js";

/** A seed, and moves that lead to a dead end, with the last of them still to play. */
function findDeadEnd() {
  for (let seed = 0; seed < 5000; ++seed) {
    const game = onet.newGame("easy", { seed });
    const moves = [];
    while (game.state().status === "playing") {
      const [move] = game.moves();
      const forced = game.moves().length === 1;
      game.select(move.a);
      if (game.select(move.b).reshuffle && forced) return { seed, moves };
      moves.push(move);
    }
    game.dispose();
  }
  throw new Error("no seed runs out of moves");
}

test("a hint before a dead end shows two ways on until one is taken, and both work", async ({ page, player }) => {
  const advice = "A dead end lies ahead. Shuffle now, or play on to an automatic shuffle.";
  const { seed, moves } = findDeadEnd();
  await player.start({ seed, relaxed: true });
  await player.rush(moves.length, () => moves.shift());
  await player.use("Hint");
  for (const cell of Object.values(player.game.moves()[0])) await expect(player.cell(cell)).toHaveClass(/hinted/);
  await player.wait(20);
  await player.reload();
  await player.enter("Resume");
  await expect(player.notice).toHaveText(advice);

  await player.use("Shuffle");
  await expect(page.getByText(advice)).toBeHidden();
  await player.expectInStep();
  await player.use("Undo");
  await player.use("Hint");
  await expect(player.notice).toHaveText(advice);
  await player.match();
  await expect(player.notice).toHaveText("No moves were left, so the tiles were shuffled.");
  await player.wait(10);
  await expect(player.notice).toBeEmpty();
  await player.expectInStep();
});

test("asking again after an unproven hint searches longer, and is free", async ({ page, player }) => {
  const gravity = "inward_vertical";
  await player.visit(`?level=classic&seed=2&gravity=${gravity}`);
  player.game = onet.newGame("hard", { rows: 9, cols: 16, kinds: 36, seed: 2, gravity });
  await player.rush(1, () => ({ a: { row: 8, col: 14 }, b: { row: 8, col: 15 } }));
  expect((await player.use("Hint")).outcome).toBe("unproven");
  await expect(player.notice).toContainText("Ask again");
  await player.expectInStep();

  await player.button("Hint").click();
  expect(player.game.hintWithin({ maxNodes: 100_000 }).outcome).toBe("safe");
  await expect(player.notice).toHaveText("After a longer look, this pair is safe.");
  await expect(page.locator("#hints-left")).toHaveText("2");
  await player.expectInStep();
});

test("after an undo, the page says why there is no combo", async ({ page, player }) => {
  await player.start();
  await player.rush(2);
  await player.use("Undo");
  await expect(player.notice).toContainText("build no combo");
  await player.match();
  await expect(player.notice).toContainText("No combo");
  await player.rush(2);
  await expect(player.notice).toBeEmpty();
  await expect(page.getByText("Combo ×2")).toBeVisible();
  await player.use("Shuffle");
  await player.use("Undo");
  await expect(player.notice).toHaveText("Undone. That ends your combo.");
});

test("the picture of the rule has a link round the outside", async ({ page, player }) => {
  await player.visit();
  const beam = page.locator(".scene", { hasText: "2 turns" }).locator(".beam .body");
  await expect(beam).toHaveAttribute("points", /,-0\.\d+ /);
});

test("each gravity has a best score of its own, and the menu names the mode", async ({ page, player }) => {
  await player.start({ gravity: "up" });
  await player.rush(2);
  await page.clock.fastForward(91_000);
  await player.wait(1);
  await player.press("Menu");
  await player.wait(0.5);
  for (const [name, best] of [
    ["Float up", "Best 30"],
    ["Fall down", "No best"],
  ]) {
    await page.getByRole("radio", { name }).check();
    await expect(page.locator("#easy-best")).toHaveText(best);
    await expect(page.locator("#best-mode")).toHaveText(`Best scores: timed, tiles ${name.toLowerCase()}.`);
  }
});

test("a new best beats the best that the menu showed, and a first loss beats nothing", async ({ page, player }) => {
  async function lose(pairs, options) {
    await player.start({ level: "medium", ...options });
    await player.rush(pairs);
    await page.clock.fastForward(76_000);
    await player.wait(1);
    await expect(player.dialog("Time’s up!")).toBeVisible();
  }
  const { best, choice } = JSON.parse(readFileSync("tests/onet/storage-v1.json", "utf8"));
  await page.addInitScript(
    (all) => {
      if (localStorage.length === 0) Object.assign(localStorage, all);
    },
    { "gridpuzzle.onet.v1.best": best, "gridpuzzle.onet.v1.choice": choice },
  );
  await lose(1, { gravity: "down" });
  await expect(page.getByText("New best!")).toBeHidden();
  await expect(page.locator("#result-figures")).toContainText(/Best\s*1230/);
  await player.press("Menu");
  await expect(page.locator("#medium-best")).toHaveText("Best 1230*");
  await lose(30, { gravity: "down" });
  await expect(page.getByText("New best!")).toBeVisible();
  await player.press("Menu");
  await expect(page.locator("#medium-best")).toHaveText(`Best ${player.game.state().score}`);

  await lose(1);
  await expect(page.getByText("New best!")).toBeHidden();
  await lose(2);
  await expect(page.getByText("New best!")).toBeVisible();
});

test("where the clipboard is refused, the link is selected, with a word of what to do", async ({ page, player }) => {
  await page.addInitScript(() => delete Navigator.prototype.clipboard);
  await player.start();
  await player.press("Pause");
  await player.press("Copy link");
  await expect(page.getByLabel("Copy this link by hand")).toBeFocused();
  expect(await page.evaluate(() => String(getSelection()))).toBe(`${player.site}?level=easy&seed=7`);
});
