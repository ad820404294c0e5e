// No game is lost. The coin trainer keeps its games by the same code, in src/common/lobby/.
import { expect, memory, Player, small, test } from "./player.js";

const continuing = (player) => player.page.locator(".continue small");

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
  await player.press("Discard Small · 7 pairs left · 2 moves");
  await player.press("Keep it");
  await player.press(/^Continue Small · 7 pairs left/);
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
  await other.press(/^Continue Small · finished/);
  await other.wait(1.4);
  await expect(other.dialog("You win!")).toBeVisible();
  await other.press("Menu");
  await expect(continuing(other)).toHaveText(["Small · 7 pairs left · 1 move"]);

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
  await expect(continuing(player)).toHaveText(["Small · 7 pairs left · 1 move"]);
});

test("a reload during a mismatch shows it again, but not one that was hidden", async ({ player }) => {
  await player.open("board=small", small);
  await player.mismatch();
  await player.reload();
  await expect(player.page.locator("#tray .up")).toHaveCount(2);
  await player.wait(1.6);
  await player.expectTwin();
  await player.reload();
  await player.expectTwin();
});

const storedMoves = (player) =>
  player.page.evaluate(() => {
    const entry = localStorage[`gridpuzzle.memory.v2.game.${sessionStorage["gridpuzzle.memory.v2.held"]}`];
    return JSON.parse(JSON.parse(entry).text).moves;
  });

test("a reload after each of the computer's flips changes none of its choices", async ({ player }) => {
  const options = { trials: null, players: 2, computers: [{ seat: 1, capacity: 2 }] };
  await player.open("players=computer&recall=2&trials=none", options);
  for (let round = 0; round < 3; ++round) {
    await player.mismatch();
    await player.wait(1.6);
    while (player.twin.computerToMove()) {
      const { cell, outcome } = player.twin.playComputer();
      await player.wait(0.8);
      expect((await storedMoves(player)).at(-1)).toEqual([cell.row, cell.col]);
      await player.reload();
      if (outcome === "mismatch") await player.wait(1.6);
    }
  }
  await player.expectTwin();
});

test("0.2.0: a game opens in which a reload had changed the computer's mind", async ({ page, player }) => {
  const choice = { board: "classic", players: "computer", recall: "6", trials: "5", seed: "7" };
  player.twin = memory.newGame({ seed: 7, players: 2 });
  const [a, b, c, d] = player.groups();
  const cells = [a[0], b[0], c[0], d[0], a[1]];
  for (const cell of cells) player.twin.flip(cell);
  await page.addInitScript(
    (text) => {
      localStorage["gridpuzzle.memory.v2.game.1"] = JSON.stringify({ touched: 1, text });
    },
    JSON.stringify({ ...choice, moves: cells.map(({ row, col }) => [row, col]) }),
  );
  await player.visit("memory/");
  await player.press(/^Continue/);
  await player.expectTwin();
});
