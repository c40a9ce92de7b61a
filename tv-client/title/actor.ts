import type Phaser from "phaser";
import { bareHeadShapes, CAST, coatShapes, HEAD } from "../../common/art/cast.ts";
import { headwear, shroudShapes, type Costume } from "../../common/art/costumes.ts";
import type { Expression, Gaze } from "../../common/art/expressions.ts";
import { eyeShapes } from "../../common/art/eyes.ts";
import { PALETTE } from "../../common/art/palette.ts";
import { DISGUISE, HAT, SWEAT } from "../../common/art/props.ts";
import { ellipse, inked, tube, type Shape } from "../../common/art/shapes.ts";
import { GHOST_WHITE, GLOVE } from "../../common/art/twist-props.ts";
import type { Character } from "../../common/protocol/vocabulary.ts";
import { Group, group, Slot } from "../drawing/group.ts";
import { paintAt, paintShapes, shade } from "../drawing/paint.ts";
import { Picture, type Brush } from "../drawing/picture.ts";

type Hand = readonly [x: number, y: number];

export interface Pose {
  expression?: Expression;
  gaze?: Gaze;
  /** Of the head, in degrees. */
  tilt?: number;
  /** From the feet. Every actor's neck is about 300 above them. */
  left?: Hand;
  right?: Hand;
  sweats?: boolean;
}

export interface Part {
  /** With none, the actor is a silhouette. */
  character: Character | undefined;
  wears?: Costume | "hat" | "disguise" | undefined;
  size?: number | undefined;
}

const UNIT = HEAD.size / HEAD.iconSize;
const HEAD_AT = [-HEAD.size / 2, -HEAD.aboveShoulders - HEAD.size / 2] as const;
/** A silhouette borrows a build and a pair of eyes, and has the ears of no animal in the cast. */
const STAND_IN = "pig-face";
const NOBODY: Shape[] = [
  inked(`${ellipse(16, 17, 13, 12.5)}M9 8Q1-2-1 9Q1 14 5 13ZM23 8Q31-2 33 9Q31 14 27 13Z`, PALETTE.ink, 1),
];
const DARK = "#12262E";

/** Someone in a title card's scene, placed by the feet. Each pose is one picture, with its shadow on the wall. */
export class Actor extends Group {
  private readonly part: Part;
  private readonly slot: Slot;
  private present: Pose = {};

  constructor(scene: Phaser.Scene, x: number, part: Part) {
    super(scene, x, 0);
    this.part = part;
    // A layer of its own, under whatever the actor carries.
    const figure = group(scene, 0, 0, []);
    this.slot = new Slot(figure);
    scene.add.existing(this.add(figure));
  }

  /** What it does not mention stays as it was. */
  pose(change: Pose): this {
    const pose = (this.present = { ...this.present, ...change });
    const { size = 1 } = this.part;
    const xs = [-165 * size, 165 * size, pose.left?.[0] ?? 0, pose.right?.[0] ?? 0];
    const [left, right] = [Math.min(...xs) - 80, Math.max(...xs) + 50];
    const picture = (): Picture =>
      new Picture(this.scene, { left, top: -620 * size, width: right - left, height: 640 * size }, (brush) => {
        brush.translate(-28, -10);
        this.paint(brush, pose);
        shade(brush, PALETTE.ink);
        brush.globalCompositeOperation = "destination-out";
        paintShapes(brush, [{ d: "M-999-999H999V999H-999Z", fill: "rgba(0, 0, 0, 0.78)" }]);
        brush.globalCompositeOperation = "source-over";
        brush.translate(28, 10);
        this.paint(brush, pose);
      });
    this.slot.show(pose, () => group(this.scene, 0, 0, [picture()]));
    return this;
  }

  private paint(brush: Brush, { left, right, ...face }: Pose): void {
    const { character = STAND_IN, wears, size = 1 } = this.part;
    const { coat, paw, shoulders } = CAST[character];
    const scale = size * Math.min(1.2, 305 / shoulders);
    const neck = -shoulders * scale;
    const dark = (shapes: Shape[]): Shape[] =>
      this.part.character || wears === "ghost"
        ? shapes
        : shapes.map((shape) => ({
            ...shape,
            ...(shape.fill && { fill: DARK }),
            ...(shape.stroke && { stroke: DARK }),
          }));
    paintAt(brush, 0, 0, scale, dark(wears === "ghost" ? shroudShapes(character) : coatShapes(character, "armless")));

    brush.save();
    brush.translate(0, neck);
    brush.scale(scale, scale);
    this.paintHead(brush, face);
    brush.restore();

    for (const [side, hand] of [
      [-1, left],
      [1, right],
    ] as const) {
      const [fromX, fromY] = [side * 58 * scale, neck + 36 * scale];
      const [x, y] = hand ?? [side * 86 * scale, neck + 150 * scale];
      // An arm that reaches less far bends more, outwards and down.
      const bend = Math.max(6, 150 * scale - Math.hypot(x - fromX, y - fromY)) * 0.7;
      const d = `M${fromX} ${fromY}Q${(fromX + x) / 2 + side * (bend + 8)} ${(fromY + y) / 2 + bend} ${x} ${y}`;
      const [sleeve, skin] = wears === "ghost" ? [GHOST_WHITE, GHOST_WHITE] : [coat, paw];
      paintShapes(brush, dark([...tube(d, 30 * scale, sleeve), inked(ellipse(x, y, 20 * scale), skin)]));
      if (wears === "mime") paintAt(brush, x, y - 20, 0.95, GLOVE);
    }
  }

  private paintHead(brush: Brush, { expression = "neutral", gaze, tilt = 0, sweats }: Pose): void {
    const { character, wears } = this.part;
    const face = character ?? STAND_IN;
    brush.rotate((tilt * Math.PI) / 180);
    paintAt(brush, ...HEAD_AT, UNIT, character ? bareHeadShapes(character) : NOBODY);
    if (wears && wears !== "hat" && wears !== "disguise") {
      const { x, y, scale, shapes } = headwear(face, wears);
      paintAt(brush, x, y, scale, shapes);
    }
    const eyes = eyeShapes(face, expression, gaze);
    const unlit = (shape: Shape): Shape =>
      shape.fill === "#FFFFFF"
        ? shape
        : shape.fill
          ? { ...shape, fill: PALETTE.ink }
          : { ...shape, stroke: PALETTE.mist };
    paintAt(brush, ...HEAD_AT, UNIT, character ? eyes : eyes.map(unlit));
    if (wears === "hat") paintAt(brush, 0, headwear(face, "mime").y - 2, 1, HAT);
    if (wears === "disguise") paintAt(brush, 0, headwear(face, "avenger").y, 0.9, DISGUISE);
    if (sweats) paintAt(brush, 94, -92, 1, SWEAT);
  }
}
