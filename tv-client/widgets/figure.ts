import type Phaser from "phaser";
import { CAST, coatShapes, HEAD, headShapes, type Pose } from "../../common/art/cast.ts";
import { shroudShapes } from "../../common/art/costumes.ts";
import type { Expression } from "../../common/art/expressions.ts";
import { PALETTE } from "../../common/art/palette.ts";
import { ellipse, inked, type Shape } from "../../common/art/shapes.ts";
import type { Character } from "../../common/protocol/vocabulary.ts";
import { paintAt, paintShapes, scaled, shade, SHADOW } from "../drawing/paint.ts";
import { around, Picture, type Brush } from "../drawing/picture.ts";

function paintHead(brush: Brush, shapes: Shape[], x: number, y: number, size: number): void {
  paintAt(brush, x - size / 2, y - size / 2, size / HEAD.iconSize, shapes);
}

interface Build {
  character: Character;
  scale: number;
  pose: Pose;
  dim: boolean;
  isGhost?: boolean;
  /** How much shows below the shoulders, if the rest is hidden. */
  cutAt?: number | undefined;
}

/** Placed by the neck. */
export function body(scene: Phaser.Scene, { character, scale, pose, dim, cutAt, isGhost }: Build): Picture {
  const { shoulders } = CAST[character];
  const [reach, top] = pose === "cheering" ? [134, -108] : [106, -40];
  const bottom = cutAt === undefined ? shoulders + 14 : cutAt / scale;
  return new Picture(scene, scaled({ left: -reach, top, width: 2 * reach, height: bottom - top }, scale), (brush) => {
    const standing = [{ d: ellipse(0, 0, 100, 13), fill: SHADOW }, ...coatShapes(character, pose)];
    paintAt(brush, 0, shoulders * scale, scale, isGhost ? shroudShapes(character) : standing);
    if (dim) shade(brush);
  });
}

/** A head on a disc of its coat's colour; a blank disc for a voter who is not shown. */
export function avatar(
  scene: Phaser.Scene,
  x: number,
  y: number,
  character: Character | undefined,
  size: number,
  expression?: Expression,
): Picture {
  return new Picture(scene, around(size + 4), (brush) => {
    paintShapes(brush, [inked(ellipse(0, 0, size / 2), character ? CAST[character].coat : PALETTE.mist, 3)]);
    if (character) paintHead(brush, headShapes(character, expression), 0, 0, size * 0.8);
  }).setPosition(x, y);
}
