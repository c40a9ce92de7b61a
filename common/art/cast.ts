import heads from "virtual:heads";
import type { Character, Reaction } from "../protocol/vocabulary.ts";
import type { Expression, Gaze } from "./expressions.ts";
import { eyeShapes } from "./eyes.ts";
import { mix, PALETTE } from "./palette.ts";
import { bothSides, box, ellipse, inked, line, tube, type Shape } from "./shapes.ts";

// A figure stands with its feet at (0, 0), and up is negative.

interface Build {
  coat: string;
  paw: string;
  shoulders: number;
}

export const CAST: Record<Character, Build> = {
  fox: { coat: "#3F8FE0", paw: "#FF822D", shoulders: 310 },
  frog: { coat: "#F2704B", paw: "#00D26A", shoulders: 250 },
  panda: { coat: "#5DBB63", paw: "#433B6B", shoulders: 328 },
  "pig-face": { coat: "#2EC4B6", paw: "#FF8687", shoulders: 275 },
  raccoon: { coat: "#C99A5B", paw: "#9B9B9B", shoulders: 300 },
  lion: { coat: "#E04F6E", paw: "#FFB02E", shoulders: 340 },
  "rabbit-face": { coat: "#F2D544", paw: "#CDC4D6", shoulders: 288 },
  "cat-face": { coat: "#8E78DB", paw: "#FFB02E", shoulders: 262 },
  "dog-face": { coat: "#8FD3F4", paw: "#F3C07B", shoulders: 296 },
  koala: { coat: "#F59AC0", paw: "#9B9B9B", shoulders: 266 },
  "tiger-face": { coat: "#E9E4D4", paw: "#FF822D", shoulders: 332 },
  "monkey-face": { coat: "#B5DB4A", paw: "#E39D89", shoulders: 280 },
  "cow-face": { coat: "#B8433A", paw: "#D3D3D3", shoulders: 336 },
  "mouse-face": { coat: "#F59324", paw: "#FF8687", shoulders: 245 },
  bear: { coat: "#9BE3BE", paw: "#A56953", shoulders: 342 },
  wolf: { coat: "#4F62C9", paw: "#9B9B9B", shoulders: 316 },
  hamster: { coat: "#2B8A66", paw: "#F3AD61", shoulders: 248 },
  "polar-bear": { coat: "#BC56A8", paw: "#F4F4F4", shoulders: 346 },
  chicken: { coat: "#8B9139", paw: "#F4F4F4", shoulders: 258 },
  unicorn: { coat: "#7D93A6", paw: "#E5D2F7", shoulders: 324 },
};

export const HEAD = { size: 172, iconSize: 32, aboveShoulders: 52, outline: 4.5 };

/** In the icon's own square of `HEAD.iconSize`: an ink outline, then the icon over it. */
export function bareHeadShapes(character: Character): Shape[] {
  const outline = (2 * HEAD.outline * HEAD.iconSize) / HEAD.size;
  return [...heads[character].map(({ d }) => inked(d, PALETTE.ink, outline)), ...heads[character]];
}

export function headShapes(character: Character, expression: Expression = "neutral", gaze?: Gaze): Shape[] {
  return [...bareHeadShapes(character), ...eyeShapes(character, expression, gaze)];
}

export function reactionShapes(reaction: Reaction): Shape[] {
  return heads[reaction];
}

/** A pointing pose leaves that arm out, for `armShapes`. */
export type Pose = "standing" | "cheering" | "armless" | "pointing-left" | "pointing-right";

/** The side on which a pose has no arm: 1 for the right, -1 for the left, or 0. */
export function freeSide(pose: Pose): number {
  return Number(pose === "pointing-right") - Number(pose === "pointing-left");
}

const lapelOf = (coat: string): string => mix(coat, "#FFFFFF", 0.3);

/** The shoulder that an arm turns on, from the neck, and its fingertip from there. */
export const ARM = { pivot: { x: 60, y: 36 }, tip: { x: 164, y: -12 } };

