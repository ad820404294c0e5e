// No game gets stuck. The fixture has two lines of play with the saves that version 0.2.0 made of them; it is never rewritten.
import { readFileSync } from "node:fs";
import { expect, test } from "./fixtures.js";
import { onet } from "./player.js";

const levels = onet.readPack(readFileSync("src/onet/campaign/pack.json", "utf8"));
const { stuck, relocated } = JSON.parse(readFileSync(new URL("dead-ends-0.2.0.json", import.meta.url), "utf8"));

function movesOf({ moves }) {
  return moves.split(" ").map((move) => {
    const [aRow, aCol, bRow, bCol] = move.split(/\D/).map(Number);
    return { a: { row: aRow, col: aCol }, b: { row: bRow, col: bCol } };
  });
}

async function resume(player) {
  await player.enter("Resume");
  await player.learn();
  await player.wait(0.5);
}

async function goOnWith(player, { level, save }) {
  await player.page.addInitScript((text) => {
    if (localStorage.length === 0) localStorage["gridpuzzle.onet.v2.game.1"] = JSON.stringify({ touched: 1, text });
  }, JSON.stringify({ level, save }));
  await player.visit();
  await resume(player);
  player.game = onet.restore(save);
  player.game.resume();
}

async function expectToWin(player) {
  await player.rush();
  await player.wait(1);
  await expect(player.dialog("You win!")).toBeVisible();
}

/** A game with ice, stones and a turned gravity, and the move after which a rescue changes all three. */
function findRescue() {
  const ice = [1, 2, 3, 4, 5, 6].map((col) => ({ row: 0, col }));
  const stones = [2, 5].map((col) => ({ row: 2, col }));
  const layout = Array.from({ length: 6 }, () => Array(8).fill(1));
  for (const { row, col } of stones) layout[row][col] = -1;
  const order = ({ a, b }) => [a.row, a.col, b.row, b.col].join();
  for (let seed = 0; seed < 1000; ++seed) {
    const game = onet.newGame("easy", { seed, layout, gravity: "left", mechanics: { ice, stones } });
    game.setGravity("down");
    while (game.state().status === "playing") {
      const [save, before] = [game.save(), game.mechanics()];
      const move = game.moves().reduce((one, other) => (order(one) > order(other) ? one : other));
      if (game.play(move.a, move.b).reshuffle !== "relocated") continue;
      const stonesMoved = JSON.stringify(game.mechanics().stones) !== JSON.stringify(before.stones);
      if (before.ice.length > 0 && stonesMoved) return { save, move };
      break;
    }
    game.dispose();
  }
  throw new Error("no seed needs such a rescue");
}

test("level 46 goes on when its last tile lies under ice, and is won", async ({ page, player }) => {
  const moves = movesOf(stuck);
  await player.visit("?campaign=46");
  await player.learn();
  player.game = onet.newGame(levels[45], { seed: 46 });
  await player.rush(moves.length - 1, () => moves.shift());
  await expect(page.locator(".cell .frozen")).toHaveCount(1);
  await player.wait(0.5);
  expect((await player.match(moves[0])).reshuffle).toBe("relocated");
  await expect(player.notice).toHaveText("No moves were left, so the board was laid out anew, without ice.");
  await expect(page.locator(".cell .frozen")).toHaveCount(0);
  await player.expectInStep();
  await expectToWin(player);
  await expect(page.locator("#goals li", { hasText: "Star earned" })).toHaveCount(3);
});

test("a rescue moves stones, melts ice and turns the arrow, and a reload and an undo follow", async ({
  page,
  player,
}) => {
  async function expectToShow(tiles, isIcy) {
    await player.expectInStep();
    await expect(page.getByRole("img", { name: `After the next match, tiles ${tiles}` })).toBeVisible();
    expect((await page.locator(".cell .frozen").count()) > 0).toBe(isIcy);
  }
  const { save, move } = findRescue();
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await goOnWith(player, { level: "easy", save });
  await player.stillness();
  await expectToShow("fall down", true);
  await player.match(move);
  await expectToShow("slide left", false);
  await player.reload();
  await expect(player.dialog("Welcome back!")).toContainText("tiles slide left");
  await resume(player);
  await expectToShow("slide left", false);
  await player.use("Undo");
  await expectToShow("fall down", true);
  await player.match(move);
  await expectToShow("slide left", false);
  await expectToWin(player);
});

test("0.2.0: a game stored without a move asks for a shuffle, which rescues it", async ({ player }) => {
  const advice = "No move is left. Try a shuffle!";
  await goOnWith(player, stuck);
  expect(player.game.board().map((row) => row.join(" "))).toEqual(stuck.tiles);
  await player.expectInStep();
  await expect(player.notice).toHaveText(advice);
  await player.wait(15);
  await expect(player.notice).toHaveText(advice);
  await player.use("Hint");
  await expect(player.notice).toHaveText(advice);
  expect(await player.use("Shuffle")).toBe("relocated");
  await expect(player.notice).toHaveText("No shuffle would help, so the board was laid out anew, without ice.");
  await player.expectInStep();
  await player.use("Undo");
  await expect(player.notice).toHaveText(advice);
  await player.expectInStep();
  await player.use("Shuffle");
  await expectToWin(player);
});

test("0.2.0: a game whose tiles were relocated opens, is undone, and is won by a rescue", async ({ player }) => {
  await goOnWith(player, relocated);
  expect(player.game.board().map((row) => row.join(" "))).toEqual(relocated.tiles);
  await player.expectInStep();
  await player.use("Undo");
  await player.expectInStep();
  expect((await player.match(movesOf(relocated).at(-1))).reshuffle).toBe("relocated");
  await expect(player.notice).toHaveText("No moves were left, so the board was laid out anew.");
  await player.expectInStep();
  await expectToWin(player);
});
