// What holds for both pages that src/common/lobby/ leads.
const sizes = [
  { width: 320, height: 568, text: 16 },
  { width: 568, height: 260, text: 16 },
  { width: 360, height: 640, text: 32 },
];

/** Starts on the play screen. That must not scroll, unless the text is larger than usual. */
export async function expectScreensToFit(visitor) {
  async function expectToFitEach({ scrolls }) {
    for (const { text, ...size } of sizes) {
      await visitor.page.setViewportSize(size);
      await visitor.setTextSize(text);
      await visitor.expectToFit({ scrolls: scrolls || text > 16 });
    }
  }
  await expectToFitEach({ scrolls: false });
  await visitor.press("Help");
  await expectToFitEach({ scrolls: true });
  await visitor.press("Menu");
  await expectToFitEach({ scrolls: true });
}
