import type Phaser from "phaser";
import type { Costume } from "../../common/art/costumes.ts";
import type { Character } from "../../common/protocol/vocabulary.ts";
import { Group } from "../drawing/group.ts";
import { aimAt, Arm } from "./arm.ts";
import { Face, type Point } from "./face.ts";
import { body } from "./figure.ts";

/** A character from the chest up, for any scene. It is placed by the neck, and shows `cutAt` pixels of coat below that. */
export class Bust extends Group {
  readonly face: Face;
  readonly arm: Arm;

  constructor(
    scene: Phaser.Scene,
    character: Character,
    {
      scale = 1,
      cutAt = 70 * scale,
      dim = false,
      bot = false,
      costume,
    }: { scale?: number; cutAt?: number; dim?: boolean; bot?: boolean; costume?: Costume | undefined } = {},
  ) {
    super(scene, 0, 0);
    this.face = new Face(scene, character, { scale, dim, bot, costume });
    this.arm = new Arm(scene, character, { scale, dim });
    scene.add.existing(
      this.add([body(scene, { character, scale, pose: "standing", dim, cutAt }), this.face, this.arm]),
    );
  }

  /** Points at a place on the screen and looks there, or stops. Call it again once either has moved. */
  pointAt(target: Point | undefined, swings = true): this {
    this.arm.aim(target && aimAt(this.getWorldTransformMatrix().transformPoint(0, 0), target), swings);
    this.face.lookAt(target);
    return this;
  }
}
