import { PALETTE } from "./palette.ts";
import { bothSides, ellipse, inked, line, tube, type Shape } from "./shapes.ts";

export const LAMP: Shape[] = [
  { d: ellipse(0, 42, 30, 18), fill: "#FFF8E2" },
  inked("M-18-6H18L22 6Q58 12 62 42H-62Q-58 12-22 6Z", "#2F7F7C"),
  line("M-42 30Q-36 20-20 17", 5, PALETTE.mist),
];

export const HAT: Shape[] = [
  inked("M-52 0L-44-54Q-40-66-24-62L0-54L24-62Q40-66 44-54L52 0Z", PALETTE.leather),
  inked("M-49-22H49L52 0H-52Z", PALETTE.red),
  inked("M-92-4Q0-12 92-4Q84 18 0 18T-92-4Z", PALETTE.leather),
];

export const DISGUISE: Shape[] = [
  line("M-78-8L-54-4M78-8L54-4M-8-4H8", 9),
  ...bothSides((s) => [
    inked(ellipse(31 * s, 0, 24), PALETTE.water, 6),
    line(`M${31 * s - 10} 6l16-13`, 4, "#FFFFFF"),
    inked(`M${10 * s}-36Q${32 * s}-56 ${58 * s}-34Q${32 * s}-42 ${10 * s}-36Z`, PALETTE.leather, 3),
    inked(`M0 40Q${26 * s} 24 ${54 * s} 48Q${22 * s} 66 0 46Z`, PALETTE.leather, 3),
  ]),
  inked("M-6 2Q-20 38 0 40Q20 38 6 2Z", "#FF9B8A", 4),
];

export const SWEAT: Shape[] = [inked("M0-20C6-8 12-2 12 6A12 12 0 0 1-12 6C-12-2-6-8 0-20Z", PALETTE.water, 4)];

/** Marks a computer player. It is drawn behind the head, from the neck. */
export const ANTENNA: Shape[] = [...tube("M0-100V-150", 5, PALETTE.steel), inked(ellipse(0, -160, 13), PALETTE.red, 4)];
