// Fits the tray into the room between the bars, or zooms in where that would make tiles too small for a finger.
import { byId, setAttribute } from "../../common/dom";
import { loadRecord, updateRecord } from "../../common/storage";
import { Geometry } from "./geometry";

const key = "onet.v2.view";

/** In pixels, at the usual text size. */
const cellSizes = { finger: 44, largest: 92 };
const slimRim = 0.22;

const textScale = (): number => Math.max(1, parseFloat(getComputedStyle(document.documentElement).fontSize) / 16);

export class Stage {
  zoomed = false;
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

  /** Sizes the tray, and says how the board lies in it. */
  fit(rows: number, cols: number, mayTurn: boolean): Geometry {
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
    this.tray.style.fontSize = `${this.zoomed ? finger : size(geometry)}px`;
    this.tray.style.width = `${geometry.across}em`;
    this.tray.style.height = `${geometry.down}em`;
    return geometry;
  }
}
