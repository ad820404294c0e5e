// Every screen, from the smallest phone to a desktop, and with larger text.
import { sizes } from "../visitor.js";
import { expect, test } from "./fixtures.js";
import { onet } from "./player.js";

async function expectToFitEverywhere(player, options) {
  for (const size of sizes) {
    await player.page.setViewportSize(size);
    await player.expectToFit(options);
  }
}

test("every screen fits, and the longest cheer is whole and covers nothing", async ({ page, player }) => {
  await player.start({ level: "hard", gravity: "down" });
  await player.rush(26);
  await expect(page.locator(".caption #combo")).toHaveText("Unstoppable! ×26");
  await expectToFitEverywhere(player);
  await player.press("Pause");
  await expectToFitEverywhere(player);
  await player.press("Restart");
  await expectToFitEverywhere(player);
  await player.press("Keep it");
  await player.press("Menu");
  await expectToFitEverywhere(player, { scrolls: true });
  await player.press(/^Continue/);
  await player.rush();
  await player.wait(2);
  await expectToFitEverywhere(player);
});

test("all text grows with the browser's text size, and every control stays within reach", async ({ page, player }) => {
  const textSizes = () =>
    page
      .locator("#time, #progress, #undo, #resume, #paused-summary, #deal, .level b, .verdict, nav a, footer a, #notice")
      .evaluateAll((all) => all.map((part) => parseFloat(getComputedStyle(part).fontSize)));
  await player.start();
  await player.rush(1);
  for (const size of [sizes[0], sizes[2], sizes.at(-1)]) {
    await page.setViewportSize(size);
    await player.setTextSize(16);
    const usual = await textSizes();
    await player.setTextSize(32);
    await expect.poll(async () => (await textSizes()).every((size, index) => size > 1.7 * usual[index])).toBe(true);
    for (const next of ["Pause", "Menu", /^Continue/]) {
      await player.expectToFit({ scrolls: true, cell: 16 });
      await player.press(next);
    }
  }
});

test("with reduced motion nothing moves in the menu, a pause, the last seconds or a win", async ({ page, player }) => {
  const moving = () =>
    page.evaluate(() => document.getAnimations().filter(({ animationName }) => animationName !== "linger").length);
  await player.start();
  await player.freezeAnimations();
  await page.clock.fastForward(82_000);
  await player.rush(5);
  for (const next of ["Shuffle", "Undo", "Pause", "Menu", /^Continue/]) {
    await player.press(next);
    expect(await moving()).toBe(0);
  }
  await player.rush();
  await player.wait(1);
  await expect(player.dialog("You win!")).toBeVisible();
  expect(await moving()).toBe(0);
  const painted = (canvas) =>
    canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean);
  expect(await page.locator(".confetti").evaluate(painted)).toBe(false);
});

test.describe("on a small phone", () => {
  test.use({ viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true });

  test("taps play, and a screen reader hears the rows and columns of the turned board", async ({ page, player }) => {
    await player.start({ level: "hard" });
    await expect(page.getByRole("row")).toHaveCount(12);
    const { move } = await player.use("Hint");
    await expect(page.locator("#announcer")).toContainText(`at row ${move.a.col + 1}, column ${move.a.row + 1} and`);
    for (const cell of Object.values(move)) {
      await page.touchscreen.tap(...(await player.spot(cell)));
      player.game.select(cell);
      await player.expectInStep({ turned: true });
    }
    await page.setViewportSize({ width: 568, height: 320 });
    await expect(page.getByRole("row")).toHaveCount(10);
    await player.expectInStep();
  });

  test("Zoom makes tiles as large as a finger, and a drag then picks none", async ({ page, player }) => {
    await player.start({ level: "hard", gravity: "down" });
    await player.press("Zoom");
    await player.reload();
    await player.enter("Resume");
    expect((await player.cell({ row: 0, col: 0 }).boundingBox()).width).toBe(44);

    const [x, y] = await player.spot({ row: 2, col: 5 });
    const session = await page.context().newCDPSession(page);
    for (const left of [0, 40, 80, 120]) {
      const type = left ? "touchMove" : "touchStart";
      await session.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x: x - left, y }] });
    }
    await expect.poll(() => page.locator("#stage").evaluate((stage) => stage.scrollLeft)).toBeGreaterThan(0);
    await session.send("Input.dispatchTouchEvent", { type: "touchCancel", touchPoints: [] });
    await player.expectInStep();

    await player.cell({ row: 9, col: 11 }).locator(".tile").click();
    player.game.select({ row: 9, col: 11 });
    await player.expectInStep();
  });

  test("under Zoom a hint shows both its tiles, and a pause or a reload keeps the place", async ({ page, player }) => {
    const scroll = () => page.locator("#stage").evaluate(({ scrollLeft, scrollTop }) => [scrollLeft, scrollTop]);
    const width = async () => (await player.cell({ row: 0, col: 0 }).boundingBox()).width;
    const isFarApart = ({ move }) => Math.abs(move.a.col - move.b.col) > 8;
    const seed = [...Array(200).keys()].find((one) =>
      isFarApart(onet.newGame("hard", { seed: one, gravity: "down" }).hint()),
    );
    await player.start({ level: "hard", gravity: "down", seed });
    await player.press("Zoom");
    const { move } = await player.use("Hint");
    for (const cell of [move.a, move.b]) await expect(player.cell(cell)).toBeInViewport({ ratio: 1 });
    await player.match(move);
    expect(await width()).toBe(44);

    await page.locator("#stage").evaluate((stage) => stage.scrollTo(150, 30));
    for (const leave of [() => player.press("Pause"), () => player.reload()]) {
      await leave();
      await player.enter("Resume");
      expect(await scroll()).toEqual([150, 30]);
    }
  });

  test("a wide board that cannot be turned asks for the phone to be", async ({ page, player }) => {
    await page.setViewportSize({ width: 390, height: 720 });
    await player.visit("?level=classic&gravity=left");
    await expect(page.getByText("Turn your phone")).toBeVisible();
    await page.setViewportSize({ width: 568, height: 320 });
    await expect(page.getByText("Turn your phone")).toBeHidden();
  });

  test("the arrows follow the screen, and a board whose tiles fall is not turned", async ({ page, player }) => {
    for (const [gravity, next] of [
      ["none", { row: 1, col: 0 }],
      ["down", { row: 0, col: 1 }],
    ]) {
      await player.start({ level: "hard", gravity });
      await page.keyboard.press("ArrowRight");
      await expect(player.cell(next)).toBeFocused();
      const [[x, y], [nextX, nextY]] = [await player.spot({ row: 0, col: 0 }), await player.spot(next)];
      expect([nextX > x, nextY]).toEqual([true, y]);
    }
  });
});
