// The rule of links, as four tiny boards.
import type { Onet } from "gridpuzzle";
import { element, icon } from "../common/dom";
import { counted } from "../common/words";
import { drawLink, type Scene } from "./miniature";

const scenes: Scene[] = [
  { rows: ["###", "1.1", "###"] },
  { rows: ["..2", ".##", "2##"] },
  { rows: ["3#3", "###"], outside: true },
  { rows: ["5.#", "#..", "##5"] },
];

export function drawRule(onet: Onet): HTMLElement[] {
  return scenes.map((scene) => {
    const { picture, turns, allowed } = drawLink(onet, scene);
    const verdict = [icon(allowed ? "ui-check-bold" : "ui-x-bold"), turns ? counted(turns, "turn") : "Straight"];
    return element("div", allowed ? "scene" : "scene forbidden", picture, element("span", "verdict", ...verdict));
  });
}
