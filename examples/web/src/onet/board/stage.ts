// Fits the tray into the room between the bars, or zooms in where that would make tiles too small for a finger.
import type { Move } from "gridpuzzle";
import { byId, setAttribute } from "../../common/dom";
import { loadRecord, updateRecord } from "../../common/storage";
import { Geometry, type Point } from "./geometry";

const key = "onet.v2.view";

/** In pixels, at the usual text size. */
const cellSizes = { small: 32, finger: 44, largest: 92 };
const slimRim = 0.22;

const textScale = (): number => Math.max(1, parseFloat(getComputedStyle(document.documentElement).fontSize) / 16);

export class Stage {
  zoomed = false;
  /** In pixels, as of the last fit: a cell, and the part of the stage that scroll bars leave. */
  private sizes = { cell: 1, width: 0, height: 0 };
  private wantsZoom = loadRecord(key).zoom === true;
  private readonly room = byId("stage");
  private readonly tray = byId("board");
  private readonly zoomButton = byId("zoom");

  constructor(refit: () => void) {
    new ResizeObserver(refit).observe(this.room, { box: "border-box" });
    this.zoomButton.addEventListener("click", () => {
      if (this.zoomButton.hidden) return;
      this.wantsZoom = !this.wantsZoom;
      updateRecord(key, { zoom: this.wantsZoom });
      refit();
    });
  }

  /** The point of the board that is in the middle of the stage, if it is zoomed. */
  get centre(): Point | undefined {
    const [{ cell, width, height }, { room, tray }] = [this.sizes, this];
    if (!this.zoomed || !width) return undefined;
    return {
      x: (room.scrollLeft + width / 2 - tray.offsetLeft) / cell,
      y: (room.scrollTop + height / 2 - tray.offsetTop) / cell,
    };
  }

  set centre({ x, y }: Point) {
    const [{ cell, width, height }, { room, tray }] = [this.sizes, this];
    room.scrollTo(x * cell + tray.offsetLeft - width / 2, y * cell + tray.offsetTop - height / 2);
  }

  /** Sizes the tray, so that a zoom leaves room for both tiles of a hint. Says how the board lies in it. */
  fit(rows: number, cols: number, mayTurn: boolean, hint: Move | undefined): Geometry {
    const { centre } = this;
    const { offsetWidth: width, offsetHeight: height } = this.room;
    const size = (geometry: Geometry): number => Math.min(geometry.cellSize(width, height), cellSizes.largest);
    const turned = mayTurn && size(new Geometry(rows, cols, true)) > size(new Geometry(rows, cols));
    const finger = Math.round(cellSizes.finger * textScale());
    const roomy = new Geometry(rows, cols, turned);
    const geometry = size(roomy) >= finger ? roomy : new Geometry(rows, cols, turned, slimRim);

    this.zoomButton.hidden = size(geometry) >= finger;
    this.zoomed = this.wantsZoom && !this.zoomButton.hidden;
    setAttribute(this.zoomButton, "aria-pressed", this.zoomed);
    this.room.classList.toggle("zoomed", this.zoomed);
    this.tray.style.setProperty("--rim", `${geometry.rim}em`);
    const span =
      hint &&
      new Geometry(Math.abs(hint.a.row - hint.b.row) + 1, Math.abs(hint.a.col - hint.b.col) + 1, turned, slimRim);
    const cell = this.zoomed ? Math.min(finger, span ? size(span) : finger) : size(geometry);
    this.tray.style.fontSize = `${cell}px`;
    this.tray.style.width = `${geometry.across}em`;
    this.tray.style.height = `${geometry.down}em`;
    this.sizes = { cell, width: this.room.clientWidth, height: this.room.clientHeight };
    if (centre) this.centre = centre;

    // A board whose tiles fall is never turned, so on an upright phone a wide one leaves room for a word.
    const spare = (height - cell * (geometry.down + 2 * geometry.rim)) / 2;
    const isCramped =
      cell < cellSizes.small * textScale() && geometry.across > geometry.down && innerHeight > innerWidth;
    byId("turn-tip").hidden = !isCramped || spare < 36 * textScale();
    return geometry;
  }
}
