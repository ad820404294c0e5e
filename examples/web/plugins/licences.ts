// Adds licences.txt to the site, since the licences of what it bundles ask to travel with every copy.
import { readFileSync } from "node:fs";
import type { Plugin } from "vite";

const files = {
  // Their packages name the licence, but hold no copy of it.
  "Tile art: Fluent Emoji. Button icons: Phosphor": "plugins/icon-licence.txt",
  "Typeface: Fredoka": "node_modules/@fontsource/fredoka/LICENSE",
  "Confetti: canvas-confetti": "node_modules/canvas-confetti/LICENSE",
};

export function licences(): Plugin {
  return {
    name: "licences",
    generateBundle() {
      const parts = Object.entries(files).map(([title, file]) => `=== ${title} ===\n\n${readFileSync(file, "utf8")}`);
      this.emitFile({ type: "asset", fileName: "licences.txt", source: parts.join("\n\n") });
    },
  };
}
