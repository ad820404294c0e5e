// What a person can do on any page of the site, and the checks that every screen must pass.
import { expect } from "@playwright/test";
import axe from "axe-core";

/** From the smallest phone to a desktop. */
export const sizes = [
  [568, 260],
  [640, 280],
  [320, 568],
  [360, 640],
  [844, 390],
  [768, 1024],
  [1280, 720],
  [568, 320],
  [390, 720],
].map(([width, height]) => ({ width, height }));

export class Visitor {
  constructor(page, site, troubles) {
    Object.assign(this, { page, site, troubles });
    this.notice = page.locator("#notice");
  }

  async visit(address = "") {
    await this.page.goto(this.site + address);
    await expect(this.page.locator("main:not([hidden])")).toBeVisible();
  }

  async reload() {
    await this.page.reload();
    await expect(this.page.locator("main:not([hidden])")).toBeVisible();
  }

  wait(seconds) {
    return this.page.clock.runFor(1000 * seconds);
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  dialog(name) {
    return this.page.getByRole("dialog", { name });
  }

  /** Clicks a button after a moment's thought, so that it is not taken for the second half of a double click. */
  async press(name) {
    await this.wait(0.5);
    await this.button(name).click();
  }

  /** A headless page is always visible, so this does what the browser would. */
  setHidden(hidden) {
    return this.page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
  }

  /** As the browser's own setting does it; 16 is the usual size. */
  async setTextSize(pixels) {
    const session = await this.page.context().newCDPSession(this.page);
    await session.send("Page.setFontSizes", { fontSizes: { standard: pixels } });
  }

  /** Waits for the animations that have an end. */
  stillness() {
    return this.page.evaluate(async () => {
      const ending = document.getAnimations().filter(({ effect }) => effect.getTiming().iterations !== Infinity);
      await Promise.allSettled(ending.map(({ finished }) => finished));
    });
  }

  /** Holds every later animation at its start, so that a test can act in the middle of one. */
  async freezeAnimations() {
    const session = await this.page.context().newCDPSession(this.page);
    await session.send("Animation.enable");
    await session.send("Animation.setPlaybackRate", { playbackRate: 0 });
    return () => session.send("Animation.setPlaybackRate", { playbackRate: 1 });
  }

  async expectAccessible() {
    if (await this.page.evaluate(() => !window.axe)) await this.page.evaluate(axe.source);
    const found = await this.page.evaluate(async () => {
      // axe yields through timers, and the page's are frozen.
      const frozen = window.setTimeout;
      window.setTimeout = (callback, delay) => void scheduler.postTask(callback, { delay });
      const { violations } = await window.axe.run({ preload: false, resultTypes: ["violations"] });
      window.setTimeout = frozen;
      return violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target).join(", ")}`);
    });
    expect(found).toEqual([]);
  }

  /**
   * On the screen or sheet in front, every control is whole, as large as a finger, and clear of the others.
   * With `scrolls`, they may lie below the window's edge. The cells of a board may be as small as `cell` pixels.
   */
  async expectToFit({ scrolls = false, cell = 24 } = {}) {
    const faults = () => this.page.evaluate(layoutFaults, { scrolls, cell });
    await expect.poll(faults, { message: JSON.stringify(this.page.viewportSize()), timeout: 15_000 }).toEqual([]);
  }
}

/** Runs in the page: what is wrong with the place of the notice, or of a sheet's remark. */
export function noticeFaults() {
  const sheet = document.querySelector("dialog[open]");
  const notice = sheet?.querySelector(".remark") ?? document.querySelector("#notice");
  const box = notice.getBoundingClientRect();
  const others = (sheet ?? document).querySelectorAll("button, a, summary, label, .advice, #lesson-text, .miniature");
  const isCovered = (other) => {
    const { left, right, top, bottom } = other.getBoundingClientRect();
    const lapped = left < box.right - 1 && box.left < right - 1 && top < box.bottom - 1 && box.top < bottom - 1;
    // The map's stops scroll away under its header.
    return lapped && other.checkVisibility() && !other.matches(".stop");
  };
  return [
    ...(notice.textContent && notice.checkVisibility({ visibilityProperty: true }) ? [] : ["not shown"]),
    ...(box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight ? ["off the window"] : []),
    ...(notice.scrollHeight > notice.clientHeight + 1 ? ["cut short"] : []),
    ...[...others].filter(isCovered).map((other) => `covers ${other.ariaLabel ?? other.textContent}`),
  ];
}

/** Runs in the page. */
function layoutFaults({ scrolls, cell }) {
  const front = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.querySelector("main:not([hidden])");
  const pressable = "button, a, summary, label";
  const parts = [...front.querySelectorAll(`${pressable}, h2, .meter, .caption > *`)]
    .filter((part) => part.checkVisibility())
    .map((part) => ({ part, box: part.getBoundingClientRect() }));
  const overlap = (a, b) =>
    a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 1 && b.top < a.bottom - 1;
  return parts.flatMap(({ part, box }) => {
    const isCell = part.role === "gridcell";
    const words = document.createRange();
    words.selectNodeContents(part);
    const faults = {
      "cut off": box.left < 0 || box.right > innerWidth || (!scrolls && (box.top < 0 || box.bottom > innerHeight)),
      "too small": part.matches(pressable) && Math.min(box.width, box.height) < (isCell ? cell : 44) - 0.1,
      "spills over": !isCell && !part.matches(".round") && words.getBoundingClientRect().width > box.width + 4,
      overlaps: parts.some((other) => other.part !== part && overlap(box, other.box)),
    };
    const name = part.ariaLabel ?? part.textContent.trim();
    return Object.keys(faults).flatMap((fault) => (faults[fault] ? [`${name}: ${fault}`] : []));
  });
}
