import { test as base } from "../fixtures.js";
import { Player } from "./player.js";

export { expect } from "../fixtures.js";

export const test = base.extend({ player: async ({ openTab }, use) => use(await openTab(Player)) });
