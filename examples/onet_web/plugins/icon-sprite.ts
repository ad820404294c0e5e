// Copies the icons that the page uses out of their npm packages and into index.html, as SVG symbols.
import { icons as art } from "@iconify-json/fluent-emoji-flat";
import { icons as ui } from "@iconify-json/ph";
import type { Plugin } from "vite";

/** The id `art-frog` names a Fluent Emoji drawing, and `ui-pause-fill` a Phosphor icon. */
function symbol(id: string): string {
  const set = id.startsWith("art-") ? art : ui;
  const icon = set.icons[id.slice(id.indexOf("-") + 1)];
  if (!icon) throw new Error(`the icon set ${set.prefix} has nothing for #${id}`);
  return `<symbol id="${id}" viewBox="0 0 ${set.width} ${set.height}">${icon.body}</symbol>`;
}

/** Takes every icon that the HTML refers to, and those that only scripts draw. */
export function iconSprite(drawnByScripts: string[]): Plugin {
  return {
    name: "icon-sprite",
    transformIndexHtml(html) {
      const ids = new Set([...drawnByScripts, ...(html.match(/(?<=href="#)(art|ui)-[\w-]+/g) ?? [])]);
      return [{ tag: "svg", attrs: { display: "none" }, children: [...ids].map(symbol).join(""), injectTo: "body" }];
    },
  };
}
