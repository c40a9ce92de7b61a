import { noise, tone, type Take } from "./synth.ts";

/** `rise`, from 0 to 1, lifts the pitch of a cue that is one of a series. */
export type Score = (take: Take, rise: number) => void;

function pluck(take: Take, notes: number[], gap: number, level = 0.3): void {
  notes.forEach((note, index) => tone(take, { wave: "triangle", note, start: index * gap, length: 0.3, level }));
}

function brass(take: Take, chord: number[], start: number, length: number, bend = 0): void {
  for (const note of chord) {
    tone(take, {
      wave: "sawtooth",
      note,
      slideTo: note + bend,
      start,
      length,
      level: 0.3 / chord.length,
      attack: Math.min(0.1, length / 4),
      muffle: 1500,
    });
  }
}

function thud(take: Take, start: number, level: number): void {
  tone(take, { wave: "sine", note: 47, slideTo: 28, start, length: 0.3, level });
  noise(take, { pitch: 240, start, length: 0.12, level });
}

function knock(take: Take, start: number): void {
  tone(take, { wave: "triangle", note: 62, slideTo: 50, start, length: 0.12, level: 0.5 });
  noise(take, { pitch: 1100, start, length: 0.06, level: 0.6 });
}

/** When the stamp lands. */
const IMPACT = 0.18;
/** The same, on someone who is first brought on because another took them along. */
const LATE_IMPACT = 1.1 + IMPACT;

