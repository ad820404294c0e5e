import { expect, test } from "./fixtures.js";

test("the clock turns urgent, stops at zero and loses, and a restart has a full one", async ({ page, player }) => {
  await player.start({ level: "hard" });
  await player.match();
  await page.clock.fastForward(48_500);
  await expect(player.time).toHaveText("0:11");
  await expect(page.locator("#clock")).not.toHaveClass(/urgent/);
  await player.wait(1);
  await expect(page.locator("#clock")).toHaveClass(/urgent/);

  await page.clock.fastForward(30_000);
  await expect(player.time).toHaveText("0:00");
  await player.match();
  await expect(page.locator(".cell .tile")).toHaveCount(118);
  await player.wait(2);
  await expect(player.dialog("Time’s up!")).toContainText("59 pairs left");

  await player.press("Same board");
  player.game.restart();
  await expect(player.time).toHaveText("1:00");
  await player.expectInStep();
  await player.wait(1.5);
  await expect(player.time).toHaveText("0:58");
});

test("a pause hides the tiles, stops the clock and takes no move", async ({ page, player }) => {
  await player.start();
  await player.wait(2.5);
  const looks = () =>
    page
      .locator(".cell .face")
      .evaluateAll((all) => new Set(all.map((face) => getComputedStyle(face).backgroundImage)).size);
  expect(await looks()).toBe(6);
  await player.button("Pause").click();
  player.game.pause();
  expect(await looks()).toBe(1);
  await expect(page.locator(".cell:not([aria-label^=hidden])")).toHaveCount(0);

  await player.pick({ row: 0, col: 0 });
  for (const cell of Object.values(player.game.moves()[0])) await player.cell(cell).dispatchEvent("click");
  for (const key of "hs") await page.keyboard.press(key);
  await page.clock.fastForward(200_000);
  await page.keyboard.press("Escape");
  await expect(player.dialog()).toBeHidden();
  await player.wait(1);
  await expect(player.time).toHaveText("1:26");
  await player.expectInStep();
});

test("a hidden tab pauses", async ({ page, player }) => {
  await player.start();
  await player.setHidden(true);
  await page.clock.fastForward(200_000);
  await expect(player.dialog("Paused")).toBeVisible();
  await player.setHidden(false);
  await player.press("Resume");
  await expect(player.time).toHaveText("1:30");
});

test("going back keeps the game and its time", async ({ page, player }) => {
  await player.start();
  await player.match();
  await player.wait(5.5);
  await player.button("Back").click();
  await page.clock.fastForward(200_000);
  await player.press(/^Continue/);
  await expect(player.time).toHaveText("1:24");
  await player.expectInStep();
});

test("the clock, the result's time and the bonus agree", async ({ page, player }) => {
  await player.start();
  await player.wait(2.4);
  await player.rush();
  await expect(player.time).toHaveText("1:27");
  await player.wait(1);
  await expect(page.locator("#result-figures > *")).toContainText(["Time0:03", "1:27 left+870"]);
});

test("the clock reads zero only when the game is lost", async ({ page, player }) => {
  await player.start();
  await page.clock.fastForward(89_450);
  await expect(player.time).toHaveText("0.5");
});
