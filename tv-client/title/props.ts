import { PALETTE } from "../../common/art/palette.ts";
import { bothSides, box, ellipse, inked, line, tube, type Shape } from "../../common/art/shapes.ts";
import { BOLT } from "../../common/art/twist-props.ts";

// What the title card's actors handle, each about (0, 0).

export const HANDCUFFS: Shape[] = [
  ...[-24, -8, 8, 24].flatMap((x) => tube(ellipse(x, 24 - (x * x) / 34, 8, 6), 1, PALETTE.steel)),
  ...bothSides((s) => [inked(`M${28 * s}-8L${66 * s} 8L${73 * s}-9L${35 * s}-25Z`, "#DCE6F0", 4)]),
];

/** It comes from the right, and its crook goes round a waist at (0, 0). */
export const CROOK: Shape[] = [
  ...tube("M-60-34Q-104-22-92 4Q-80 24-30 22L380 0", 14, PALETTE.cream),
  ...[10, 80, 150, 220, 290].map((x) => line(`M${x} ${20 - x * 0.054}l26-1.4`, 14, PALETTE.red)),
];

export const BALLOT: Shape[] = [
  inked(box(-30, -38, 60, 76, 4), PALETTE.cream, 4),
  line("M-13-14L13 14M13-14L-13 14", 8, PALETTE.red),
];

export const BALLOT_BOX: Shape[] = [
  inked(box(-74, -70, 148, 160, 4), PALETTE.leather),
  inked(box(-86, -90, 172, 30, 6), PALETTE.deskEdge),
  line("M-36-76H36", 8),
  inked(ellipse(0, 12, 38), PALETTE.folder, 4),
  line("M-17 12l12 14l22-28", 8),
];

export const HALO: Shape[] = tube(ellipse(0, 0, 44, 11), 6, PALETTE.amber);

export const BENCH: Shape[] = [
  inked(box(-118, -130, 236, 280), PALETTE.leather),
  inked(box(-138, -156, 276, 30, 6), PALETTE.deskEdge),
  line("M0-86V36M-30 40H30M-64-62H64", 8, PALETTE.amber),
  ...bothSides((s) => [
    line(`M${64 * s}-62l-24 54h48Z`, 3, PALETTE.amber),
    { d: `M${64 * s - 28}-8h56q-28 34-56 0Z`, fill: PALETTE.amber },
  ]),
];

/** It points right. */
export const ARROW: Shape[] = [inked("M-50-15H6V-38L52 0L6 38V15H-50Z", PALETTE.red)];

export const QUERY: Shape[] = [
  ...tube("M-18-22Q-16-44 4-42Q26-38 20-16Q2-6 2 10", 9, PALETTE.red),
  inked(ellipse(2, 36, 9), PALETTE.red),
];

export const BULB: Shape[] = [
  inked(box(-12, 18, 24, 24, 5), PALETTE.steel, 4),
  inked("M-13 22Q-14 10-24-2A30 30 0 1 1 24-2Q14 10 13 22Z", PALETTE.amber, 4),
  line("M-46-36l-8-6M46-36l8-6M-44 0l-9 3M44 0l9 3", 5),
];

export const SILENCE: Shape[] = [
  inked("M-30 34Q-70 28-70-4Q-70-42 0-42T70-4Q70 36 0 36L-44 58Z", "#FFFFFF"),
  { d: [-28, 0, 28].map((x) => ellipse(x, -2, 7)).join(""), fill: PALETTE.ink },
];

/** Held at (0, 0), with its lens up and to the left. */
export const MAGNIFIER: Shape[] = [
  ...tube("M10 12L-26-30", 13, PALETTE.leather),
  { d: ellipse(-58, -68, 48), fill: "rgba(189, 235, 255, 0.7)" },
  ...tube(ellipse(-58, -68, 48), 8, PALETTE.steel),
  line("M-84-70Q-82-92-62-96", 6, "#FFFFFF"),
];

export const FOOTPRINT: Shape[] = [{ d: ellipse(-10, 0, 20, 11) + ellipse(22, 0, 9, 9), fill: PALETTE.leather }];

export const SWAG: Shape[] = [
  inked("M-14-46L-30-72L0-62L28-74L14-46Q72-10 62 36Q54 66 0 66T-62 36Q-72-10-14-46Z", PALETTE.folder),
  line("M-18-46H18", 8, PALETTE.red),
];

export const TROPHY: Shape[] = [
  ...bothSides((s) => tube(`M${44 * s}-50Q${96 * s}-60 ${84 * s}-16Q${72 * s} 12 ${30 * s} 14`, 9, PALETTE.amber)),
  inked(box(-11, 24, 22, 40), PALETTE.amberShadow),
  inked("M-54-72H54Q58 30 0 34T-54-72Z", PALETTE.amber),
  inked(box(-44, 58, 88, 28, 5), PALETTE.leather),
  { d: "M0-50L8-31L28-30L12-17L18 3L0-8L-18 3L-12-17L-28-30L-8-31Z", fill: PALETTE.red },
];

export const SPARK: Shape[] = BOLT.map(({ d }) => inked(d, PALETTE.red));
