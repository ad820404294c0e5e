// Plays the hard level with sound and animation, under Chromium's tracer, and reports the page's longest task.
// It measures time, so it is no part of the tests: run it on a quiet machine.
import { expect, test } from "../tests/fixtures.js";
import { findPair } from "../tests/player.js";

const budget = 50;

test.use({ frozenClock: false, viewport: { width: 1280, height: 720 } });

/** The tasks of the page's main thread, in milliseconds on the wall clock and on the processor. */
function pageTasks(trace) {
  const events = JSON.parse(trace).traceEvents;
  const { pid, tid, ts } = events.find(({ name }) => name === "play begins");
  return events
    .filter(
      (event) => event.name === "RunTask" && event.pid === pid && event.tid === tid && event.ts >= ts && event.dur,
    )
    .map(({ dur, tdur = 0 }) => ({ wall: dur / 1000, processor: tdur / 1000 }));
}

for (const gravity of ["none", "down"]) {
  test(`the hard level with gravity ${gravity}`, async ({ browser, page, player }) => {
    await player.start({ level: "hard", gravity, relaxed: true });
    const { game } = player;

    // Places are looked up first, so that no script of Playwright's runs in the page while it is traced.
    const spots = await page
      .locator(".cell")
      .evaluateAll((cells) =>
        cells.map((cell) => cell.getBoundingClientRect()).map(({ x, y, width }) => [x + width / 2, y + width / 2]),
      );
    async function pair({ a, b }) {
      for (const { row, col } of [a, b]) await page.mouse.click(...spots[row * game.settings.cols + col]);
      game.select(a);
      const { fell, reshuffle } = game.select(b);
      await page.waitForTimeout(fell.length || reshuffle ? 900 : 350);
    }
    async function use(tool) {
      await page.keyboard.press(tool[0]);
      game[tool]();
      await page.waitForTimeout(900);
    }

    await browser.startTracing(page, { categories: ["disabled-by-default-devtools.timeline", "blink.user_timing"] });
    await page.waitForTimeout(3000); // the tracer starts a process of its own, which is no part of play
    await page.evaluate(() => performance.mark("play begins"));
    for (let turn = 0; game.state().status === "playing"; ++turn) {
      if (turn % 20 === 0) {
        for (const tool of ["hint", "shuffle", "undo"]) await use(tool);
        for (const key of "pp") await page.keyboard.press(key, { delay: 400 });
        await pair(findPair(game, (a, b) => a.kind === b.kind && !game.path(a, b)));
      }
      await pair(game.moves()[0]);
    }
    await page.waitForTimeout(3000);
    const tasks = pageTasks(await browser.stopTracing());
    await expect(player.dialog("You win!")).toBeVisible();

    const longest = (clock) => Math.max(...tasks.map((task) => task[clock]));
    const over = tasks.filter(({ wall }) => wall > budget).length;
    console.log(
      `Chromium ${browser.version()}, gravity ${gravity}: ${tasks.length} tasks, ${over} over ${budget} ms; ` +
        `longest ${longest("wall").toFixed(1)} ms, and ${longest("processor").toFixed(1)} ms of processor time`,
    );
    expect(over).toBe(0);
  });
}
