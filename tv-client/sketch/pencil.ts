import type Phaser from "phaser";
import { PALETTE } from "../../common/art/palette.ts";
import { inked, line, type Shape } from "../../common/art/shapes.ts";
import { group, type Group } from "../drawing/group.ts";
import { drawing } from "../drawing/paint.ts";
import { DEPTH } from "../drawing/screen.ts";

const SLANT = 62;
/** Where a paw holds it, from its point. */
export const GRIP = { x: -Math.cos((SLANT * Math.PI) / 180) * 104, y: -Math.sin((SLANT * Math.PI) / 180) * 104 };

/** Lying level, with its point at (0, 0) and to the right. */
export function pencilShapes(colour: string): Shape[] {
  return [
    inked("M-166-16H-180Q-190-16-190-6V6Q-190 16-180 16H-166Z", "#FF9B8A", 4.5),
    inked("M-166-16H-148V16H-166Z", PALETTE.steel, 4.5),
    inked("M-148-16H-44V16H-148Z", colour, 4.5),
    line("M-140-6H-54", 4, "rgba(255, 255, 255, 0.5)"),
    inked("M-44-16L0 0L-44 16Q-38 8-44 4Q-38-4-44-16Z", PALETTE.folder, 4.5),
    inked("M-13-4.700L0 0L-13 4.700Z", PALETTE.ink, 4),
  ];
}

/** It is placed by its point. */
export function pencil(scene: Phaser.Scene, colour: string): Group {
  const picture = drawing(scene, { left: -196, top: -22, width: 202, height: 44 }, pencilShapes(colour));
  return group(scene, 0, 0, [picture])
    .lean(SLANT)
    .setDepth(DEPTH.cards + 0.5);
}
