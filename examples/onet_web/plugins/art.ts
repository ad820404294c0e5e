// Copies the drawings that the page uses out of their npm packages and into index.html.
import { icons as art } from "@iconify-json/fluent-emoji-flat";
import { icons as ui } from "@iconify-json/ph";
import type { Plugin } from "vite";
import { type Kind, kinds } from "../src/kinds";

/** The id `art-frog` names a Fluent Emoji drawing, and `ui-pause-fill` a Phosphor icon. */
function drawing(id: string): { viewBox: string; body: string } {
  const set = id.startsWith("art-") ? art : ui;
  const icon = set.icons[id.slice(id.indexOf("-") + 1)];
  if (!icon) throw new Error(`the icon set ${set.prefix} has nothing for #${id}`);
  return { viewBox: `0 0 ${set.width} ${set.height}`, body: icon.body };
}

function symbol(id: string): string {
  const { viewBox, body } = drawing(id);
  return `<symbol id="${id}" viewBox="${viewBox}">${body}</symbol>`;
}

/** SVG symbols, for every id that the HTML refers to and for those that only scripts use. */
export function iconSprite(usedByScripts: string[]): Plugin {
  return {
    name: "icon-sprite",
    transformIndexHtml(html) {
      const ids = new Set([...usedByScripts, ...(html.match(/(?<=href="#)(art|ui)-[\w-]+/g) ?? [])]);
      return [{ tag: "svg", attrs: { display: "none" }, children: [...ids].map(symbol).join(""), injectTo: "body" }];
    },
  };
}

function faceRule({ icon, colour }: Kind, index: number): string {
  const { viewBox, body } = drawing(icon);
  const picture = encodeURIComponent(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="${viewBox}">${body}</svg>`);
  const layers = `url("data:image/svg+xml,${picture}"), linear-gradient(#fff9, #fff0 70%)`;
  return `.kind-${index + 1} { --colour: ${colour}; background-image: ${layers}; }`;
}

/** A class for each kind's face. As symbols, 120 tiles would be over a thousand elements to restyle in a shuffle. */
export function tileFaces(): Plugin {
  return {
    name: "tile-faces",
    transformIndexHtml: () => [{ tag: "style", children: kinds.map(faceRule).join("\n"), injectTo: "head" }],
  };
}