export const SCORES = {
  join: (take, rise) =>
    pluck(
      take,
      [62, 69, 74].map((note) => note + Math.round(rise * 12)),
      0.07,
    ),
  deal(take) {
    for (let card = 0; card < 6; card += 1)
      noise(take, { pitch: 2200 + card * 250, start: card * 0.08, length: 0.07, level: 0.5 });
  },
  done: (take) => pluck(take, [81], 0, 0.2),
  turn(take) {
    noise(take, { pitch: 1500, length: 0.05, level: 0.5 });
    pluck(take, [69, 74], 0.09);
  },
  twang: (take, rise) =>
    tone(take, {
      wave: "sawtooth",
      note: 52 + rise * 12,
      slideTo: 49 + rise * 12,
      start: 0.24,
      length: 0.5,
      level: 0.2,
      muffle: 1300,
    }),
  beat(take, rise) {
    knock(take, 0);
    pluck(take, [69 + Math.round(rise * 4)], 0);
  },
  fingers(take) {
    thud(take, 0, 0.6);
    brass(take, [62, 69, 74, 77], 0, 0.9);
  },
  scratch: (take, rise) =>
    noise(take, { pitch: 2800 + rise * 2400, length: 0.2, level: 0.08 + rise * 0.22, attack: 0.03 }),
  placards(take) {
    for (let card = 0; card < 4; card += 1)
      noise(take, { pitch: 1500 + card * 400, start: card * 0.03, length: 0.08, level: 0.5 });
    pluck({ ...take, at: take.at + 0.15 }, [62, 65, 69], 0.09);
  },
  question(take) {
    noise(take, { pitch: 900, length: 0.22, level: 0.4 });
    thud(take, 0.22, 0.7);
    brass(take, [50, 57, 62], 0.5, 0.25);
    brass(take, [53, 59, 68], 0.76, 1, 1);
  },
  lamp: (take) => knock(take, 0),
  clue: (take, rise) => pluck(take, [67 + Math.round(rise * 12)], 0, 0.2),
  oddClue(take) {
    thud(take, 0.08, 0.4);
    brass(take, [50, 56], 0.08, 0.4, -1);
  },
  tick: (take) => tone(take, { wave: "square", note: 91, length: 0.06, level: 0.12 }),
  vote: (take) =>
    [50, 53, 56].forEach((note, index) => brass(take, [note, note + 12], index * 0.2, index === 2 ? 1 : 0.3)),
  breaker(take) {
    knock(take, 0);
    thud(take, 0.07, 0.5);
    tone(take, { wave: "sawtooth", note: 45, slideTo: 30, start: 0.07, length: 0.7, level: 0.15, muffle: 400 });
  },
  slap(take, rise) {
    noise(take, { pitch: 1400 + rise * 1800, length: 0.08, level: 0.7 });
    pluck(take, [57 + Math.round(rise * 17)], 0);
  },
  roll(take) {
    for (let beat = 0; beat < 32; beat += 1)
      noise(take, { pitch: 2400, start: beat * 0.045, length: 0.09, level: 0.15 + beat * 0.014 });
  },
  rimshot(take) {
    knock(take, 0);
    noise(take, { pitch: 7000, length: 0.7, level: 0.4 });
  },
  gavel: (take) => [IMPACT, IMPACT + 0.22].forEach((start) => knock(take, start)),
  heartbeat(take) {
    knock(take, 0);
    for (const start of [0.25, 0.42, 0.75, 0.92]) thud(take, start, 0.45);
  },
  guilty(take) {
    thud(take, IMPACT, 0.7);
    brass(take, [50, 57, 62, 65], 0.4, 0.25);
    brass(take, [49, 56, 61, 64], 0.62, 0.25);
    brass(take, [50, 56, 62, 65, 71], 0.86, 1.3);
  },
  innocent(take) {
    thud(take, IMPACT, 0.7);
    [58, 57, 56].forEach((note, index) => brass(take, [note], 0.45 + index * 0.34, 0.45, -0.5));
    brass(take, [55], 1.47, 1.2, -2);
  },
  heartbreak(take) {
    for (let link = 0; link < 8; link += 1)
      noise(take, { pitch: 5200 + (link % 3) * 900, start: link * 0.08, length: 0.05, level: 0.4 });
    knock(take, 0.75);
    thud(take, LATE_IMPACT, 0.7);
    [74, 72, 70].forEach((note, index) => brass(take, [note, note - 9], 1.5 + index * 0.3, 0.4));
    brass(take, [69, 61], 2.4, 1.1, -1);
  },
  revenge(take) {
    tone(take, { wave: "sawtooth", note: 38, slideTo: 74, length: 0.72, level: 0.2, attack: 0.5, muffle: 1800 });
    noise(take, { pitch: 3000, start: 0.72, length: 0.5, level: 0.7 });
    thud(take, LATE_IMPACT, 0.7);
    brass(take, [50, 56, 62, 65, 71], 1.5, 1.3);
  },
  jest(take) {
    thud(take, IMPACT, 0.6);
    pluck({ ...take, at: take.at + 0.35 }, [74, 78, 81, 78, 86, 85, 86, 81, 83, 85, 86], 0.11);
    brass(take, [62, 66, 69, 74], 1.6, 0.9);
  },
  right(take) {
    thud(take, IMPACT, 0.6);
    pluck({ ...take, at: take.at + 0.3 }, [74, 78, 81, 86], 0.08);
  },
  wrong(take) {
    thud(take, IMPACT, 0.6);
    for (const note of [43, 44])
      tone(take, { wave: "square", note, start: 0.25, length: 1, level: 0.15, muffle: 1200 });
  },
  fanfare(take) {
    [0, 0.15, 0.3].forEach((start) => brass(take, [57, 62, 66], start, 0.2));
    brass(take, [62, 66, 69, 74], 0.46, 1.6);
  },
  folder(take) {
    noise(take, { pitch: 900, length: 0.25, level: 0.4 });
    thud(take, 0.22, 0.6);
  },
  coins: (take, rise) =>
    pluck(
      take,
      [76, 81, 88].map((note) => note + Math.round(rise * 8)),
      0.05,
      0.2,
    ),
  gallop: (take) => pluck(take, [50, 57, 53, 57, 55, 62, 57, 62, 60, 65, 62, 69], 0.12, 0.35),
  getaway: (take) => pluck(take, [50, 53, 56, 57, 62, 61, 62, 74], 0.13, 0.4),
  point: (take, rise) =>
    pluck(
      take,
      [83, 88].map((note) => note + Math.round(rise * 7)),
      0.06,
      0.14,
    ),
} satisfies Record<string, Score>;
