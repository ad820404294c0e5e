// No game is lost. The coin trainer keeps its games by the same code, in src/common/lobby/.
import { expect, Player, small, test } from "./player.js";

const continuing = (player) => player.page.locator(".continue");

test("a game outlives a reload in mid-turn, links, New game, Back and a refused Discard", async ({ player }) => {
  await player.open("board=small", small);
  await player.match();
  await player.mismatch();
  await player.flip(player.groups()[2][0]);
  await player.reload();
  await player.expectTwin();

  await player.visit("memory/?seed=x&bord=small");
  await expect(player.notice).toHaveText(/Unknown parameter “bord”.*Unknown seed “x”.*kept in the menu/);
  await player.visit("memory/?board=SMALL&seed=7");
  await expect(player.notice).toContainText("here is your game");
  await player.expectTwin();

  await player.press("New game");
  await player.page.goBack();
  await expect(continuing(player).first()).toBeVisible();
  await player.page.getByText("more unfinished").click();
  await player.press("Discard Small · 7 pairs left");
  await player.press("Keep it");
  await player.press("Continue Small · 7 pairs left");
  await player.expectTwin();
});

test("two tabs each keep their own game, and a result waits until it has been seen", async ({ player, openTab }) => {
  await player.open("board=small", small);
  await player.match();
  const other = await openTab(Player);
  await other.open("board=small", small);
  other.twin.flip(other.groups()[0][0]);
  other.twin.flip(other.groups()[0][1]);
  await other.expectTwin();

  await other.setHidden(true);
  await other.matchAll();
  await other.wait(1.4);
  await other.visit("memory/?");
  await other.press("Continue Small · finished");
  await other.wait(1.4);
  await expect(other.dialog("You win!")).toBeVisible();
  await other.press("Menu");
  await expect(continuing(other)).toHaveText(["Continue Small · 7 pairs left"]);

  await player.reload();
  await player.expectTwin();
});

test("a damaged game is dropped with a notice, and the others stay", async ({ player }) => {
  await player.open("board=small", small);
  await player.match();
  await player.page.evaluate(() => {
    const text = localStorage[`gridpuzzle.memory.v2.game.${sessionStorage["gridpuzzle.memory.v2.held"]}`];
    const damaged = [text.slice(0, -9), text.replace("small", "huge"), text.replace("[[", "[[9,9],[")];
    for (const [id, entry] of damaged.entries()) localStorage[`gridpuzzle.memory.v2.game.${id}`] = entry;
  });
  await player.visit("memory/?");
  await expect(player.notice).toHaveText("A saved game could not be read.");
  await expect(continuing(player)).toHaveText(["Continue Small · 7 pairs left"]);
});
