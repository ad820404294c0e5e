// Storage as version 0.2.0 wrote it in play, beside what its pages then showed. The fixture is never rewritten.
import { readFileSync } from "node:fs";
import { expect, test as base } from "./fixtures.js";

const stored = JSON.parse(readFileSync(new URL("storage-0.2.0.json", import.meta.url), "utf8"));
const { shown } = stored;

const test = base.extend({
  visitor: async ({ page, openTab }, use) => {
    await page.addInitScript((all) => {
      if (localStorage.length > 0) return;
      Object.assign(localStorage, all.localStorage);
      Object.assign(sessionStorage, all.sessionStorage);
    }, stored);
    await use(await openTab());
  },
});

/** The labels of the board's cells without their places, as a line for each row. */
const rowsOf = (page) =>
  page.getByRole("row").evaluateAll((rows) => {
    const words = ({ ariaLabel, ariaSelected }) =>
      ariaLabel.replace(/,? ?row \d+, column \d+/i, "") + (ariaSelected === "true" ? ", selected" : "");
    return rows.map((row) => [...row.querySelectorAll("[role=gridcell]")].map(words).join(" | "));
  });

async function expectChecked(page, names) {
  for (const name of names) await expect(page.getByRole("radio", { name })).toBeChecked();
}

test("0.2.0: Onet's unfinished games, choices, best scores, stars and switches", async ({ page, visitor }) => {
  await visitor.visit();
  await expect(visitor.dialog("Welcome back!")).toContainText(shown.games[0].summary);
  await expect(visitor.notice).toBeEmpty();
  await page.setViewportSize({ width: 320, height: 568 });
  await expect(page.locator("#zoom")).toHaveAttribute("aria-pressed", "true");
  await visitor.press("Menu");
  await expect(page.locator(".continue small")).toHaveText(shown.games.map(({ summary }) => summary));
  await expectChecked(page, [/Medium.*Best 3550/, /^Slide left$/]);
  await expect(page.getByRole("switch", { name: "Relaxed" })).toBeChecked();
  await expect(visitor.button("Effects")).toHaveAttribute("aria-pressed", "false");
  await expect(visitor.button("Music")).toHaveAttribute("aria-pressed", "true");
  await visitor.press("Campaign Level 3 of 60 · 5 of 180 stars");
  await expect(visitor.button(/^Level 1, 3 stars/)).toBeEnabled();
  await expect(visitor.button(/^Level 2, 2 stars/)).toBeEnabled();
});

for (const { summary, kept, undone } of shown.games) {
  test(`0.2.0: "${summary}" goes on with its marks and its history, and no lesson again`, async ({ page, visitor }) => {
    async function expectToShow({ rows, score, hints }) {
      expect(await rowsOf(page)).toEqual(rows);
      await expect(page.locator("#score")).toHaveText(score);
      await expect(page.locator("#hints-left")).toHaveText(hints);
    }
    await visitor.visit();
    await visitor.press("Menu");
    await page.locator(".continue", { hasText: summary }).dispatchEvent("click");
    await expect(visitor.dialog()).toBeHidden();
    await expectToShow(kept);
    await visitor.press("Undo");
    await expectToShow(undone);
  });
}

test("0.2.0: the memory page's choices, and a game against the computer in mid-turn", async ({ page, visitor }) => {
  await visitor.visit("memory/");
  await expectChecked(page, [/^Medium/, "Two people", "3 trials"]);
  await visitor.press(/^Continue Small/);
  expect(await rowsOf(page)).toEqual(shown.memory);
});

test("0.2.0: the coin page's choices, and a round after a wrong answer", async ({ page, visitor }) => {
  await visitor.visit("coins/");
  await expectChecked(page, [/^Second/, "4 × 8"]);
  await visitor.press(/^Continue First player · 4 × 4 · 1 check/);
  expect(await rowsOf(page)).toEqual(shown.coins);
  await expect(page.locator(".advice")).toHaveText(shown.advice);
});
