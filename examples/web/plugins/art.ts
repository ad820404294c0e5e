// Copies the drawings that a page uses out of their npm packages and into its HTML.
import { readdirSync, readFileSync } from "node:fs";
import { icons as art } from "@iconify-json/fluent-emoji-flat";
import { icons as ui } from "@iconify-json/ph";
import type { Plugin } from "vite";
import { type Kind, kinds } from "../src/common/kinds";
import { pageAt } from "./pages";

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

function scriptsIn(folder: string): string[] {
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((name) => name.endsWith(".ts"));
  return names.map((name) => readFileSync(`${folder}/${name}`, "utf8"));
}

/** SVG symbols, for every id that a page's HTML refers to or that its scripts spell out. */
export function iconSprite(): Plugin {
  return {
    name: "icon-sprite",
    transformIndexHtml(html, { path }) {
      const sources = [html, ...scriptsIn(`src/${pageAt(path).name}`), ...scriptsIn("src/common")];
      const ids = new Set(sources.join().match(/(?<="#?)(art|ui)-[\w-]+(?=")/g));
      return [{ tag: "svg", attrs: { display: "none" }, children: [...ids].map(symbol).join(""), injectTo: "body" }];
    },
  };
}

function faceRule({ emoji, colour }: Kind, index: number): string {
  const { viewBox, body } = drawing(`art-${emoji}`);
  const picture = encodeURIComponent(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="${viewBox}">${body}</svg>`);
  const layers = `url("data:image/svg+xml,${picture}"), linear-gradient(#fff9, #fff0 70%)`;
  return `.kind-${index + 1} { --colour: ${colour}; background-image: ${layers}; }`;
}

/** A class for each kind's face. As symbols, 120 tiles would be over a thousand elements to restyle in a shuffle. */
export function tileFaces(): Plugin {
  return {
    name: "tile-faces",
    transformIndexHtml: (html) =>
      html.replace("<!-- tile faces -->", `<style>${kinds.map(faceRule).join("\n")}</style>`),
  };
}
