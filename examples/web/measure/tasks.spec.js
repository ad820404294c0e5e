// Plays the hard level with sound and animation, and reports the page's long tasks.
// It measures time, so it is no part of the tests: run it on a quiet machine.
import { expect, test } from "../tests/onet/fixtures.js";
import { findPair } from "../tests/onet/player.js";

const budget = 50;

test.use({ frozenClock: false, motion: true, viewport: { width: 1280, height: 720 } });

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

/** Each recorder starts at its call, and returns a function that stops it and gives its report. */
async function observer(page) {
  const durations = await page.evaluateHandle(() => {
    const found = [];
    new PerformanceObserver((list) => found.push(...list.getEntries().map(({ duration }) => duration))).observe({
      type: "longtask",
    });
    return found;
  });
  return async () => {
    const long = await durations.jsonValue();
    // A long task of our own shows that the observer would have seen one.
    await page.evaluate((ms) => {
      setTimeout(() => {
        for (const end = performance.now() + ms; performance.now() < end;);
      });
    }, 2 * budget);
    await expect.poll(() => durations.evaluate((found) => found.length)).toBeGreaterThan(long.length);
    return { over: long.length, text: `${long.length} tasks over ${budget} ms on the wall clock [${long.join(", ")}]` };
  };
}

async function tracer(page, browser) {
  await browser.startTracing(page, { categories: ["disabled-by-default-devtools.timeline", "blink.user_timing"] });
  await page.waitForTimeout(3000); // the tracer starts a process of its own, which is no part of play
  await page.evaluate(() => performance.mark("play begins"));
  return async () => {
    const tasks = pageTasks(await browser.stopTracing());
    const longest = (clock) => Math.max(...tasks.map((task) => task[clock])).toFixed(1);
    return {
      over: tasks.filter(({ processor }) => processor > budget).length,
      text: `${tasks.length} tasks, the longest ${longest("processor")} ms of processor time, ${longest("wall")} ms in all`,
    };
  };
}

// The tracer competes with the page for the processor, so the wall clock is judged in a game without it.
const games = [observer, tracer].flatMap((record) => ["none", "down"].map((gravity) => ({ record, gravity })));

for (const { record, gravity } of games) {
  test(`the hard level with gravity ${gravity}, by the ${record.name}`, async ({ browser, page, player }) => {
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

    const stop = await record(page, browser);
    for (let turn = 0; game.state().status === "playing"; ++turn) {
      if (turn % 20 === 0) {
        for (const tool of ["hint", "shuffle", "undo"]) await use(tool);
        for (const key of "pp") await page.keyboard.press(key, { delay: 400 });
        await pair(findPair(game, (a, b) => a.kind === b.kind && !game.path(a, b)));
      }
      await pair(game.moves()[0]);
    }
    await page.waitForTimeout(3000);
    const { over, text } = await stop();
    await expect(player.dialog("You win!")).toBeVisible();

    console.log(`Chromium ${browser.version()}, gravity ${gravity}, ${record.name}: ${text}`);
    expect(over).toBe(0);
  });
}
