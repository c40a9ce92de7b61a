import Phaser from "phaser";
import { group, Slot, type Group } from "../drawing/group.ts";
import { CENTRE } from "../drawing/screen.ts";
import { Arm, type Aim } from "./arm.ts";
import type { Point } from "./face.ts";
import { wallShadow, type Silhouette } from "./shadow.ts";

interface Stance extends Silhouette {
  aim: Aim | undefined;
  isGhost: boolean;
}

/** In a row, a level arm would cover the neighbour's name. */
const LEAST_LIFT = { standing: 14, bust: 30, packedBust: 50 };

/** A suspect's shadow and pointing arm, which are drawn apart from them: behind everyone, and in front of everyone. */
export class Trappings {
  private readonly behind: Group;
  private readonly ahead: Group;
  private readonly slots: Record<"shadow" | "arm", Slot>;
  private arm: Arm | null = null;
  private size = 1;

  constructor(owner: Group, shadows: Group, arms: Group) {
    [this.behind, this.ahead] = [group(owner.scene, 0, 0, []), group(owner.scene, 0, 0, [])];
    shadows.add(this.behind);
    arms.add(this.ahead);
    this.slots = { shadow: new Slot(this.behind), arm: new Slot(this.ahead) };
    owner.once(Phaser.GameObjects.Events.DESTROY, () => [this.behind, this.ahead].forEach((part) => part.destroy()));
  }

  show(stance: Stance): void {
    const { character, spot, neck, aim, isGhost, isLit, isTurned } = stance;
    const { scene } = this.behind;
    const { scale, pitch, bust } = spot;
    const build = [character, scale, pitch, bust, isGhost];
    this.size = scale;
    // A bust's shadow would fill its small beam.
    const hasShadow = !isGhost && !(bust && isLit);
    this.slots.shadow.show([build, isLit, isTurned], () => (hasShadow ? wallShadow(scene, stance) : null));
    this.slots.arm.show([build, aim !== undefined], () => {
      const length = Phaser.Math.Clamp(pitch / scale / 350, 0.64, 1);
      return (this.arm = aim ? new Arm(scene, character, { scale, length, pale: isGhost }).setY(neck) : null);
    });
    const lift = LEAST_LIFT[bust ? (pitch < 240 ? "packedBust" : "bust") : "standing"];
    this.arm?.aim(aim && { side: aim.side, degrees: Math.min(aim.degrees, -lift) });
  }

  /** `shift` is how far the figure has hopped or flinched from its feet. */
  follow(owner: Group, shift: Point & { alpha: number }): void {
    // The light comes from the left, so shadows fall further out along the row.
    const cast = Math.round((20 + (owner.x / CENTRE) * 9) * this.size);
    for (const part of [this.behind, this.ahead]) {
      part
        .setVisible(owner.visible)
        .setAlpha(owner.alpha * shift.alpha)
        .setScale(owner.scale)
        .setAngle(owner.angle);
      part.setPosition(owner.x + shift.x + (part === this.behind ? cast : 0), owner.y + shift.y);
    }
  }
}
