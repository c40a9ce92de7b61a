import type Phaser from "phaser";
import { CAST } from "../../common/art/cast.ts";
import { mix, PALETTE } from "../../common/art/palette.ts";
import { box, ellipse, inked, line, tube, type Shape } from "../../common/art/shapes.ts";
import type { NamedSeat } from "../../common/protocol/read-view.ts";
import type { Character } from "../../common/protocol/vocabulary.ts";
import { Group } from "../drawing/group.ts";
import { drawing, SHADOW } from "../drawing/paint.ts";
import { around, type Picture } from "../drawing/picture.ts";
import { Face } from "../widgets/face.ts";
import { reactsFrom } from "../widgets/reactions.ts";

/** From the feet to the top of the head, at scale 1. */
export const RUNNER_HEIGHT = 296;
const NECK = { x: 14, y: -166 };

/** Each limb from its root, through its elbow or knee, to its end: the far one, then the near one. */
const STRIDES = {
  leap: {
    legs: [-10, -62, -46, -34, -84, -52, 12, -62, 54, -52, 66, -14],
    arms: [26, -142, 66, -112, 98, -138, -12, -142, -62, -134, -78, -98],
  },
  pass: {
    legs: [8, -62, 36, -46, -4, -34, -4, -62, -4, -36, -16, -10],
    arms: [22, -142, -18, -112, -52, -108, -6, -142, 14, -104, 58, -112],
  },
  stand: {
    legs: [20, -62, 24, -36, 24, -10, -18, -62, -22, -36, -24, -10],
    arms: [36, -142, 62, -118, 62, -84, -22, -142, -56, -118, -56, -84],
  },
  cheer: {
    legs: [20, -62, 28, -36, 34, -10, -18, -62, -28, -36, -36, -10],
    arms: [36, -142, 98, -152, 116, -214, -20, -142, -76, -152, -94, -214],
  },
};
export type Stride = keyof typeof STRIDES;

function limb(points: number[], far: boolean): { d: string; x: number; y: number } {
  const own = points.slice(far ? 0 : 6, far ? 6 : 12);
  return { d: `M${own.join(" ")}`, x: own[4] ?? 0, y: own[5] ?? 0 };
}

function strideShapes(character: Character, stride: Stride): Shape[] {
  const { coat, paw } = CAST[character];
  const shade = mix(coat, PALETTE.ink, 0.25);
  const leg = (far: boolean): Shape[] => {
    const { d, x, y } = limb(STRIDES[stride].legs, far);
    return [...tube(d, 17, "#4A5C66"), inked(`M${x - 14} ${y - 10}h20q26 2 26 20h-46Z`, PALETTE.leather)];
  };
  const arm = (far: boolean): Shape[] => {
    const { d, x, y } = limb(STRIDES[stride].arms, far);
    return [...tube(d, 22, far ? shade : coat), inked(ellipse(x, y, 15), paw)];
  };
  const tail = stride === "leap" ? "-84-72" : stride === "pass" ? "-68-56" : "-52-50";
  return [
    { d: ellipse(0, 0, 76, 10), fill: SHADOW },
    ...leg(true),
    ...leg(false),
    ...arm(true),
    inked(`M-16-168Q-36-164-36-140L-36-100L${tail}Q-6-34 54-50L42-100L50-140Q52-164 34-168Z`, coat),
    line("M14-130L8-96L14-46", 4),
    inked(box(-39, -106, 84, 16, 4), shade, 4),
    inked(box(0, -110, 22, 24, 4), PALETTE.folder, 4),
    inked("M-26-174L14-150L54-174L42-140L14-120L-14-140Z", mix(coat, "#FFFFFF", 0.3), 4),
    ...arm(false),
  ];
}

export const CROWN: Shape[] = [
  inked("M-38 20L-48-28L-20-6L0-38L20-6L48-28L38 20Z", PALETTE.amber),
  { d: ellipse(0, 4, 6), fill: PALETTE.red },
];

/** A suspect on the run, placed by the feet. Each stride is a picture of its own, so nothing is turned or scaled. */
export class Runner extends Group {
  readonly face: Face;
  private readonly crown: Picture;
  private readonly strides = new Map<Stride, Picture>();
  private readonly character: Character;
  private readonly size: number;

  constructor(scene: Phaser.Scene, { id, character, bot }: NamedSeat, scale: number) {
    super(scene, 0, 0);
    this.character = character;
    this.size = scale;
    this.face = new Face(scene, character, { scale, bot }).setX(NECK.x * scale);
    reactsFrom(this.face, id);
    this.crown = drawing(scene, around(106, 86), CROWN, scale).setX(NECK.x * scale);
    scene.add.existing(this.add([this.face, this.crown]));
  }

  pose(stride: Stride, isCrowned: boolean): void {
    const { scene, strides, size } = this;
    if (!strides.has(stride)) {
      const frame = { left: -120, top: -236, width: 260, height: 252 };
      const picture = drawing(scene, frame, strideShapes(this.character, stride), size);
      strides.set(stride, picture);
      this.addAt(picture, 0);
    }
    strides.forEach((picture, each) => picture.setVisible(each === stride));
    this.face.setY(Math.round((NECK.y + (stride === "pass" ? 7 : 0)) * size));
    this.crown.setVisible(isCrowned).setY(this.face.y - Math.round(138 * size));
  }
}
