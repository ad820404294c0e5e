// How each kind of tile looks. They differ in outline as well as colour, and the easy level's six differ most.
// A colour tints the tile and paints its beam, so it must stand out against the blue tray.

export interface Kind {
  name: string;
  /** Its name among the Fluent Emoji. */
  emoji: string;
  colour: string;
}

export const kinds: readonly Kind[] = [
  { name: "strawberry", emoji: "strawberry", colour: "#ff3b4e" },
  { name: "frog", emoji: "frog", colour: "#12c46a" },
  { name: "whale", emoji: "spouting-whale", colour: "#1ad4f7" },
  { name: "chick", emoji: "baby-chick", colour: "#f7b500" },
  { name: "grapes", emoji: "grapes", colour: "#9552ea" },
  { name: "panda", emoji: "panda", colour: "#555aa0" },
  { name: "carrot", emoji: "carrot", colour: "#ff7d1f" },
  { name: "pig", emoji: "pig-face", colour: "#ff62b0" },
  { name: "owl", emoji: "owl", colour: "#a9713f" },
  { name: "avocado", emoji: "avocado", colour: "#8cc812" },
  { name: "lemon", emoji: "lemon", colour: "#e3d200" },
  { name: "octopus", emoji: "octopus", colour: "#c04de0" },
  { name: "watermelon", emoji: "watermelon", colour: "#19b37a" },
  { name: "fox", emoji: "fox", colour: "#f06a1d" },
  { name: "penguin", emoji: "penguin", colour: "#3f6fd8" },
  { name: "mushroom", emoji: "mushroom", colour: "#e8443a" },
  { name: "butterfly", emoji: "butterfly", colour: "#28b5f0" },
  { name: "sunflower", emoji: "sunflower", colour: "#d99a00" },
  { name: "cherries", emoji: "cherries", colour: "#e0306e" },
  { name: "cactus", emoji: "cactus", colour: "#5cb531" },
  { name: "rainbow", emoji: "rainbow", colour: "#7fd4ff" },
  { name: "doughnut", emoji: "doughnut", colour: "#c9855a" },
  { name: "ladybird", emoji: "lady-beetle", colour: "#6ccf5a" },
  { name: "rocket", emoji: "rocket", colour: "#7a6cf0" },
  { name: "hat", emoji: "top-hat", colour: "#b9c400" },
  { name: "elephant", emoji: "elephant", colour: "#8a93b8" },
  { name: "tulip", emoji: "tulip", colour: "#ff7fb8" },
  { name: "bee", emoji: "honeybee", colour: "#38c9c0" },
  { name: "gem", emoji: "gem-stone", colour: "#a98bff" },
  { name: "crab", emoji: "crab", colour: "#ffb05c" },
  { name: "clover", emoji: "four-leaf-clover", colour: "#2fd6a0" },
  { name: "moon", emoji: "crescent-moon", colour: "#4a3fb8" },
  { name: "unicorn", emoji: "unicorn", colour: "#f07be0" },
  { name: "football", emoji: "soccer-ball", colour: "#2fae57" },
  { name: "umbrella", emoji: "umbrella", colour: "#ffc933" },
  { name: "fish", emoji: "tropical-fish", colour: "#0fb0d8" },
];

/** The library counts kinds from 1. */
export function kindOf(tile: number): Kind {
  const kind = kinds[tile - 1];
  if (!kind) throw new RangeError(`tile ${tile} has no picture: kinds run from 1 to ${kinds.length}`);
  return kind;
}
