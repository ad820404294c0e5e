import { readFileSync } from "node:fs";
import { expect, test } from "./fixtures.js";
import { onet } from "./player.js";

const levels = onet.readPack(readFileSync("src/onet/campaign/pack.json", "utf8"));
const firstWith = (passes) => 1 + levels.findIndex(passes);
const stop = (player, level) => player.button(new RegExp(`^Level ${level},`));

function follow(player, level) {
  player.game = onet.newGame(levels[level - 1], { seed: level });
  const moves = [...levels[level - 1].solution];
  return () => moves.shift();
}

/** Gives the moves of the level's solution, one at each call. */
async function openLevel(player, level) {
  await player.visit(`?campaign=${level}`);
  await player.learn();
  return follow(player, level);
}

test("the campaign has 60 levels, and none needs what the page cannot draw or explain", () => {
  expect(levels).toHaveLength(60);
  for (const { board, rules, mechanics, timeLimit } of levels) {
    expect(Math.max(...board.flat())).toBeLessThanOrEqual(36);
    expect(rules).toMatchObject({ maxTurns: 2, outside: true });
    expect(mechanics).toMatchObject({ regions: [], neighboursMatch: true });
    expect(Number.isInteger(timeLimit)).toBe(true);
  }
});

test("a win earns stars and opens the next level, and the best of them are kept", async ({ page, player }) => {
  const earned = page.locator("#goals li", { hasText: "Star earned" });
  await player.visit();
  await player.press(/^Campaign Level 1 of 60/);
  await player.wait(0.5);
  await stop(player, 2).click({ force: true });
  await expect(player.notice).toHaveText("Clear level 1 first.");
  await player.press(/^Level 1, 0 stars/);
  await page.clock.fastForward(200_000);
  expect(await player.learn()).toEqual(["Link two alike"]);
  await player.rush(Infinity, follow(player, 1));
  await player.wait(1);
  await expect(earned).toHaveCount(3);

  await player.press("Same board");
  const solution = follow(player, 1);
  await player.use("Hint");
  await page.clock.fastForward(1000 * (levels[0].timeLimit - 3));
  await player.rush(Infinity, solution);
  await player.wait(1);
  await expect(earned).toHaveText([/Clear the board/]);

  await player.press("Next level");
  await page.clock.fastForward(1000 * (levels[1].timeLimit + 1));
  await player.wait(1);
  await expect(player.button("Try again")).toBeVisible();
  await expect(earned).toHaveCount(0);
  await player.press("Map");
  await expect.poll(() => page.evaluate(() => history.state.trail)).toEqual(["map"]);
  await player.reload();
  await expect(stop(player, 1)).toHaveAccessibleName(/3 stars/);
  await expect(stop(player, 2)).toBeFocused();
  await expect(stop(player, 3)).toBeDisabled();
  await page.goBack();
  await expect(player.button("Campaign Level 2 of 60 · 3 of 180 stars")).toBeVisible();
});

test("each shape, wall, gravity, ice and stone is explained once, where the map says it is new", async ({
  page,
  player,
}) => {
  await page.addInitScript(() => {
    const stars = Object.fromEntries(Array.from({ length: 60 }, (_, index) => [index + 1, 1]));
    localStorage.setItem("gridpuzzle.onet.v2.stars", JSON.stringify(stars));
  });
  await player.visit();
  await player.press(/^Campaign Complete/);
  const labels = await page.locator(".stop").evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel));
  const taught = [];
  for (const [, level, title] of labels.map((label) => /^Level (\d+).*new: (.*)/.exec(label)).filter(Boolean)) {
    await stop(player, level).dispatchEvent("click");
    const titles = await player.learn();
    expect(titles[0]).toBe(title);
    taught.push(...titles);
    await player.button("Back").dispatchEvent("click");
  }
  const gravities = new Set(levels.flatMap(({ rules, mechanics }) => [rules.gravity, ...mechanics.gravityCycle]));
  gravities.delete("none");
  expect(taught).toEqual(
    expect.arrayContaining([
      "Shapes",
      "Walls",
      "Tiles part up and down",
      "Ice",
      "Ice in a shuffle",
      "Stones",
      "Stones in a shuffle",
    ]),
  );
  expect(taught.filter((title) => title.startsWith("Tiles "))).toHaveLength(gravities.size);
  expect(new Set(taught).size).toBe(taught.length);
});

