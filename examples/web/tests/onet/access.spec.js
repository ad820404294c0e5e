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

test("the shortcuts work on a Russian layout, and follow the letters on a Dvorak one", async ({ page, player }) => {
  const type = (key, code) => page.locator(":focus").dispatchEvent("keydown", { key, code });
  await player.start();
  for (const [key, code, tool] of [
    ["р", "KeyH", "hint"],
    ["Ы", "KeyS", "shuffle"],
    ["г", "KeyU", "undo"],
    ["h", "KeyJ", "hint"],
  ]) {
    await type(key, code);
    player.game[tool]();
    await player.expectInStep();
  }
  await type("о", "KeyJ");
  await type("o", "KeyS");
  await player.expectInStep();
  await type("з", "KeyP");
  await expect(player.dialog("Paused")).toBeVisible();
});

test("axe finds nothing on any screen", async ({ page, player }) => {
  await player.start();
  await player.match();
  await player.use("Hint");
  await page.clock.fastForward(85_000);
  await player.expectAccessible();
  await player.press("Pause");
  await player.expectAccessible();
  await player.press("Restart");
  await player.expectAccessible();
  await player.press("Keep it");
  await player.press("Menu");
  await player.expectAccessible();
  await player.press(/^Continue/);
  await player.wait(8);
  await expect(player.dialog("Time’s up!")).toBeVisible();
  await player.expectAccessible();
  await player.start();
  await player.rush();
  await player.wait(2);
  await expect(player.dialog("You win!")).toBeVisible();
  await player.expectAccessible();
});
