// Every kind of notice can be read at every size, and covers nothing that the player needs.
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "./fixtures.js";
import { Player } from "./onet/player.js";
import { noticeFaults, sizes } from "./visitor.js";

async function expectReadable({ page }) {
  for (const size of sizes) {
    await page.setViewportSize(size);
    const faults = () => page.evaluate(noticeFaults);
    await expect.poll(faults, { message: JSON.stringify(size), timeout: 15_000 }).toEqual([]);
  }
}

for (const [kind, address] of Object.entries({
  "a mistyped link": "?level=clasic&gravity=left",
  "several mistakes in a link": "?level=classic&sead=7&gravity=lift",
  "a mistake on the menu": "?levle=hard",
  "a mistake under a lesson": "?campaign=1&sead=7",
  "memory's mistyped link": "memory/?players=computer&board=clasic",
  "a mistake on memory's menu": "memory/?bord=small",
  "the coin trainer's mistyped link": "coins/?size=8x8&part=frist",
})) {
  test(`the notice of ${kind} can be read`, async ({ openTab }) => {
    const visitor = await openTab();
    await visitor.visit(address);
    await expectReadable(visitor);
  });
}

test("a level's goals, news, a refusal and the map's notice can be read, and the board keeps still", async ({
  page,
  openTab,
}) => {
  const player = await openTab(Player);
  await player.visit("?campaign=60");
  await player.learn();
  await expectReadable(player);
  const board = await page.locator("#board").boundingBox();
  await player.press("Shuffle");
  await expect(player.notice).toBeEmpty();
  expect(await page.locator("#board").boundingBox()).toEqual(board);
  await player.press("Undo");
  await expectReadable(player);
  await page.locator(".cell:has(.frozen)").first().dispatchEvent("click");
  await expect(player.notice).toContainText("Frozen");
  await expectReadable(player);
  await player.press("Back");
  await player.button(/^Level 2,/).dispatchEvent("click");
  await expectReadable(player);
});

test("the board keeps still as a long notice goes", async ({ page, openTab }) => {
  const visitor = await openTab();
  await page.setViewportSize({ width: 360, height: 640 });
  await visitor.visit("?level=clasic&sead=1&gravity=lift");
  await page.evaluate(() => document.fonts.ready.then(() => true));
  const stage = await page.locator("#stage").boundingBox();
  await visitor.wait(12);
  await expect(visitor.notice).toBeEmpty();
  expect(await page.locator("#stage").boundingBox()).toEqual(stage);
});

test("only the base and the controls are styled site-wide: every other sheet has one root", () => {
  const sheets = readdirSync("src", { recursive: true }).filter((name) => /(?<!base|controls|index)\.css$/.test(name));
  expect(sheets.length).toBeGreaterThan(10);
  for (const name of sheets) {
    const outermost = readFileSync(`src/${name}`, "utf8").match(/^(?!@keyframes)\S.* \{$/gm);
    expect(outermost, name).toEqual([expect.stringMatching(/^(\.(start|map|play)|dialog|:is\(.*\)) \{$/)]);
  }
});
