// What a board may hold, each explained in a few words and a picture.
import type { Gravity, Onet, PackLevel } from "gridpuzzle";
import { loadRecord, updateRecord } from "../common/storage";
import { campaignLevels } from "./campaign/levels";
import type { Scene } from "./miniature";
import type { Round } from "./round";
import { gravityIcons, gravityWords } from "./words";

const key = "onet.v2.lessons";

export interface Lesson {
  name: string;
  title: string;
  text: string;
  icon: string;
  scene: Scene;
  /** Whether the picture shows a shuffle, rather than a match. */
  shuffles?: true;
}

const links: Lesson = {
  name: "links",
  title: "Link two alike",
  text: "Pick two tiles that are alike. They leave if a line with two turns at most can join them, through empty cells or round the outside.",
  icon: "art-strawberry",
  scene: { rows: ["....", "1221", "3443"] },
};

const shapes: Lesson = {
  name: "shapes",
  title: "Shapes",
  text: "This board has gaps. Lines run through them, as through any empty cell.",
  icon: "art-puzzle-piece",
  scene: { rows: ["1..2", "3..3", "2..1"] },
};

const walls: Lesson = {
  name: "walls",
  title: "Walls",
  text: "A wall never leaves and never moves. Lines must go round it.",
  icon: "art-brick",
  scene: { rows: ["....", "1##1", "2332"] },
};

const ice: Lesson = {
  name: "ice",
  title: "Ice",
  text: "A frozen tile cannot be picked. It thaws when you clear a tile that touches one of its sides.",
  icon: "art-ice",
  scene: { rows: ["2334", "1125", "4..5"], ice: [{ row: 1, col: 2 }] },
};

const stones: Lesson = {
  name: "stones",
  title: "Stones",
  text: "A stone blocks lines and never leaves, but it moves as the tiles do.",
  icon: "art-rock",
  scene: { rows: [".o..", "2112", "3443"], gravity: "down" },
};

const shuffledIce: Lesson = {
  ...ice,
  name: "ice shuffle",
  title: "Ice in a shuffle",
  text: "Ice stays on its cells, and other tiles come to lie under it. Only if no shuffle can help is the board laid out anew, without ice.",
  shuffles: true,
};

const shuffledStones: Lesson = {
  ...stones,
  name: "stones shuffle",
  title: "Stones in a shuffle",
  text: "Stones stay where they lie. Only if no shuffle can help is the board laid out anew, and then they may move too.",
  shuffles: true,
};

const cycle: Lesson = {
  name: "cycle",
  title: "Turning gravity",
  text: "Tiles go another way after each match. The arrow beside your score shows which way is next.",
  icon: "ui-arrows-clockwise-bold",
  scene: { rows: ["....", "2113", "3442"], gravity: "up" },
};

/** Tiles that part move only when the pair lies at an edge. */
const partingRows: Partial<Record<Gravity, string[]>> = {
  outward_vertical: ["2112", "3443", "5225", "6446"],
  outward_horizontal: ["2356", "1424", "1424", "2356"],
};

const falling = (gravity: Gravity, when = "After each match"): Lesson => ({
  name: gravity,
  title: `Tiles ${gravityWords[gravity]}`,
  text: `${when}, the tiles ${gravityWords[gravity]} as far as they can. That opens some lines, and closes others.`,
  icon: gravityIcons[gravity],
  scene: { rows: partingRows[gravity] ?? ["2233", "4114", "5665", "3322"], gravity },
});

/** The lessons for a level of the campaign, the most basic first. */
export function lessonsFor({ board, rules: { gravity }, mechanics }: PackLevel): Lesson[] {
  const cells = board.flat();
  const present: [Lesson, boolean][] = [
    [links, true],
    [shapes, cells.includes(0)],
    [walls, cells.filter((tile) => tile < 0).length > mechanics.stones.length],
    [falling(gravity), gravity !== "none"],
    [cycle, mechanics.gravityCycle.length > 0],
    ...[...new Set(mechanics.gravityCycle)].map((way): [Lesson, boolean] => [
      falling(way, "When this arrow is next"),
      way !== "none",
    ]),
    [ice, mechanics.ice.length > 0],
    [shuffledIce, mechanics.ice.length > 0],
    [stones, mechanics.stones.length > 0],
    [shuffledStones, mechanics.stones.length > 0],
  ];
  return present.flatMap(([lesson, applies]) => (applies ? [lesson] : []));
}

export function lessonsOf(onet: Onet, { level, game }: Round): Lesson[] {
  const inPack = typeof level === "number" ? campaignLevels(onet)[level - 1] : undefined;
  if (inPack) return lessonsFor(inPack);
  return game.settings.gravity === "none" ? [links] : [links, falling(game.settings.gravity)];
}

export const isLearnt = ({ name }: Lesson): boolean => loadRecord(key)[name] === true;

export const markLearnt = ({ name }: Lesson): void => updateRecord(key, { [name]: true });
