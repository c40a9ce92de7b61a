import type Phaser from "phaser";
import { CAST } from "../../common/art/cast.ts";
import { PALETTE } from "../../common/art/palette.ts";
import { box, ellipse, inked, line } from "../../common/art/shapes.ts";
import { GAVEL } from "../../common/art/twist-props.ts";
import type { NamedSeat } from "../../common/protocol/read-view.ts";
import { group, Group } from "../drawing/group.ts";
import { swing } from "../drawing/motion.ts";
import { drawing } from "../drawing/paint.ts";
import { around } from "../drawing/picture.ts";
import { DEPTH, HEIGHT } from "../drawing/screen.ts";
import { placard, placardHeight } from "./placard.ts";
import type { Spot } from "./spots.ts";

const RAISED = 48;
/** As far apart as the two knocks of the gavel's sound. */
const KNOCK_MS = 220;

/** The Judge's bench, with their name and their gavel, in front of a Judge who stands at `spot`. */
export class JudgeBench extends Group {
  private readonly gavel: Group;

  constructor(scene: Phaser.Scene, judge: NamedSeat, spot: Spot) {
    const { scale } = spot;
    const { shoulders, paw } = CAST[judge.character];
    super(scene, spot.x, spot.y - (shoulders - 112) * scale);
    const depth = (HEIGHT - this.y) / scale + 6;
    const desk = drawing(
      scene,
      { left: -196, top: -20, width: 392, height: depth + 20 },
      [
        inked(box(-172, 10, 344, depth), PALETTE.deskEdge),
        line(box(-152, 36, 304, depth), 4, PALETTE.deskShadow),
        inked(box(-186, -14, 68, 18, 5), PALETTE.folder, 4),
        inked(box(-192, 0, 384, 22, 6), PALETTE.leather),
      ],
      scale,
    );
    const held = [...GAVEL, inked(ellipse(42, 0, 18), paw, 4.5)];
    this.gavel = group(scene, -83 * scale, -52 * scale, [
      drawing(scene, around(130, 84), held, scale).setX(-42 * scale),
    ]).lean(RAISED);
    const name = placard(scene, spot, judge.name, "lit", null).setY(46 * scale + placardHeight(spot) / 2);
    scene.add.existing(this.add([desk, name, this.gavel]).setDepth(DEPTH.furniture));
  }

  knock(): void {
    swing(this.gavel, { angle: 0 }, { duration: KNOCK_MS / 2, delay: 70, ease: "Quad.In" }, 2);
  }

  /** Holds the gavel over everyone, for as long as it takes. */
  threaten(): void {
    swing(this.gavel, { angle: RAISED - 22 }, { duration: 650 });
  }
}
