// The links of version 0.1.0, and storage as its page wrote it. This file and its fixtures are only ever added to.
import { readFileSync } from "node:fs";
import { expect, test } from "./fixtures.js";
import { onet } from "./player.js";

const stored = JSON.parse(readFileSync(new URL("storage-0.1.0.json", import.meta.url), "utf8"));

async function visitWith(player, entries) {
  await player.page.addInitScript((all) => {
    if (localStorage.length === 0) Object.assign(localStorage, all);
  }, entries);
  await player.visit();
}

test("0.1.0: every value of every link parameter", async ({ player }) => {
  for (const [index, gravity] of onet.gravities.slice(0, 9).entries()) {
    const [level, time] = [
      ["easy", "1:30"],
      ["medium", "1:15"],
      ["hard", "1:00"],
    ][index % 3];
    const relaxed = index % 2 === 1;
    await player.start({ level, gravity, relaxed, seed: index ? 2n ** BigInt(8 * index) - 1n : 0n });
    await expect(player.time).toHaveText(relaxed ? "0:00" : time);
    await expect(player.notice).not.toContainText("Unknown");
    await player.match();
    await player.expectInStep();
  }
});

test("0.1.0: a link may leave parameters out, and write names in capitals", async ({ page, player }) => {
  for (const [query, level, gravity] of [
    ["?seed=7", "easy", "none"],
    ["?level=HARD&gravity=Down&seed=007", "hard", "down"],
  ]) {
    await player.visit(query);
    player.game = onet.newGame(level, { seed: 7, gravity });
    await player.expectInStep();
  }
  await player.visit("?level=medium");
  await expect(page.locator(".cell .tile")).toHaveCount(80);
});

test("0.1.0: stored choices, switches and best scores", async ({ page, player }) => {
  await visitWith(player, stored["no game"]);
  await expect(page.getByRole("radio", { name: /Hard.*Best 60/ })).toBeChecked();
  await expect(page.getByRole("radio", { name: "Slide left", exact: true })).toBeChecked();
  await expect(player.button("Effects")).toHaveAttribute("aria-pressed", "false");
  await expect(player.button("Music")).toHaveAttribute("aria-pressed", "true");
  await page.getByRole("radio", { name: "Stay in place" }).check();
  await expect(page.getByRole("radio", { name: /Easy.*Best 30/ })).toBeVisible();
});

for (const [name, summary, time] of [
  ["running", /Medium.*38 pairs left/, /^1:1[23]$/],
  ["paused", /Hard.*58 pairs left/, "1:05"],
]) {
  test(`0.1.0: a game stored while ${name} goes on, with its marks and its history`, async ({ page, player }) => {
    await visitWith(player, stored[name]);
    await page.reload();
    await expect(player.dialog("Welcome back!")).toContainText(summary);
    await player.button("Resume").click();
    player.game = onet.restore(stored[name]["gridpuzzle.onet.v1.game"]);
    player.game.resume();
    await expect(player.time).toHaveText(time);
    await player.expectInStep();
    await player.use("Undo");
    await player.expectInStep();
  });
}
