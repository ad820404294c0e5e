import { expect, test } from "./fixtures.js";
import { findPair, onet } from "./player.js";

test("clicking every pair wins, sets a best score, and offers another game", async ({ page, player }) => {
  await player.start();
  await player.wait(2.5);
  while (player.game.state().status === "playing") await player.match();
  await player.wait(3);
  const { score, bonus } = player.game.state();
  await expect(player.dialog("You win!")).toContainText(`+${bonus}`);
  await expect(page.locator("#result-score")).toHaveText(String(score));
  await expect(page.getByText("New best!")).toBeVisible();

  await player.press("Play again");
  await expect(page.locator(".cell .tile")).toHaveCount(48);
  await expect(player.time).toHaveText("1:30");
  await player.button("Back").click();
  await expect(page.locator("#easy-best")).toHaveText(`Best ${score}`);
  await page.getByRole("switch").check();
  await expect(page.locator("#easy-best")).toHaveText("No best");
});

test("the start screen deals the level, gravity and pace that were chosen, and remembers them", async ({
  page,
  player,
}) => {
  await player.visit();
  await page.getByRole("radio", { name: "Medium 8 × 10 8 kinds 1:15" }).check();
  await page.getByRole("radio", { name: "Slide left", exact: true }).check();
  await page.getByRole("switch", { name: "Relaxed" }).check();
  await page.reload();
  await player.button("Play").click();

  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await player.button("Pause").click();
  await player.press("Copy link");
  await expect(player.dialog("Paused")).toContainText("Copied");
  const link = new URL(await page.evaluate(() => navigator.clipboard.readText()));
  expect(link.search).toMatch(/^\?level=medium&seed=\d+&gravity=left&relaxed=1$/);
  await player.press("Resume");
  player.game = onet.newGame("medium", { seed: Number(link.searchParams.get("seed")), gravity: "left" });
  await player.expectInStep();

  await page.clock.fastForward(600_000);
  await expect(player.time).toHaveText("10:00");
  await expect(player.button("Shuffle")).toBeEnabled();
});

test("a match draws the library's path outside the board, and its effects tidy themselves away", async ({
  page,
  player,
}) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await player.start({ level: "hard" });
  const thaw = await player.freezeAnimations();
  const onRing = ({ row }) => row === -1;
  const { path } = await player.match(player.game.moves().find(({ a, b }) => player.game.path(a, b).some(onRing)));

  const drawn = await page.locator("#effects .beam .body").getAttribute("points");
  expect(drawn).toBe(path.map((cell) => `${cell.col + 0.5},${onRing(cell) ? -0.2 : cell.row + 0.5}`).join(" "));
  await expect(page.locator(".points")).toHaveText("+10");
  expect(await page.locator(".spark").count()).toBeGreaterThan(10);
  await expect(page.locator("#score-counter")).toHaveText("0");
  await player.wait(1);
  await expect(page.locator("#score-counter")).toHaveText("10");
  await thaw();
  await expect(page.locator("#effects > *")).toHaveCount(0);
});

test("quick matches show a combo, until it runs out", async ({ page, player }) => {
  await player.start();
  await player.match();
  await player.match();
  await expect(page.getByText("Combo ×2")).toBeVisible();
  await player.wait(4);
  await expect(page.locator("#combo")).toBeHidden();
});

test("a refused pair says why", async ({ page, player }) => {
  await player.start({ level: "hard" });
  const { game } = player;
  await player.freezeAnimations();

  await player.match(findPair(game, (a, b) => a.kind === b.kind && !game.path(a, b, 99)));
  await expect(player.notice).toHaveText("Every way between them is blocked.");

  await player.match(findPair(game, (a, b) => game.path(a, b, 99)?.length === 5));
  await expect(player.notice).toHaveText("That takes 3 turns, and 2 is the most.");
  await expect(page.locator("#effects .turn")).toHaveText(["1", "2", "3"]);
  await expect(page.locator("#effects .extra")).toHaveText("3");
  await player.expectInStep();

  const unlike = findPair(game, (a, b) => a.kind === 1 && b.kind === 2);
  await player.match(unlike);
  await expect(player.notice).toHaveText("Not alike: strawberry and frog.");
  game.select(unlike.b);
  await player.expectInStep();
});

