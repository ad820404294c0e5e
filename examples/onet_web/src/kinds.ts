// How each kind of tile looks. They differ in outline as well as colour, and the easy level's six differ most.
// A colour tints the tile and paints its beam, so it must stand out against the blue tray.

export interface Kind {
  name: string;
  icon: string;
  colour: string;
}

export const kinds: readonly Kind[] = [
  { name: "strawberry", icon: "art-strawberry", colour: "#ff3b4e" },
  { name: "frog", icon: "art-frog", colour: "#12c46a" },
  { name: "whale", icon: "art-spouting-whale", colour: "#1ad4f7" },
  { name: "chick", icon: "art-baby-chick", colour: "#f7b500" },
  { name: "grapes", icon: "art-grapes", colour: "#9552ea" },
  { name: "panda", icon: "art-panda", colour: "#555aa0" },
  { name: "carrot", icon: "art-carrot", colour: "#ff7d1f" },
  { name: "pig", icon: "art-pig-face", colour: "#ff62b0" },
  { name: "owl", icon: "art-owl", colour: "#a9713f" },
  { name: "avocado", icon: "art-avocado", colour: "#8cc812" },
];

/** The library counts kinds from 1. */
export function kindOf(tile: number): Kind {
  const kind = kinds[tile - 1];
  if (!kind) throw new RangeError(`tile ${tile} has no picture: kinds run from 1 to ${kinds.length}`);
  return kind;
}
