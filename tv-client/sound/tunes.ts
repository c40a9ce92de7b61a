import type { PartyView } from "../../common/protocol/view.ts";
import { noise, tone, type Take } from "./synth.ts";

// Four loops of eight bars. All are in D minor, so that any two can overlap as one fades into the other.

export const BEATS = 32;

interface Tune {
  /** In seconds. */
  beat: number;
  /** Set so that all four measure about as loud. */
  level: number;
  /** Plays one beat, which begins at `take.at`. */
  play(take: Take, index: number, beat: number): void;
}

const WALK = [
  38, 41, 45, 44, 43, 41, 40, 37, 38, 45, 50, 48, 46, 45, 43, 42, 43, 46, 50, 46, 41, 45, 48, 45, 40, 43, 46, 44, 45,
  49, 40, 37,
];
/** By the beat that each chord falls after. */
const VIBES: Record<number, number[]> = {
  1: [65, 69, 72],
  9: [65, 69, 76],
  12: [65, 70, 74],
  17: [67, 70, 74],
  21: [65, 69, 72],
  25: [67, 70, 74],
  28: [67, 73, 76],
};

/** A walking bass, brushes and vibes. */
function lobby(take: Take, index: number, beat: number): void {
  const swung = (beat * 2) / 3;
  tone(take, { wave: "triangle", note: WALK[index] ?? 38, length: beat, level: 0.8, attack: 0.015, muffle: 700 });
  noise(take, { pitch: 7500, length: index % 2 === 1 ? 0.2 : 0.08, level: 0.1 });
  if (index % 2 === 1) noise(take, { pitch: 7500, start: swung, length: 0.06, level: 0.07 });
  for (const note of VIBES[index] ?? []) tone(take, { wave: "sine", note, start: swung, length: 1.9, level: 0.1 });
}

/** The chord of each bar: its root, and its third in semitones. */
const BARS = [
  [38, 3],
  [38, 3],
  [34, 4],
  [33, 4],
  [38, 3],
  [43, 3],
  [34, 4],
  [33, 4],
] as const;
const barOf = (index: number): readonly [number, number] => BARS[Math.floor(index / 4)] ?? BARS[0];

/** Plucked strings on tiptoe and a clock, with room for one voice at a time. */
function clues(take: Take, index: number, beat: number): void {
  const [[root, third], step] = [barOf(index), index % 4];
  const pluck = (note: number, start: number, level: number): void =>
    tone(take, { wave: "triangle", note, start, length: 0.4, level, muffle: 1800 });
  tone(take, { wave: "sine", note: step % 2 === 0 ? 88 : 83, length: 0.05, level: 0.1 });
  if (step === 0) tone(take, { wave: "sine", note: root + 12, length: beat * 3, level: 0.3, attack: 0.04 });
  if (step < 3) pluck(root + 24 + ([0, third, 7][step] ?? 0), 0, 0.4);
  else if (index % 8 === 7) [8, 7].forEach((above, half) => pluck(root + 24 + above, (half * beat) / 2, 0.3));
}

/** A chase: a running bass, bongos and off-beat stabs. */
function talk(take: Take, index: number, beat: number): void {
  const [[root, third], step] = [barOf(index), index % 4];
  for (const half of [0, 1]) {
    const start = (half * beat) / 2;
    const note = root + 12 + ([0, 0, third, 0, 5, 0, 6, 7][step * 2 + half] ?? 0);
    tone(take, { wave: "sawtooth", note, start, length: beat * 0.7, level: 0.5, muffle: 800 });
    noise(take, { pitch: 8000, start, length: 0.05, level: half ? 0.22 : 0.1 });
  }
  const bongo = step % 2 === 0 ? 67 : 72;
  for (const start of step === 3 ? [0.25, 0.5, 0.75] : [0.75])
    tone(take, { wave: "sine", note: bongo, slideTo: bongo - 5, start: start * beat, length: 0.12, level: 0.35 });
  if (step === 1)
    for (const above of [0, third, 7])
      tone(take, { wave: "square", note: root + 24 + above, start: beat / 2, length: 0.25, level: 0.09, muffle: 1800 });
}

const HORN: Record<number, number> = { 0: 69, 4: 74, 8: 74, 10: 77, 12: 76, 16: 77, 20: 79, 24: 77, 26: 74, 28: 73 };

/** Kettledrums, restless strings and a horn. */
function lastCase(take: Take, index: number, beat: number): void {
  const [[root, third], step] = [barOf(index), index % 4];
  for (const start of [[0], [], [0], [0.5, 0.75]][step] ?? []) {
    tone(take, { wave: "sine", note: root + 7, slideTo: root, start: start * beat, length: 0.5, level: 0.65 });
    noise(take, { pitch: 300, start: start * beat, length: 0.12, level: 0.4 });
  }
  [0, 7, 12 + third, 7].forEach((above, quarter) => {
    const start = (quarter * beat) / 4;
    tone(take, { wave: "sawtooth", note: root + 12 + above, start, length: 0.22, level: 0.2, muffle: 1600 });
  });
  const note = HORN[index];
  if (note) tone(take, { wave: "sawtooth", note, length: beat * 5, level: 0.16, attack: 0.25, muffle: 1300 });
}

export const TUNES = {
  lobby: { beat: 0.6, level: 0.22, play: lobby },
  clues: { beat: 0.75, level: 0.33, play: clues },
  talk: { beat: 0.42, level: 0.28, play: talk },
  "last-case": { beat: 0.5, level: 0.22, play: lastCase },
} satisfies Record<string, Tune>;
export type TuneId = keyof typeof TUNES;

/** A reveal, a guess and an open vote's count have silence, for their own sounds. */
export function tuneFor({ phase, paused, night, duration }: PartyView): TuneId | null {
  if (
    paused ||
    phase === "reveal" ||
    phase === "guess" ||
    phase === "placards" ||
    (phase === "fingers" && duration > 0)
  )
    return null;
  if (phase === "lobby" || phase === "result") return "lobby";
  if (night.double) return "last-case";
  return ["deal", "clues", "writing", "answers", "turning"].includes(phase) ? "clues" : "talk";
}
