import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, test } from "./fixtures.js";
import { onet } from "./player.js";

const store = (page, entries) =>
  page.addInitScript((all) => {
    for (const [key, text] of Object.entries(all)) localStorage.setItem(`gridpuzzle.onet.v1.${key}`, text);
  }, entries);

test("the whole site is at most 400 KB gzipped", () => {
  const files = ["dist", "dist/assets"].flatMap((folder) =>
    readdirSync(folder)
      .filter((name) => name !== "assets")
      .map((name) => `${folder}/${name}`),
  );
  const bytes = files.reduce((sum, file) => sum + gzipSync(readFileSync(file)).length, 0);
  console.log(`${files.length} files, ${bytes} bytes gzipped`);
  expect(files.some((file) => file.endsWith(".wasm"))).toBe(true);
  expect(bytes).toBeLessThanOrEqual(400_000);
});

test("a link opens the board that C++ deals for its seed", async ({ page, player }) => {
  const deals = readFileSync("../../tests/data/golden-deals.txt", "utf8");
  for (const seed of ["7", "18446744073709551615"]) {
    await player.visit(`?level=hard&seed=${seed}`);
    const kinds = await page.locator(".cell .tile").evaluateAll((tiles) => tiles.map((tile) => tile.dataset.kind));
    expect(deals).toContain(`\n10 12 10 ${seed} none ${kinds.join(" ")}\n`);
    await expect(player.notice).toBeEmpty();
  }
});

for (const [query, complaint, tiles] of [
  ["level=<b>brutal</b>&seed=7", "level “<b>brutal</b>”", 48],
  ["level=hard&seed=-1", "seed “-1”", 120],
  ["level=medium&seed=18446744073709551616", "seed “18446744073709551616”", 80],
  ["gravity=constructor&relaxed=maybe", /gravity “constructor”.*relaxed “maybe”/, 48],
]) {
  test(`?${query} falls back with a notice`, async ({ page, player }) => {
    await player.visit(`?${query}`);
    await expect(player.notice).toContainText(complaint);
    await expect(page.locator(".cell .tile")).toHaveCount(tiles);
  });
}

test("a reload resumes the game with its time, marks and history, paused or not", async ({ page, player }) => {
  await player.start({ gravity: "down" });
  await player.match();
  await player.use("Hint");
  await player.pick(player.game.moves()[0].a);
  await player.wait(4.5);
  for (let reloads = 0; reloads < 2; ++reloads) {
    await page.reload();
    await expect(player.dialog("Welcome back!")).toBeVisible();
    await page.clock.fastForward(200_000);
  }
  await player.button("Resume").click();
  await expect(player.time).toHaveText("1:26");
  await player.expectInStep();
  await player.use("Undo");
  await player.expectInStep();
});

test("a finished game is not resumed", async ({ page, player }) => {
  await player.start();
  await page.clock.fastForward(91_000);
  await page.reload();
  await expect(player.button("Play")).toBeVisible();
  await expect(player.notice).toBeEmpty();
});

test("what version 1 stored still opens", async ({ page, player }) => {
  await store(page, JSON.parse(readFileSync("tests/storage-v1.json", "utf8")));
  await player.visit();
  await expect(player.dialog("Welcome back!")).toContainText("Easy · 23 pairs left");
  await player.button("Menu").click();
  await expect(page.getByRole("radio", { name: /Medium.*Best 1230/ })).toBeChecked();
  await expect(player.button("Music")).toHaveAttribute("aria-pressed", "false");
});

for (const [name, game] of [
  ["cut short", onet.newGame("easy").save().slice(0, 200)],
  ["of more kinds than there are pictures", onet.newGame("hard", { kinds: 30 }).save()],
]) {
  test(`a save ${name} and damaged settings never block play`, async ({ page, player }) => {
    await store(page, { game, choice: '{"level":7,"gravity":"sideways"}', sound: "null", best: "{oops" });
    await player.visit();
    await expect(player.notice).toContainText("could not be read");
    await player.button("Play").click();
    await expect(page.locator(".cell .tile")).toHaveCount(48);
  });
}

test("without storage or sound, play goes on and a best score lasts for the visit", async ({ page, player }) => {
  await page.addInitScript(() => {
    delete window.AudioContext;
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    });
  });
  await player.start();
  await player.match();
  await player.expectInStep();
  await page.clock.fastForward(91_000);
  await player.wait(2);
  await player.button("Menu").click();
  await expect(page.locator("#easy-best")).toHaveText("Best 10");
});

test("an engine that fails to load is explained", async ({ page, player }) => {
  await page.route("**/*.wasm", (route) => route.fulfill({ body: "not WebAssembly" }));
  await page.goto(player.site);
  await expect(page.getByRole("alert")).toContainText("could not load");
  expect(player.troubles.splice(0).join()).toContain("WebAssembly");
});
