// Installs the JavaScript package in a project outside the checkout, as the manual says, and runs it under Vite.
import { execFileSync } from "node:child_process";
import { mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { test as base, expect } from "@playwright/test";
import { build, createServer, preview } from "vite";

const binding = resolve("../../bindings/js");
const address = { host: "127.0.0.1", port: 0 };
const files = {
  "package.json": '{ "type": "module" }',
  "index.html": '<!doctype html><script type="module" src="/main.js"></script>',
  "main.js": `import { loadOnet } from "gridpuzzle";
    import { loadCoins } from "gridpuzzle/coins";
    import { loadMemory } from "gridpuzzle/memory";
    Promise.all([
      loadOnet().then((onet) => onet.newGame("easy", { seed: 7 }).board()[0].join(" ")),
      loadMemory().then((memory) => memory.newGame({ seed: 1, rows: 2, cols: 4 }).letters()[0].join("")),
      loadCoins().then((trick) => trick.randomPuzzle({ seed: 1 }).key),
    ]).then((deals) => deals.join(", "), String).then((text) => document.body.append(text));`,
};

const npm = (cwd, ...words) =>
  execFileSync("npm", [...words, "--offline", "--no-audit", "--silent"], { cwd, encoding: "utf8" }).trim();

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  project: async ({}, use) => {
    const root = realpathSync(mkdtempSync(join(tmpdir(), "gridpuzzle-")));
    for (const [name, text] of Object.entries(files)) writeFileSync(join(root, name), text);
    await use({ root, configFile: false, logLevel: "error" });
    rmSync(root, { recursive: true });
  },
});

async function expectToDeal(page, server) {
  try {
    await page.goto(server.resolvedUrls.local[0]);
    await expect(page.locator("body")).toHaveText("1 5 1 2 6 5 2 2, ABDA, 47");
  } finally {
    await server.close();
  }
}

test("the package's folder, once installed, runs under Vite's dev server", async ({ page, project }) => {
  npm(project.root, "install", binding);
  await expectToDeal(page, await (await createServer({ ...project, server: address })).listen());
});

test("the packed package runs under Vite's dev server, and in its build", async ({ page, project }) => {
  npm(project.root, "install", `./${npm(project.root, "pack", binding)}`);
  expect(createRequire(join(project.root, "main.js"))("gridpuzzle/package.json").name).toBe("gridpuzzle");
  await expectToDeal(page, await (await createServer({ ...project, server: address })).listen());
  await build(project);
  await expectToDeal(page, await preview({ ...project, preview: address }));
});
