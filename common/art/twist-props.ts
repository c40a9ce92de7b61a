import type { TwistId } from "../protocol/vocabulary.ts";
import { PALETTE } from "./palette.ts";
import { bothSides, box, ellipse, inked, line, tube, type Shape } from "./shapes.ts";

// Each is about 100 across, around (0, 0).

export const GHOST_WHITE = "#DDF3F6";
export const JESTER_PURPLE = "#7B4FC9";

const CRACK = [
  [0, -24],
  [-8, -8],
  [7, 4],
  [-6, 20],
  [3, 30],
  [0, 46],
];

/** The left (-1) or right (1) half of a heart of half-width `size`. Its inner edge is a crack, which the other half fits. */
export function halfHeart(side: number, size = 50): string {
  const at = (x = 0, y = 0): string => `${(x * size) / 50} ${(y * size) / 50}`;
  const lobe = `C${at(side * 24, 28)} ${at(side * 50, 10)} ${at(side * 50, -16)}C${at(side * 50, -48)} ${at(side * 10, -54)} ${at(0, -24)}`;
  return `M${CRACK.map(([x, y]) => at(x, y)).join("L")}${lobe}Z`;
}

export const HEART: Shape[] = [
  inked("M0 46C24 28 50 10 50-16C50-48 10-54 0-24C-10-54-50-48-50-16C-50 10-24 28 0 46Z", PALETTE.red),
  line("M-37-16Q-36-29-24-30", 6, "#FF9B8A"),
];

export const BOLT: Shape[] = [inked("M14-50L-32 8H-4L-14 50L32-12H4Z", PALETTE.amber)];

const GHOST: Shape[] = [
  inked("M-38 46V-8A38 40 0 0 1 38-8V46L25 35L13 46L0 35L-13 46L-25 35Z", GHOST_WHITE),
  { d: ellipse(-14, -10, 7, 10) + ellipse(14, -10, 7, 10) + ellipse(0, 14, 6, 8), fill: PALETTE.ink },
];

/** Its handle runs left to right, and it strikes downwards. */
export const GAVEL: Shape[] = [
  ...tube("M-20 0H46", 10, PALETTE.folder),
  inked(box(-44, -30, 34, 60, 5), "#A9683C"),
  inked(box(-49, -38, 44, 14, 5), PALETTE.amber, 4),
  inked(box(-49, 24, 44, 14, 5), PALETTE.amber, 4),
];

export const JESTER_CAP: Shape[] = [
  inked("M-18 26Q-20-14 0-40Q20-14 18 26Z", PALETTE.amber, 3),
  ...bothSides((s) => [
    inked(
      `M0 26Q${8 * s}-22 ${34 * s}-20Q${48 * s}-18 ${50 * s} 2Q${32 * s}-8 ${31 * s} 26Z`,
      s > 0 ? JESTER_PURPLE : PALETTE.red,
      3,
    ),
    inked(ellipse(50 * s, 7, 7), PALETTE.glow, 3),
  ]),
  inked(ellipse(0, -42, 7), PALETTE.glow, 3),
  inked("M-34 22Q0 14 34 22V34Q0 26-34 34Z", PALETTE.cream, 3),
];

export const GLOVE: Shape[] = [
  ...["M-20 14L-38-4", "M-14 0L-19-34", "M0 0V-40", "M13 0L18-34", "M18 10L33-18"].map((d) => line(d, 22)),
  inked(ellipse(0, 10, 25, 24), "#FFFFFF"),
  ...["M-20 14L-38-4", "M-14 0L-19-34", "M0 0V-40", "M13 0L18-34", "M18 10L33-18"].map((d) => line(d, 12, "#FFFFFF")),
  inked(box(-20, 30, 40, 15, 6), "#FFFFFF"),
];

const EYE: Shape[] = [
  inked("M-50 0Q0-56 50 0Q0 56-50 0Z", "#FFFFFF"),
  inked(ellipse(0, 0, 20), PALETTE.amber, 4),
  { d: ellipse(0, 0, 9), fill: PALETTE.ink },
];

export const TWIST_EMBLEMS: Record<TwistId, Shape[]> = {
  lovers: HEART,
  avenger: BOLT,
  ghosts: GHOST,
  judge: GAVEL,
  jester: JESTER_CAP,
  mime: GLOVE,
  paranoia: EYE,
};
