import Phaser from "phaser";
import { ARM, armShapes } from "../../common/art/cast.ts";
import type { Character } from "../../common/protocol/vocabulary.ts";
import { group, Group, Slot } from "../drawing/group.ts";
import { arrive } from "../drawing/motion.ts";
import { paintShapes, PALLOR, scaled, shade } from "../drawing/paint.ts";
import { Picture } from "../drawing/picture.ts";
import type { Point } from "./face.ts";

const [HIGHEST, LOWEST] = [-60, 45];
const SWING_MS = 200;

/** An arm's side, 1 for the right and -1 for the left, and its degrees below the level. */
export interface Aim {
  side: number;
  degrees: number;
}

/** The aim from a neck to a target, as near as a shoulder allows. */
export function aimAt(neck: Point, target: Point): Aim {
  const degrees = Phaser.Math.RadToDeg(Math.atan2(target.y - neck.y, Math.abs(target.x - neck.x)));
  return { side: target.x < neck.x ? -1 : 1, degrees: Math.round(Phaser.Math.Clamp(degrees, HIGHEST, LOWEST)) };
}

/** A pointing arm in the coat's colour. It is placed by its owner's neck, and shows only while it has an aim. */
export class Arm extends Group {
  private readonly slot = new Slot(this);
  private readonly character: Character;
  private readonly build: { scale: number; length: number; dim: boolean; pale: boolean };
  private limb: Group | null = null;
  private side = 1;

  /** `length` shrinks the arm alone, where neighbours stand close. */
  constructor(scene: Phaser.Scene, character: Character, { scale = 1, length = 1, dim = false, pale = false } = {}) {
    super(scene, 0, 0);
    this.character = character;
    this.build = { scale, length, dim, pale };
    scene.add.existing(this);
  }

  /** On the screen, as it swings. Without an aim, it is the neck. */
  get fingertip(): Point {
    const size = this.limb ? this.build.scale * this.build.length : 0;
    return (this.limb ?? this).getWorldTransformMatrix().transformPoint(this.side * ARM.tip.x * size, ARM.tip.y * size);
  }

  /** Swings up to an aim, or goes. */
  aim(aim: Aim | undefined, swings = true): this {
    const fresh = this.slot.show(aim, () => (this.limb = aim ? this.makeLimb(aim) : null));
    if (swings) arrive(fresh, { angle: this.side * 80 }, { duration: SWING_MS, ease: "Back.Out" });
    return this;
  }

  private makeLimb({ side, degrees }: Aim): Group {
    const { scale, length, dim, pale } = this.build;
    const size = scale * length;
    this.side = side;
    const frame = scaled({ left: side > 0 ? -24 : -170, top: -36, width: 194, height: 66 }, size);
    const sleeve = new Picture(this.scene, frame, (brush) => {
      brush.scale(side * size, size);
      paintShapes(brush, armShapes(this.character));
      if (pale) shade(brush, PALLOR);
      if (dim) shade(brush);
    });
    return group(this.scene, side * ARM.pivot.x * scale, ARM.pivot.y * scale, [sleeve]).lean(side * degrees);
  }
}
