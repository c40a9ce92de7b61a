import { DEADPAN, type Look } from "../../common/art/inspector.ts";
import type { Topic } from "../../common/protocol/remarks.ts";

export interface Manner extends Pick<Look, "lid" | "brows"> {
  /** Of his head, in degrees. */
  tilt: number;
  /** Of his voice, in semitones. */
  lift: number;
}

const DRY: Manner = { lid: DEADPAN.lid, brows: [0, 12], tilt: 0, lift: 0 };
const MANNERS: [RegExp, Manner][] = [
  [/^hurry|^caught|^too-few|^passed|^second-tie/, { lid: 10, brows: [-6, -6], tilt: -4, lift: -2 }],
  [/wronged|^lover|^avenged|^trailing|^odd-wins|^cold-streak/, { lid: -8, brows: [16, 16], tilt: -7, lift: -1 }],
  [/^stolen|^escaped|^unsuspected|^paranoia|^jester|^last-case/, { lid: -38, brows: [18, 18], tilt: 0, lift: 4 }],
  [/^champion|^table|^new-leader|^lone-eye|^first-in|arrival/, { lid: -16, brows: [8, 8], tilt: 5, lift: 2 }],
];

/** Stern, sorry, startled or pleased, and otherwise dry. */
export function mannerFor(topic: Topic): Manner {
  return MANNERS.find(([topics]) => topics.test(topic))?.[1] ?? DRY;
}
