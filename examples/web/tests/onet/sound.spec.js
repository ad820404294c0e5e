import { expect, test } from "./fixtures.js";

// Notes are counted as they start. Effects start theirs at once; music only as `player.wait` runs its timer.
test.beforeEach(({ page }) =>
  page.addInitScript(() => {
    window.heard = { contexts: 0, notes: [] };
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        ++window.heard.contexts;
      }

      get currentTime() {
        return performance.now() / 1000;
      }
    };
    OscillatorNode.prototype.start = function (at) {
      window.heard.notes.push(this.frequency.value);
      AudioScheduledSourceNode.prototype.start.call(this, at);
    };
  }),
);

async function notesDuring(page, action) {
  await page.evaluate(() => (window.heard.notes = []));
  await action();
  return page.evaluate(() => window.heard.notes);
}

test("nothing plays before the first gesture", async ({ page, player }) => {
  await player.start();
  await player.wait(2);
  expect(await page.evaluate(() => window.heard)).toEqual({ contexts: 0, notes: [] });
  await player.pick({ row: 0, col: 0 });
  expect(await notesDuring(page, () => player.wait(2))).not.toEqual([]);
});

test("music and effects are muted apart, and stay so after a reload", async ({ page, player }) => {
  const audible = async () => ({
    effects: (await notesDuring(page, () => player.match())).length > 0,
    music: (await notesDuring(page, () => player.wait(2))).length > 0,
  });
  await player.start();
  await player.button("Music").click();
  expect(await audible()).toEqual({ music: false, effects: true });
  await player.button("Music").click();
  await player.button("Effects").click();
  expect(await audible()).toEqual({ music: true, effects: false });
  await player.button("Music").click();

  await page.reload();
  await player.enter("Resume");
  await player.stillness();
  expect(await audible()).toEqual({ music: false, effects: false });
  for (const name of ["Music", "Effects"]) await expect(player.button(name)).toHaveAttribute("aria-pressed", "false");
});

test("a combo rises in pitch, a pause is silent, and the end has a jingle", async ({ page, player }) => {
  await player.start();
  await player.pick({ row: 0, col: 0 });
  await player.pick({ row: 0, col: 0 });
  let last = 0;
  for (let combo = 1; combo <= 4; ++combo) {
    const highest = Math.max(...(await notesDuring(page, () => player.match())));
    expect(highest).toBeGreaterThan(last);
    last = highest;
  }
  await player.button("Pause").click();
  expect(await notesDuring(page, () => player.wait(2))).toEqual([]);
  await player.enter("Resume");
  await player.button("Music").click();
  expect((await notesDuring(page, () => page.clock.fastForward(91_000))).length).toBeGreaterThan(3);
});

test("the sound can be switched in a pause, and an iPhone is asked for playback while any is on", async ({
  page,
  player,
}) => {
  await page.addInitScript(() => (navigator.audioSession = { type: "auto" }));
  const session = () => page.evaluate(() => navigator.audioSession.type);
  await player.start();
  await player.press("Pause");
  for (const name of ["Music", "Effects"]) {
    expect(await session()).toBe("playback");
    await player.dialog("Paused").getByRole("button", { name }).click();
  }
  expect(await session()).toBe("ambient");
  await player.enter("Resume");
  expect(await notesDuring(page, () => player.match())).toEqual([]);
});
