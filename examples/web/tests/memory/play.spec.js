// Memory games, played to their end.
import { expectScreensToFit } from "../lobby.js";
import { expect, memory, small, test } from "./player.js";

test("the classic game shows a mismatch in red, takes trials, and is lost when they run out", async ({ player }) => {
  await player.open("", {});
  const [[a], [b], [c]] = player.groups();
  await player.flip(a, b);
  await expect(player.cell(b).locator(".piece")).toHaveCSS("box-shadow", /^rgb\(240, 20, 60\)/);
  await expect(player.page.locator("#announcer")).toHaveText(new RegExp(`^${player.pictureAt(b)}, row .* No match.`));

  await player.cell(b).click(); // the tail of a double click
  await player.flip(c); // a third piece hides the two
  await player.expectTwin();
  await player.cell(c).click();
  await expect(player.notice).toContainText("face up already");
  await player.flip(a);
  await player.wait(1.6);
  await player.expectTwin();

  while (player.twin.view().status === "playing") await player.mismatch();
  await expect(player.cell(c)).toHaveAccessibleName(new RegExp(`^${player.pictureAt(c)}`));
  await player.wait(1.4);
  await expect(player.dialog("You lose")).toContainText(/Pairs\s*0\s*Moves\s*5/);
  const where = `row ${a.row + 1}, column ${a.col + 1}`;
  await expect(player.dialog("You lose")).toContainText(`The ${player.pictureAt(a)} at ${where} ran out of trials.`);
  await player.press("See board");
  await expect(player.page.locator(".cell:has(.spent)")).toHaveAccessibleName(
    `${player.pictureAt(a)}, ${where}, out of trials`,
  );
  await expect(player.page.locator("#tray .up")).toHaveCount(2);
});

test("two people take turns, and the most pairs win", async ({ player }) => {
  await player.open("board=small&players=2&trials=none", { ...small, players: 2, trials: null });
  await player.match();
  await expect(player.standing).toHaveText("A match! Player 1’s turn.");
  await player.mismatch();
  await expect(player.page.locator(".to-move")).toHaveText("Player 2: 0");
  await player.wait(1.6);
  await player.expectTwin();
  await player.matchAll();
  await player.wait(1.4);
  await expect(player.dialog("Player 2 wins!")).toContainText(/Player 1\s*1 pair\s*Player 2\s*7 pairs/);
  await player.press("Play again");
  await expect(player.page.locator("#tray .back")).toHaveText(Array(16).fill("?"));
});

test("the computer waits while unwatched, remembers through a reload, and plays as in C++", async ({ player }) => {
  const options = { ...small, players: 2, trials: null, computers: [{ seat: 1 }] };
  await player.open("board=small&players=computer&recall=all&trials=none", options);
  await player.mismatch();
  await player.wait(1.6);
  await player.reload();
  await player.cell({ row: 3, col: 3 }).dispatchEvent("click");
  await expect(player.notice).toHaveText("It is the computer’s turn.");
  await player.setHidden(true);
  await player.wait(10);
  await player.expectTwin();
  await player.setHidden(false);

  while (player.twin.view().status === "playing") {
    await player.wait(30);
    while (player.twin.computerToMove()) player.twin.playComputer();
    if (player.twin.view().status !== "playing") break;
    await player.expectTwin();
    // Showing the two last pieces hands the computer a new letter each time.
    await player.flip(player.groups().at(-1).at(-1), player.groups()[player.twin.view().moves % 2][0]);
  }
  await player.wait(1.4);
  await expect(player.dialog("Computer wins!")).toContainText(`${player.twin.view().pairs[1]} pairs`);
});

test("keys alone start a game and win it, and each screen is accessible", async ({ player }) => {
  const { page } = player;
  await player.visit("memory/");
  await player.expectAccessible();
  await page.getByRole("radio", { name: "Classic" }).press("ArrowRight");
  await player.wait(0.5);
  await page.keyboard.press("Enter");
  await expect(player.cells).toHaveCount(16);

  const { seed } = await page.evaluate(() =>
    JSON.parse(
      JSON.parse(sessionStorage[`gridpuzzle.memory.v2.game.${sessionStorage["gridpuzzle.memory.v2.held"]}`]).text,
    ),
  );
  player.twin = memory.newGame({ ...small, seed: BigInt(seed) });
  await player.wait(0.5);
  let cursor = { row: 0, col: 0 };
  for (const cell of player.groups().flat()) {
    const steps = (by, forth, back) => Array(Math.abs(by)).fill(by > 0 ? forth : back);
    const keys = [...steps(cell.row - cursor.row, "Down", "Up"), ...steps(cell.col - cursor.col, "Right", "Left")];
    for (const key of keys) await page.keyboard.press(`Arrow${key}`);
    await page.keyboard.press("Enter");
    player.twin.flip((cursor = cell));
    if (player.twin.view().piecesLeft === 8 && player.twin.view().faceUp) await player.expectAccessible();
  }
  await player.wait(1.4);
  await expect(player.dialog("You win!")).toContainText(/Pairs\s*8\s*Moves\s*8/);
  await player.expectAccessible();
});

test("every screen fits small phones, and larger text", async ({ player }) => {
  await player.open("players=computer", {});
  await expectScreensToFit(player);
});