/** An arm that points right, from its pivot. */
export function armShapes(character: Character): Shape[] {
  const { coat, paw } = CAST[character];
  return [
    ...tube("M0 0Q46 13 84 1", 32, coat),
    line("M39-5l5 9", 3.5),
    inked("M104-16Q106-33 116-31Q123-29 119-17", paw, 4.5),
    inked(
      "M94-17H118Q124-22 130-21H156A8.5 8.5 0 0 1 156-4H135Q141 2 135 7Q139 14 131 18Q124 22 112 21Q94 21 94 8Z",
      paw,
      4.5,
    ),
    line("M135-4H123M134 7H123", 3.5),
    inked(box(78, -23, 22, 46, 5), lapelOf(coat), 4.5),
  ];
}

export function coatShapes(character: Character, pose: Pose): Shape[] {
  const { coat, paw, shoulders } = CAST[character];
  const [shade, lapel] = [mix(coat, PALETTE.ink, 0.25), lapelOf(coat)];
  const y = (belowShoulders: number): number => belowShoulders - shoulders;
  const raisedArms = bothSides((s) => [
    ...tube(`M${50 * s} ${y(36)}Q${104 * s} ${y(10)} ${106 * s} ${y(-62)}`, 36, shade),
    inked(ellipse(106 * s, y(-82), 20), paw),
  ]);
  const loweredArms = bothSides((s) =>
    s === freeSide(pose)
      ? []
      : tube(`M${56 * s} ${y(30)}Q${82 * s} ${y(56)} ${80 * s} ${y(128)}`, 32, s > 0 ? shade : coat),
  );
  const buttons = [-150, -184, -218, -252].filter((at) => at > y(75));
  return [
    ...bothSides((s) => [
      inked(`M${12 * s}-80H${44 * s}V-12H${12 * s}Z`, "#26343C"),
      inked(`M${10 * s}-22H${44 * s}Q${74 * s}-20 ${74 * s} 0H${10 * s}Z`, PALETTE.leather),
    ]),
    ...(pose === "cheering" ? raisedArms : []),
    inked(
      `M-42 ${y(0)}Q-70 ${y(4)}-70 ${y(40)}L-62-122L-80-58Q0-44 80-58L62-122L70 ${y(40)}Q70 ${y(4)} 42 ${y(0)}Z`,
      coat,
    ),
    { d: `M44 ${y(20)}H66L60-122L76-60L50-56L42-122Z`, fill: mix(coat, shade, 0.6) },
    line(`M10 ${y(60)}V-122L16-52M-52-96l16 22M54-96l-16 22`, 4),
    ...buttons.map((at) => ({ d: ellipse(-18, at, 5) + ellipse(30, at, 5), fill: PALETTE.ink })),
    inked(box(-65, -132, 130, 21, 4), shade, 4),
    inked(box(-14, -136, 30, 29, 5), PALETTE.folder, 4),
    { d: box(-4, -127, 10, 11, 2), fill: PALETTE.ink },
    ...(pose === "cheering" || pose === "armless" ? [] : loweredArms),
    inked(`M-30 ${y(0)}L0 ${y(72)}L30 ${y(0)}Z`, PALETTE.cream, 4),
    { d: `M-7 ${y(20)}H7L10 ${y(52)}L0 ${y(68)}L-10 ${y(52)}Z`, fill: PALETTE.ink },
    ...bothSides((s) => [
      inked(
        `M${24 * s} ${y(-4)}L${76 * s} ${y(-34)}L${70 * s} ${y(14)}L${48 * s} ${y(24)}L${56 * s} ${y(38)}L0 ${y(78)}Z`,
        lapel,
        4.5,
      ),
    ]),
  ];
}

/** Two paws, `apart` from each other, over the top edge of a placard at (0, 0), less the one on the `free` side. */
export function pawShapes(character: Character, apart: number, free = 0): Shape[] {
  return bothSides((s) => {
    if (s === free) return [];
    const x = (s * apart) / 2;
    return [inked(box(x - 16, -16, 32, 27, 12), CAST[character].paw, 4), line(`M${x - 5} 2v8M${x + 5} 2v8`, 3)];
  });
}
