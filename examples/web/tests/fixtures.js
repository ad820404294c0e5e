// Every test gets the built site, served from a sub-path, and fails on any console error or outside request.
import { test as base, expect } from "@playwright/test";
import { preview } from "vite";
import { Visitor } from "./visitor.js";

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

  /** With the clock frozen, the page's time passes only in `wait`. */
  frozenClock: [true, { option: true }],

  /** Drawing is most of a test's cost, so a test asks for animation if it is about it. */
  motion: [false, { option: true }],

  troubles: async ({ context, site }, use) => {
    const troubles = [];
    context.on("console", (message) => {
      if (["error", "warning"].includes(message.type())) troubles.push(message.text());
    });
    context.on("weberror", (error) => troubles.push(error.error().stack));
    context.on("request", (request) => {
      if (!request.url().startsWith(site)) troubles.push(`a request for ${request.url()}`);
    });
    await use(troubles);
    expect(troubles).toEqual([]);
  },

  /** `await openTab(Kind)` gives a Visitor of that kind, in the test's own tab first and then in a new one each time. */
  openTab: async ({ context, page, site, frozenClock, motion, troubles }, use) => {
    if (frozenClock) {
      await context.clock.install({ time: 0 });
      await context.clock.pauseAt(3_600_000);
    }
    const unused = [page];
    await use(async (Kind = Visitor) => {
      const tab = unused.pop() ?? (await context.newPage());
      if (!motion) await tab.emulateMedia({ reducedMotion: "reduce" });
      return new Kind(tab, site, troubles);
    });
  },
});
