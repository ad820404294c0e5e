// A press that was meant for one screen does not land on the next.
import { expect, test } from "./fixtures.js";

async function middleOf(button) {
  const { x, y, width, height } = await button.boundingBox();
  return [x + width / 2, y + height / 2];
}

test("clicking on as time runs out does not dismiss the result, until the player stops", async ({ page, player }) => {
  await player.start();
  await page.clock.fastForward(90_100);
  await player.wait(0.9);
  const again = await middleOf(player.button("Play again"));
  for (let click = 0; click < 4; ++click) {
    await page.mouse.click(...again);
    await page.keyboard.press("Enter");
    await player.wait(0.3);
  }
  await expect(player.dialog("Time’s up!")).toBeVisible();
  await player.press("Play again");
  await expect(player.dialog()).toBeHidden();
});

test("a held Enter or Escape acts once", async ({ page, player }) => {
  async function hold(key) {
    for (let repeats = 0; repeats < 4; ++repeats) {
      await page.keyboard.down(key);
      await player.wait(0.6);
    }
    await page.keyboard.up(key);
  }
  await player.start();
  await player.rush(1);
  await player.button("Pause").focus();
  await hold("Enter");
  await expect(player.dialog("Paused")).toBeVisible();
  await player.button("Menu").focus();
  await hold("Enter");
  await expect(player.button(/^Continue/)).toBeFocused();
  await hold("Enter");
  await player.expectInStep();
  await hold("Escape");
  await expect(player.dialog("Paused")).toBeVisible();
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test("the second tap on Resume or Menu hits nothing beneath", async ({ page, player }) => {
    async function doubleTap(name) {
      await player.press("Pause");
      const spot = await middleOf(player.button(name));
      await page.touchscreen.tap(...spot);
      await expect(player.dialog()).toBeHidden();
      await player.wait(0.2);
      const beneath = await page.evaluateHandle(([x, y]) => {
        const found = { presses: 0 };
        for (const type of ["pointerdown", "click"])
          document.elementFromPoint(x, y).addEventListener(type, () => ++found.presses);
        return found;
      }, spot);
      await page.touchscreen.tap(...spot);
      await player.wait(0.5);
      await page.touchscreen.tap(...spot);
      await expect.poll(() => beneath.evaluate(({ presses }) => presses)).toBe(2); // of the third tap
    }
    await player.start({ level: "hard" });
    await doubleTap("Resume");
    await doubleTap("Menu");
  });
});
