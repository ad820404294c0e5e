// Every test gets the built site, served from a sub-path, and fails on any console error or outside request.
import { test as base, expect } from "@playwright/test";
import { preview } from "vite";
import { Player } from "./player.js";

export { expect };

export const test = base.extend({
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const settings = { host: "127.0.0.1", port: 0 };
      const server = await preview({ configFile: false, base: "/some/folder/", appType: "mpa", preview: settings });
      await use(server.resolvedUrls.local[0]);
      await server.close();
    },
    { scope: "worker" },
  ],

  /** With the clock frozen, the page's time passes only in `player.wait`. */
  frozenClock: [true, { option: true }],

  troubles: async ({ page, site }, use) => {
    const troubles = [];
    page.on("console", (message) => {
      if (["error", "warning"].includes(message.type())) troubles.push(message.text());
    });
    page.on("pageerror", (error) => troubles.push(error.stack));
    page.on("request", (request) => {
      if (!request.url().startsWith(site)) troubles.push(`a request for ${request.url()}`);
    });
    await use(troubles);
    expect(troubles).toEqual([]);
  },

  player: async ({ page, site, frozenClock, troubles }, use) => {
    if (frozenClock) {
      await page.clock.install({ time: 0 });
      await page.clock.pauseAt(3_600_000);
    }
    await use(new Player(page, site, troubles));
  },
});
