// Decoration above the board: beams, sparks and points. None of it takes a click, and each piece removes itself.
import type { Cell, Move, Selection } from "gridpuzzle";
import { byId, element, icon } from "../../common/dom";
import { kindOf } from "../../common/kinds";
import { prefersCalm } from "../../common/motion";
import { type Point, pointsAlong } from "./geometry";
import { makeBeam, makeDetour, makeTile, pin } from "./shapes";
import type { BoardView } from "./view";

const between = (low: number, high: number): number => low + Math.random() * (high - low);

export class Effects {
  private readonly layer = byId("effects");

  constructor(private readonly view: BoardView) {
    // The styles time every piece, and a piece's own animation outlasts those of its parts.
    this.layer.addEventListener("animationend", ({ target }) => {
      if (target instanceof Element && target.parentElement === this.layer) target.remove();
    });
  }

  clear(): void {
    this.layer.replaceChildren();
  }

  /** Call it while the pair is still on the board. */
  match({ a, b }: Move, { path, kind, points }: Selection): void {
    const ends = [a, b].map((cell) => this.view.whereIs(cell));
    const corners = this.corners(path);
    const ghosts = ends.map((end) => pin(element("span", "ghost", makeTile(kind)), end));
    this.clearRefusal();
    this.layer.append(makeBeam(this.view.geometry, corners, kind), ...ghosts);
    if (!prefersCalm()) this.sparkle(corners, ends, kindOf(kind).colour);
    this.write("points", `+${points}`, this.view.geometry.centre(b));
  }

  /** Splinters of ice. */
  thaw(cell: Cell): void {
    if (prefersCalm()) return;
    const middle = this.view.geometry.centre(cell);
    for (let piece = 0; piece < 8; ++piece) this.spark(middle, piece / 8, between(0.6, 1), 120, "#dff8ff");
  }

  /** Crosses out both tiles, and draws the way round if there is one. */
  refusal({ a, b }: Move, detour: Cell[] | null, maxTurns: number): void {
    this.clearRefusal();
    const crosses = [a, b].map((cell) =>
      pin(element("span", "refused", icon("ui-x-bold")), this.view.geometry.centre(cell)),
    );
    const way = detour ? [makeDetour(this.view.geometry, this.corners(detour), maxTurns)] : [];
    this.layer.append(element("div", detour ? "refusal-marks lasting" : "refusal-marks", ...way, ...crosses));
    for (const cell of [a, b]) this.view.shake(cell);
  }

  clearRefusal(): void {
    this.layer.querySelector(".refusal-marks")?.remove();
  }

  private corners(path: Cell[]): Point[] {
    return path.map((cell) => this.view.geometry.centre(cell));
  }

  private write(style: string, text: string, point: Point): void {
    this.layer.append(pin(element("span", style, element("b", "", text)), point));
  }

  private sparkle(corners: Point[], ends: Point[], colour: string): void {
    const trail = pointsAlong(corners, 0.8);
    for (const [index, point] of trail.entries())
      this.spark(point, between(0, 1), between(0.25, 0.6), (160 * index) / trail.length, index % 2 ? colour : "#fff");
    const colours = [colour, "#ffd83d", colour, "#fff"];
    const burst = [...colours, ...colours];
    for (const end of ends)
      for (const [index, paint] of burst.entries())
        this.spark(end, (index + between(0, 0.6)) / burst.length, between(0.9, 1.5), 90, paint);
  }

  /** Sends a spark `reach` cells in a direction given in turns. */
  private spark(from: Point, direction: number, reach: number, delay: number, colour: string): void {
    const spark = pin(element("i", Math.random() < 0.6 ? "spark star" : "spark"), from);
    const [x, y] = [Math.cos, Math.sin].map((part) => part(2 * Math.PI * direction) * reach);
    spark.style.setProperty("--flight", `${x}em ${y}em`);
    spark.style.animationDelay = `${delay}ms`;
    spark.style.color = colour;
    this.layer.append(spark);
  }
}
