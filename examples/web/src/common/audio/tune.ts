// The background tune, in C major. Each bar is a chord and eight half beats of melody, with a dot for a rest.

/** A bass note, then three to strum. */
const chords = {
  C: "C3 E4 G4 C5",
  Dm: "D3 F4 A4 D5",
  Em: "E3 E4 G4 B4",
  F: "F3 F4 A4 C5",
  G: "G2 D4 G4 B4",
  Am: "A2 E4 A4 C5",
};

type Written = [keyof typeof chords, string];

const verse: Written[] = [
  ["C", "E5 .  G5 E5 C5 .  D5 E5"],
  ["Am", "A4 .  C5 E5 .  C5 A4 ."],
  ["F", "F5 .  A5 F5 C5 .  D5 F5"],
  ["G", "G5 .  D5 .  B4 D5 .  ."],
  ["C", "E5 .  G5 E5 C6 .  G5 E5"],
  ["Am", "A5 .  E5 C5 .  E5 A5 ."],
  ["G", "G5 F5 D5 .  B4 .  D5 ."],
  ["C", "C5 .  E5 .  C5 .  .  ."],
];

const bridge: Written[] = [
  ["F", "A5 .  .  A5 G5 .  F5 ."],
  ["G", "G5 .  .  G5 F5 .  D5 ."],
  ["Em", "E5 .  G5 .  B5 .  G5 ."],
  ["Am", "A5 .  .  E5 .  .  C5 ."],
  ["Dm", "D5 E5 F5 .  A5 .  F5 ."],
  ["F", "C5 D5 F5 .  A5 .  C6 ."],
  ["G", "B5 .  G5 .  D5 .  G5 ."],
  ["G", ".  F5 .  D5 B4 .  .  ."],
];

export interface Bar {
  chord: number[];
  melody: (number | null)[];
  lead: "marimba" | "flute";
}

/** From a name such as C4 to its MIDI number. */
const pitchOf = (name: string): number => "C D EF G A B".indexOf(name.charAt(0)) + 12 * (Number(name.charAt(1)) + 1);

export const pitches = (names: string): number[] => names.split(" ").map(pitchOf);

function played(bars: Written[], lead: Bar["lead"]): Bar[] {
  return bars.map(([chord, melody]) => ({
    chord: pitches(chords[chord]),
    melody: melody.split(/ +/).map((name) => (name === "." ? null : pitchOf(name))),
    lead,
  }));
}

export const tune: Bar[] = [
  ...played(verse, "marimba"),
  ...played(bridge, "flute"),
  ...played(verse, "flute"),
  ...played(bridge, "marimba"),
];
