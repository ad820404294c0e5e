import { readFileSync } from "node:fs";
import { expect, test } from "./fixtures.js";
import { onet } from "./player.js";

const store = (page, entries) =>
  page.addInitScript((all) => {
    for (const [key, text] of Object.entries(all)) localStorage.setItem(`gridpuzzle.onet.v1.${key}`, text);
  }, entries);

test("a link opens the board that C++ deals for its seed", async ({ page, player }) => {
  const deals = readFileSync("../../tests/data/golden-deals.txt", "utf8");
  for (const seed of ["7", "18446744073709551615"]) {
    await player.visit(`?level=hard&seed=${seed}`);
    const kinds = await page.locator(".cell .tile").evaluateAll((tiles) => tiles.map((tile) => tile.dataset.kind));
    expect(deals).toContain(`\n10 12 10 ${seed} none ${kinds.join(" ")}\n`);
    await expect(player.notice).toBeEmpty();
  }
});

test("a bad value falls back with a notice, and an unknown name gets one too", async ({ player }) => {
  for (const [query, complaint, tiles] of [
    ["Seed=7", "Unknown parameter “Seed”", 0],
    ["levle=hard&seed=7&utm_source=mail", /^Unknown parameter “levle”: try level/, 48],
    ["level=<b>brutal</b>&seed=7", "level “<b>brutal</b>”", 48],
    ["level=hard&seed=-1", "seed “-1”", 120],
    ["level=medium&seed=18446744073709551616", "seed “18446744073709551616”", 80],
    ["gravity=constructor&relaxed=maybe&campaign=61", /campaign “61”.*gravity “constructor”.*relaxed “maybe”/, 48],
  ]) {
    await player.visit(`?${query}`);
    await expect(player.notice).toContainText(complaint);
    await expect(player.tiles).toHaveCount(tiles);
  }
});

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
  await player.press("Resume");
  await expect(player.time).toHaveText("1:25");
  await player.expectInStep();
  await player.use("Undo");
  await player.expectInStep();
});

test("a finished game is not resumed", async ({ page, player }) => {
  await player.start();
  await page.clock.fastForward(91_000);
  await player.wait(1);
  await page.reload();
  await expect(player.button("Play")).toBeVisible();
  await expect(player.notice).toBeEmpty();
});

test("what version 1 stored still opens", async ({ page, player }) => {
  await store(page, JSON.parse(readFileSync("tests/onet/storage-v1.json", "utf8")));
  await player.visit();
  await expect(player.dialog("Welcome back!")).toContainText("Easy · 23 pairs left");
  await player.press("Menu");
  await expect(page.getByRole("radio", { name: /Medium.*Best 1230/ })).toBeChecked();
  await expect(player.button("Music")).toHaveAttribute("aria-pressed", "false");
});

for (const [name, game] of [
  ["cut short", onet.newGame("easy").save().slice(0, 200)],
  ["of more kinds than there are pictures", onet.newGame("hard", { kinds: 40 }).save()],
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
  await expect(player.notice).toContainText("lasts only while this page is open");
  await player.match();
  await player.expectInStep();
  await page.clock.fastForward(91_000);
  await player.wait(2);
  await player.press("Menu");
  await expect(page.locator("#easy-best")).toHaveText("Best 10");
});

test("the page says that it is loading until the engine has come", async ({ page, player }) => {
  const asked = new Promise((resolve) => page.route("**/*.wasm", resolve));
  await page.goto(player.site);
  await expect(page.getByText("Loading Onet…")).toBeVisible();
  await (await asked).continue();
  await expect(player.button("Play")).toBeVisible();
  await expect(page.getByText("Loading Onet…")).toBeHidden();
});

test("an engine that fails to load is explained", async ({ page, player }) => {
  await page.route("**/*.wasm", (route) => route.fulfill({ body: "not WebAssembly" }));
  await page.goto(player.site);
  await expect(page.getByRole("alert")).toContainText("could not load");
  expect(player.troubles.splice(0).join()).toContain("WebAssembly");
});
