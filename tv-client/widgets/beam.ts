import type Phaser from "phaser";
import { PALETTE } from "../../common/art/palette.ts";
import { LAMP } from "../../common/art/props.ts";
import { ellipse, line } from "../../common/art/shapes.ts";
import { group, Slot, type Group } from "../drawing/group.ts";
import { halt, moveTo } from "../drawing/motion.ts";
import { paintAt, paintShapes } from "../drawing/paint.ts";
import { Picture } from "../drawing/picture.ts";
import { DEPTH } from "../drawing/screen.ts";
import { LINE_SPACING } from "./backdrop.ts";
import type { Spot } from "./spots.ts";

function cone(scene: Phaser.Scene, { ceiling, y, scale, bust }: Spot): Picture {
  const height = y - ceiling;
  const [lamp, foot] = [bust ? 0.65 : 1, (bust ? 150 : 165) * scale];
  const spread = (by: number): string =>
    `M${-50 * lamp - by / 3} ${46 * lamp}H${50 * lamp + by / 3}L${foot + by} ${height}H${-foot - by}Z`;
  const widest = Math.max(foot + 24, 70);
  return new Picture(scene, { left: -widest, top: -6, width: 2 * widest, height: height + 36 }, (brush) => {
    paintShapes(brush, [
      { d: spread(22), fill: "rgba(255, 190, 61, 0.2)" },
      { d: spread(0), fill: PALETTE.amber },
    ]);
    brush.save();
    brush.clip(new Path2D(spread(0)));
    for (let at = height - 58; at > 60; at -= LINE_SPACING)
      paintShapes(brush, [line(`M${-foot} ${at}H${foot}`, 3, PALETTE.amberShadow)]);
    brush.restore();
    if (!bust) paintShapes(brush, [{ d: ellipse(0, height, foot + 4, 26), fill: PALETTE.glow }]);
    paintAt(brush, 0, 8, lamp, LAMP);
  });
}

/** The one spotlight. It slides along its row, and jumps between rows. */
export class Beam {
  private readonly slot = new Slot();
  private readonly scene: Phaser.Scene;
  private light: Group | null = null;
  private aim = 0;

  constructor(scene: Phaser.Scene) {
    this.scene = scene;
  }

  shineOn(spot: Spot | undefined, travelMs = 350): void {
    this.slot.show(spot && [spot.ceiling, spot.y, spot.scale], () => {
      this.aim = spot?.x ?? 0;
      this.light = spot ? group(this.scene, spot.x, spot.ceiling, [cone(this.scene, spot)]).setDepth(DEPTH.beam) : null;
      return this.light;
    });
    if (!spot || !this.light || spot.x === this.aim) return;
    this.aim = spot.x;
    moveTo(halt(this.light), { x: spot.x }, { duration: travelMs, ease: "Sine.InOut" });
  }
}
