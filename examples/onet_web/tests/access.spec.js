import axe from "axe-core";
import { expect, test } from "./fixtures.js";

test("the keyboard alone plays a pair, and works every tool", async ({ page, player }) => {
  const press = async (key, times = 1) => {
    for (let done = 0; done < times; ++done) await page.keyboard.press(key);
  };
  await player.start();
  const [{ a, b }] = player.game.moves();
  for (const [cell, key] of [
    [a, "Enter"],
    [b, "Space"],
  ]) {
    await press("Home");
    await press("PageUp");
    await press("ArrowUp");
    await press("ArrowRight", cell.col);
    await press("ArrowDown", cell.row);
    await expect(player.cell(cell)).toBeFocused();
    await press(key);
    player.game.select(cell);
    await player.expectInStep();
  }
  await expect(page.locator("#announcer")).toContainText("for 10 points");

  for (const tool of ["hint", "shuffle", "undo"]) {
    await press(tool[0]);
    player.game[tool]();
    await player.expectInStep();
  }
  await press("p");
  await expect(player.button("Resume")).toBeFocused();
  await press("Enter");
  await expect(player.cell(b)).toBeFocused();
  await press("Tab");
  await expect(player.button("Undo")).toBeFocused();
});

test("reduced motion still shows the link, but nothing moves", async ({ page, player }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await player.start({ gravity: "down" });
  const thaw = await player.freezeAnimations();
  const { a, b } = player.game.moves().find((move) => move.a.row > 0);
  await player.pick(a);
  await player.pick(b);
  await player.button("Hint").click();
  await expect(page.locator("#effects .beam")).toBeVisible();
  await expect(page.locator("#score-counter")).toHaveText("10");
  const running = await page.evaluate(() => document.getAnimations().map((animation) => animation.animationName));
  expect(new Set(running)).toEqual(new Set(["linger"]));
  await thaw();
  await expect(page.locator("#effects > *")).toHaveCount(0);
});

test("axe finds nothing on any screen", async ({ page, player }) => {
  async function expectNoFindings() {
    await player.stillness();
    await page.evaluate(axe.source);
    const found = await page.evaluate(async () => {
      // axe yields through timers, and the page's are frozen.
      const frozen = window.setTimeout;
      window.setTimeout = (callback, delay) => void scheduler.postTask(callback, { delay });
      const { violations } = await window.axe.run({ preload: false });
      window.setTimeout = frozen;
      return violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target).join(", ")}`);
    });
    expect(found).toEqual([]);
  }

  await page.emulateMedia({ reducedMotion: "reduce" }); // colours are judged at rest
  await player.visit();
  await expectNoFindings();
  await player.start();
  await player.use("Hint");
  await page.clock.fastForward(85_000);
  await expectNoFindings();
  await player.button("Pause").click();
  await expectNoFindings();
  await player.button("Resume").click();
  await player.wait(8);
  await expect(player.dialog("Time’s up!")).toBeVisible();
  await expectNoFindings();
  await player.start();
  await player.clearBoard();
  await player.wait(2);
  await expect(player.dialog("You win!")).toBeVisible();
  await expectNoFindings();
});

test("the hard level fits, with nothing overlapping, from a small phone to a desktop", async ({ page, player }) => {
  for (const gravity of ["none", "down"]) {
    await player.start({ level: "hard", gravity });
    for (const [width, height] of [
      [360, 640],
      [640, 360],
      [768, 1024],
      [1920, 1080],
    ]) {
      await page.setViewportSize({ width, height });
      const faults = () =>
        page.locator("#play :is(button, .meter)").evaluateAll((parts) => {
          const boxes = parts.map((part) => part.getBoundingClientRect());
          const overlap = (a, b) =>
            a !== b && a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 1 && b.top < a.bottom - 1;
          const { scrollWidth, scrollHeight } = document.documentElement;
          return {
            scrolls: scrollWidth > innerWidth || scrollHeight > innerHeight,
            outside: boxes.some(
              (box) => box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight,
            ),
            tiny: boxes.some((box) => Math.min(box.width, box.height) < 24),
            overlapping: boxes.some((a) => boxes.some((b) => overlap(a, b))),
          };
        });
      await expect.poll(faults).toEqual({ scrolls: false, outside: false, tiny: false, overlapping: false });
    }
  }
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test("taps play, and each counts once", async ({ page, player }) => {
    await player.start({ level: "hard" });
    for (const cell of Object.values(player.game.moves()[0])) {
      await page.touchscreen.tap(...(await player.spot(cell)));
      player.game.select(cell);
      await player.expectInStep();
    }
  });

  test("the board turns upright and the arrows follow the screen, unless tiles fall", async ({ page, player }) => {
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