test("a level shows its goals at once, keeps its clock, and is marked on the map while half played", async ({
  page,
  player,
}) => {
  const solution = await openLevel(player, 5);
  await expect(player.notice).toHaveText(/^Level 5. For 3 stars, clear it with \d:\d\d to spare and no hint/);
  await player.wait(50);
  await expect(player.notice).toBeEmpty();
  await player.press("Pause");
  const time = await player.time.textContent();
  await expect(page.locator("#open-goals li")).toHaveText([/^Star to win/, /^Star missed: With/, /^Star to win/]);
  await player.press("Map");
  await expect(page.locator(".stop:has(.begun)")).toHaveAccessibleName(/^Level 5, .*half played/);
  await player.visit("?campaign=4");
  await player.learn();
  await player.visit("?campaign=5");
  await expect(player.time).toHaveText(time);

  await player.enter("Resume");
  await player.rush(Infinity, solution);
  await player.wait(1);
  await player.reload();
  await expect(stop(player, 5)).toHaveAccessibleName(/^Level 5, \d stars?(, new|$)/);
});

test("a shuffle leaves ice and stones on their cells, as their lessons say", async ({ player }) => {
  await openLevel(
    player,
    firstWith(({ mechanics }) => mechanics.ice.length && mechanics.stones.length),
  );
  const before = player.game.mechanics();
  await player.wait(0.5);
  expect(await player.use("Shuffle")).toBe("shuffled");
  expect(player.game.mechanics()).toEqual(before);
  await player.expectInStep();
});

test("ice refuses a pick, thaws, and comes back with an undo", async ({ page, player }) => {
  const solution = await openLevel(
    player,
    firstWith(({ mechanics }) => mechanics.ice.length),
  );
  const { ice } = player.game.mechanics();
  await player.wait(0.5);
  await player.pick(ice[0]);
  await expect(player.notice).toContainText("Frozen");
  while (player.game.mechanics().ice.length === ice.length) await player.rush(1, solution);
  await expect(page.locator("#announcer")).toContainText("Thawed: row");
  await player.expectInStep();
  await player.use("Undo");
  await expect(page.locator(".cell .frozen")).toHaveCount(ice.length);
  await player.expectInStep();
});

test("stones fall, survive a reload, and rise again with an undo", async ({ player }) => {
  const solution = await openLevel(
    player,
    firstWith(({ mechanics }) => mechanics.stones.length),
  );
  const stones = () => JSON.stringify(player.game.mechanics().stones);
  for (const start = stones(); stones() === start;) await player.rush(1, solution);
  await player.expectInStep();
  await player.reload();
  await player.enter("Resume");
  await player.use("Undo");
  await player.expectInStep();
});

test("under turning gravity the arrow shows the next way", async ({ page, player }) => {
  const solution = await openLevel(
    player,
    firstWith(({ mechanics }) => mechanics.gravityCycle[0] === "down"),
  );
  await expect(page.getByRole("img", { name: "After the next match, tiles fall down" })).toBeVisible();
  await player.rush(1, solution);
  await expect(page.getByRole("img", { name: "After the next match, tiles float up" })).toBeVisible();
  await player.expectInStep();
});

test("the last level is won, and its screens fit and pass axe", async ({ page, player }) => {
  async function inspect(options) {
    for (const [width, height] of [
      [320, 568],
      [568, 260],
      [900, 700],
    ]) {
      await page.setViewportSize({ width, height });
      await player.expectToFit(options);
    }
    await player.expectAccessible();
  }
  await player.visit("?campaign=60");
  await inspect();
  await player.learn();
  const solution = follow(player, 60);
  await player.rush(26, solution);
  await player.expectInStep();
  await inspect({ cell: 18 });
  await player.rush(Infinity, solution);
  await player.wait(2);
  await expect(player.dialog("You beat the last level!")).toContainText("1 of 60 levels, with 3 of 180 stars");
  await inspect();
  await player.press("See the map");
  await page.evaluate(() => (document.querySelector("#map header").style.position = "static"));
  await inspect({ scrolls: true });
});

test("a shuffle and an undo send each tile from where its number was", async ({ page, player }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await player.start({ gravity: "down" });
  await player.match(player.game.moves().find(({ a, b }) => a.row > 0 && b.row > 0));
  for (const tool of ["shuffle", "undo", "undo"]) {
    const before = player.game.tileIds().flat();
    player.game[tool]();
    const journeys = await page.evaluate((id) => {
      document.getElementById(id).click();
      return [...document.querySelectorAll(".cell")].map((cell) => {
        const [animation] = cell.firstElementChild?.getAnimations() ?? [];
        const [x = 0, y = 0] = animation?.effect.getKeyframes()[0].translate?.split(" ").map(parseFloat) ?? [];
        animation?.finish();
        return Math.round(y) * 8 + Math.round(x) + 0;
      });
    }, tool);
    const ids = player.game.tileIds().flat();
    expect(journeys).toEqual(ids.map((id, at) => (id >= 0 && before.includes(id) ? before.indexOf(id) - at : 0)));
    expect(journeys.some(Boolean)).toBe(true);
  }
});
