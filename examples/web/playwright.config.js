import { execFileSync } from "node:child_process";
import { defineConfig } from "@playwright/test";

// The whole browser builds a window for each test, which costs over a second of processor time.
const findShell = () => execFileSync("sh", ["-c", "command -v chromium-headless-shell"], { encoding: "utf8" }).trim();
const chromium = process.env.CHROMIUM ?? findShell();

// The limits are generous because they only end a run that has already failed: no test depends on the machine's speed.
export default defineConfig({
  timeout: 180_000,
  expect: { timeout: 30_000 },
  // A test waits for frames much of the time, so one worker would leave a core idle.
  workers: 2,
  forbidOnly: true,
  reporter: "list",
  use: {
    viewport: { width: 900, height: 700 },
    actionTimeout: 60_000,
    launchOptions: { executablePath: chromium, args: ["--disable-gpu", "--disable-quic"] },
  },
  projects: [
    { name: "tests", testDir: "tests" },
    { name: "measure", testDir: "measure" },
  ],
});
