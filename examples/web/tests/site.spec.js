// What holds for every page.
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { pages } from "../plugins/pages.ts";
import { expect, test } from "./fixtures.js";

for (const { title, folder } of pages) {
  test(`the ${title} page is at most 400 KB gzipped, with one engine and a link to every page`, async ({ openTab }) => {
    const visitor = await openTab();
    const { page, site } = visitor;
    const files = new Set();
    page.on("request", (request) =>
      files.add(
        request
          .url()
          .slice(site.length)
          .replace(/(^|\/)$/, "$1index.html"),
      ),
    );
    await visitor.visit(folder);
    await page.evaluate(() => Promise.all([...document.fonts].map((font) => font.load())).then(() => true));

    const bytes = [...files].reduce((sum, file) => sum + gzipSync(readFileSync(`dist/${file}`)).length, 0);
    console.log(`${title}: ${files.size} files, ${bytes} bytes gzipped`);
    expect(bytes).toBeLessThanOrEqual(400_000);
    expect([...files].filter((file) => file.endsWith(".wasm"))).toHaveLength(1);

    const links = page.getByRole("navigation").getByRole("link");
    expect(await links.evaluateAll((all) => all.map(({ href }) => href))).toEqual(
      pages.map((one) => site + one.folder),
    );
    await expect(page.locator("[aria-current=page]")).toHaveText(title);
    const undrawn = (uses) => uses.map((use) => use.getAttribute("href")).filter((id) => !document.querySelector(id));
    expect(await page.locator("use").evaluateAll(undrawn)).toEqual([]);
  });
}
