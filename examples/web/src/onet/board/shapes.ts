// Tiles and links as elements, for the board and for the picture of the rule.
import { element, svgElement } from "../../common/dom";
import { kindOf } from "../../common/kinds";
import type { Geometry, Point } from "./geometry";

/** Centres an element on a point of the board. */
export function pin(target: HTMLElement, { x, y }: Point): HTMLElement {
  target.style.left = `${x}em`;
  target.style.top = `${y}em`;
  return target;
}

/** The tile slides and its face wiggles, so that it can do both at once. */
export function makeTile(kind: number): HTMLElement {
  const tile = element("span", "tile", element("span", `face kind-${kind}`));
  tile.dataset.kind = String(kind);
  return tile;
}

function line(geometry: Geometry, corners: Point[], className: string, strokes: Record<string, string>[]): SVGElement {
  const points = corners.map(({ x, y }) => `${x},${y}`).join(" ");
  const layers = strokes.map((stroke) => svgElement("polyline", { points, ...stroke }));
  return svgElement("svg", { class: className, viewBox: `0 0 ${geometry.across} ${geometry.down}` }, ...layers);
}

/** Its length counts as 1, for drawing it from end to end. */
export function makeBeam(geometry: Geometry, corners: Point[], kind: number): SVGElement {
  const strokes = ["glow", "body", "core"].map((layer) => ({ class: layer, pathLength: "1" }));
  const beam = line(geometry, corners, "line beam", strokes);
  beam.style.setProperty("--colour", kindOf(kind).colour);
  return beam;
}

/** A link that turns too often, with its turns numbered and those past the limit in red. */
export function makeDetour(geometry: Geometry, corners: Point[], maxTurns: number): HTMLElement {
  const turns = corners.slice(1, -1).map((corner, index) => {
    const badge = element("span", index < maxTurns ? "turn" : "turn extra", element("b", "", String(index + 1)));
    return pin(badge, corner);
  });
  const dashes = line(geometry, corners, "line", [{ class: "edge" }, { class: "dashes" }]);
  return element("div", "detour", dashes, ...turns);
}
