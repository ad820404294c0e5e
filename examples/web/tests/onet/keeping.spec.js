// No game is ever lost.
import { expect, test } from "./fixtures.js";
import { Player } from "./player.js";

const games = (player) => player.page.locator(".continue small");

async function expectToGoOn(player, game = player.game) {
  await player.reload();
  await player.enter("Resume");
  player.game = game;
  await player.expectInStep();
}

test("a link, even a mistyped one, leaves the unfinished game in the menu", async ({ player }) => {
  await player.start({ level: "medium", gravity: "left" });
  await player.rush(3);
  for (const query of ["?seed=8", "?seed=8x"]) {
    await player.visit(query);
    await expect(player.notice).toContainText("Your unfinished game is kept in the menu.");
  }
  await player.press("Back");
  await expect(games(player)).toHaveText(["Medium · 37 pairs left · 60 points · 1:15 · tiles slide left"]);
  await player.press(/^Continue Medium/);
  await player.expectInStep();
});

test("a game's own link leads back to that game", async ({ player }) => {
  await player.start();
  await player.rush(3);
  await player.visit("?level=easy&seed=7");
  await expect(player.dialog("Welcome back!")).toContainText("begun this board already");
  await expectToGoOn(player);
});

test("a reload stays with the game that a link led back to, though another was played later", async ({
  player,
  openTab,
}) => {
  await player.start();
  await player.rush(3);
  await player.start({ seed: 8 });
  await player.rush(5);
  const other = await openTab(Player);
  await other.visit("?level=easy&seed=7");
  await other.reload();
  await expect(other.dialog("Welcome back!")).toContainText("21 pairs left");
});

test("New game and Enter keep the last game, and Restart and Discard ask first", async ({ page, player }) => {
  await player.start();
  await player.rush(2);
  await player.press("Back");
  await player.press("New game");
  await player.press("Back");
  await page.getByRole("radio", { name: /^Hard/ }).check();
  await page.keyboard.press("Enter");
  await player.press("Shuffle");
  await player.press("Back");
  await expect(games(player)).toContainText(["Hard · 60 pairs", "Easy · 22 pairs"]);

  await player.press(/^Discard Hard/);
  await page.keyboard.press("Escape");
  await expect(games(player)).toHaveCount(2);
  await player.press(/^Discard Hard/);
  await player.press("Discard");
  await expect(games(player)).toHaveCount(1);

  await player.press(/^Continue/);
  await player.press("Pause");
  await player.press("Restart");
  await expect(page.getByRole("alertdialog")).toContainText("22 pairs left · 30 points");
  await page.keyboard.press("Enter");
  await expect(player.tiles).toHaveCount(44);
  await player.press("Restart");
  await player.press("Start again");
  await expect(player.tiles).toHaveCount(48);
});

test("two tabs keep a game each, and finishing one leaves the other", async ({ player, openTab }) => {
  const other = await openTab(Player);
  await player.start();
  await player.rush(3);
  await other.start({ seed: 8 });
  await other.rush(5);
  await expectToGoOn(player);
  await expectToGoOn(other);
  await other.rush();
  await other.wait(1);
  await expect(other.dialog("You win!")).toBeVisible();
  await expectToGoOn(player);
});

test("a tab that only looks at a game never rolls it back", async ({ player, openTab }) => {
  const other = await openTab(Player);
  await player.start();
  await player.rush(2);
  await other.visit();
  await expect(other.dialog("Welcome back!")).toContainText("30 points");
  await player.rush(10);
  await player.page.close();
  await other.setHidden(true);
  await other.setHidden(false);

  await other.enter("Resume");
  other.game = player.game;
  await other.expectInStep();
  await other.press("Back");
  await expect(games(other)).toHaveCount(1);
});

test("a game that goes on in a second tab stays as it was in the first", async ({ player, openTab }) => {
  const other = await openTab(Player);
  await player.start();
  await player.rush(2);
  await player.setHidden(true);
  await other.visit();
  await other.enter("Resume");
  other.game = player.game;
  await other.rush();
  await other.wait(1);
  await other.press("Menu");
  await expect(games(other)).toContainText(["22 pairs left · 30 points"]);
  await player.reload();
  await expect(player.dialog("Welcome back!")).toContainText("22 pairs left · 30 points");
});

test("two tabs share the sound switches", async ({ player, openTab }) => {
  const other = await openTab(Player);
  for (const tab of [player, other]) await tab.visit();
  await player.press("Music");
  await expect(other.button("Music")).toHaveAttribute("aria-pressed", "false");
  await other.press("Effects");
  await expect(player.button("Effects")).toHaveAttribute("aria-pressed", "false");
  await player.reload();
  await expect(player.button("Music")).toHaveAttribute("aria-pressed", "false");
});

test("the browser's Back leads to the menu, Forward to the game, and only a second Back away", async ({
  page,
  player,
}) => {
  await player.start();
  await player.match();
  await player.reload();
  await page.goBack();
  await expect(games(player)).toContainText(["23 pairs left"]);
  await page.goForward();
  await expect(player.dialog("Welcome back!")).toBeVisible();

  await player.press("Menu");
  await player.press(/^Continue/);
  await player.expectInStep();
  await expect.poll(() => page.evaluate(() => history.state.trail)).toEqual(["play"]);
  await page.goBack();
  await player.reload();
  await expect(player.button("New game")).toBeVisible();
  await page.goBack();
  expect(page.url()).toBe("about:blank");
});

for (const [way, leave] of Object.entries({
  "the Back button": (player) => player.button("Back").click(),
  "the browser's Back": (player) => player.page.goBack(),
  "a reload": (player) => player.reload(),
})) {
  test(`leaving by ${way} just after the end still shows the result, once`, async ({ player }) => {
    await player.start();
    await player.rush();
    await leave(player);
    await expect(player.dialog("You win!").getByText("New best!")).toBeVisible();
    await player.reload();
    await expect(player.button("Play")).toBeVisible();
    await expect(player.dialog()).toBeHidden();
  });
}