test("there are three hints, and then none", async ({ player }) => {
  await player.start();
  for (let spent = 0; spent < 3; ++spent) {
    const { move } = await player.use("Hint");
    await player.expectInStep();
    await player.match(move);
  }
  await expect(player.button("Hint")).toBeDisabled();
  await player.button("Hint").click({ force: true });
  await expect(player.notice).toContainText("No hints left");
  expect(player.game.state().hintsLeft).toBe(0);
  await player.expectInStep();
});

test("a shuffle shows the library's new board, and undo brings back the old one", async ({ player }) => {
  await player.start({ level: "medium" });
  await expect(player.button("Undo")).toBeDisabled();
  await player.match();
  const before = player.game.board();
  await player.use("Shuffle");
  expect(player.game.board()).not.toEqual(before);
  await player.expectInStep();
  await player.use("Undo");
  expect(player.game.board()).toEqual(before);
  await player.expectInStep();
});

test("tiles fall as the library says under every gravity, undo lifts them, and Rules explains it", async ({
  page,
  player,
}) => {
  for (const gravity of onet.gravities.slice(1)) {
    await player.start({ gravity });
    await player.rush(4, () => player.game.moves().at(-1));
    await player.expectInStep();
    await player.use("Undo");
    await player.expectInStep();
    await page.evaluate(() => ["pause", "rules", "lesson-done"].forEach((id) => document.getElementById(id).click()));
    const places = (boards) =>
      boards.map((board) => [...board.querySelectorAll(".piece")].map((piece) => piece.outerHTML));
    const [before, after] = await player
      .dialog(/^Tiles /)
      .locator(".miniature")
      .evaluateAll(places);
    expect(after.some((piece) => !before.includes(piece))).toBe(true);
  }
});

test("the classic board has four tiles of each of 36 kinds, each with its own picture", async ({ page, player }) => {
  await player.visit("?level=classic&seed=7");
  player.game = onet.newGame("hard", { seed: 7, rows: 9, cols: 16, kinds: 36 });
  await player.match();
  await player.reload();
  await expect(player.dialog()).toContainText("Classic · 71 pairs left");
  await player.press("Resume");
  await player.expectInStep();
  const pictures = await page
    .locator(".cell .face")
    .evaluateAll((all) => new Set(all.map((face) => getComputedStyle(face).backgroundImage)).size);
  expect(pictures).toBe(36);
});

test("no hint or selection outlives a move, a shuffle or an undo", async ({ page, player }) => {
  await player.start();
  const marks = page.locator(".hinted, [aria-selected=true]");
  const changes = [
    async () => player.pick(player.game.moves()[0].b),
    () => player.use("Shuffle"),
    () => player.use("Undo"),
  ];
  for (const change of changes) {
    await player.use("Hint");
    await player.pick(player.game.moves()[0].a);
    await expect(marks).not.toHaveCount(0);
    await change();
    await expect(marks).toHaveCount(0);
    await player.expectInStep();
  }
});

test("clicks during an animation neither pick a fading tile nor wait", async ({ page, player }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await player.start();
  await player.freezeAnimations();
  const { move } = await player.match();
  await expect(page.locator(".ghost")).toHaveCount(2);
  for (const cell of [move.a, move.b, move.b]) await player.pick(cell);
  await expect(page.locator("[aria-selected=true]")).toHaveCount(0);
  await player.match();
  await expect(page.locator(".ghost")).toHaveCount(4);
  await expect(page.locator(".cell .tile")).toHaveCount(44);
  await player.expectInStep();
});

test("a click on a falling tile picks the tile that is seen there", async ({ page, player }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await player.start({ gravity: "down" });
  await player.freezeAnimations();
  const { a, b } = player.game.moves().find((move) => move.a.row > 0 && move.b.row > 0);
  await player.pick(a);
  const [{ from, to }] = (await player.pick(b)).fell;

  await page.mouse.click(...(await player.spot(a)));
  await expect(page.locator("[aria-selected=true]")).toHaveCount(0);
  await page.mouse.click(...(await player.spot(from)));
  player.game.select(to);
  await player.expectInStep();
});
