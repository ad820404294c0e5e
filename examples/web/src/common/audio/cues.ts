// The sound effects. They keep to the tune's key, so that they join the music instead of fighting it.
import type { Instruments } from "./instruments";
import { pitches } from "./tune";

type Cue = (band: Instruments, at: number, combo: number) => void;

/** Each match of a combo rings one step higher. */
const ladder = pitches("G5 A5 C6 D6 E6 G6 A6 C7 D7 E7");

const match: Cue = (band, at, combo) => {
  // Past the ladder's top, the last three steps go round, so that a long combo still seems to climb.
  const top = combo <= ladder.length ? combo : ladder.length - 2 + ((combo - ladder.length - 1) % 3);
  const run = ladder.slice(Math.max(0, top - 3), top);
  band.tone({ pitch: 67, at, length: 0.09, volume: 0.25, bend: 14 });
  for (const [index, pitch] of run.entries()) {
    const last = index === run.length - 1;
    band.bell(pitch, at + 0.055 * index, last ? 0.32 : 0.16, last ? 0.9 : 0.3);
  }
};

const win: Cue = (band, at) => {
  const fanfare = pitches("G4 C5 E5 G5 E5 G5");
  const beats = [0, 1, 2, 3, 4.5, 5.2];
  for (const [index, pitch] of fanfare.entries()) band.marimba(pitch, at + 0.3 + 0.11 * (beats[index] ?? 0), 0.36);
  for (const pitch of pitches("C4 G4 E5 C6"))
    band.tone({ pitch, at: at + 1, length: 2.2, volume: 0.16, wave: "triangle" });
  for (const [index, pitch] of pitches("C6 E6 G6 C7 E7").entries()) band.bell(pitch, at + 1 + 0.08 * index, 0.12, 1.4);
};

const lose: Cue = (band, at) => {
  for (const [index, pitch] of pitches("E5 D5 B4").entries()) band.flute(pitch, at + 0.26 * index, 0.34);
  band.tone({ pitch: 69, at: at + 0.78, length: 1.6, volume: 0.34, wave: "triangle", attack: 0.04, bend: -2 });
  band.tone({ pitch: 45, at: at + 0.78, length: 1.6, volume: 0.24, wave: "triangle", attack: 0.04, bend: -2 });
};

export const cues = {
  click: (band, at) => band.tone({ pitch: 79, at, length: 0.07, volume: 0.26, bend: -7, wave: "triangle" }),
  select: (band, at) => band.tone({ pitch: 72, at, length: 0.13, volume: 0.4, bend: 12 }),
  deselect: (band, at) => band.tone({ pitch: 76, at, length: 0.13, volume: 0.3, bend: -10 }),
  tick: (band, at) => band.tone({ pitch: 91, at, length: 0.08, volume: 0.26, wave: "triangle", attack: 0.001 }),
  undo: (band, at) => band.tone({ pitch: 84, at, length: 0.3, volume: 0.3, bend: -17, attack: 0.05 }),
  refuse(band, at) {
    band.tone({ pitch: 60, at, length: 0.18, volume: 0.36, wave: "triangle", bend: -2 });
    band.tone({ pitch: 55, at: at + 0.11, length: 0.28, volume: 0.36, wave: "triangle", bend: -3 });
  },
  hint(band, at) {
    for (const [index, pitch] of pitches("E6 G6 C7 G6").entries()) band.bell(pitch, at + 0.07 * index, 0.14, 0.6);
  },
  shuffle(band, at) {
    for (const [index, pitch] of pitches("C5 G5 D5 A5 E5 C6 G5 E6").entries()) {
      band.rustle(1500 + 400 * index, at + 0.05 * index, 0.07, 0.35);
      band.marimba(pitch, at + 0.05 * index, 0.1);
    }
  },
  match,
  win,
  lose,
} satisfies Record<string, Cue>;
