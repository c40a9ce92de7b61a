import type Phaser from "phaser";
import { PALETTE } from "../../common/art/palette.ts";
import { ellipse, inked } from "../../common/art/shapes.ts";
import { TWIST_EMBLEMS } from "../../common/art/twist-props.ts";
import { text } from "../../common/locales/text.ts";
import type { TwistId } from "../../common/protocol/vocabulary.ts";
import { group, type Group } from "../drawing/group.ts";
import { Label } from "../drawing/label.ts";
import { drawing, sheet } from "../drawing/paint.ts";
import { around } from "../drawing/picture.ts";

const EMBLEM = 46;

/** A red slip, placed by its left end, that keeps the match's twist in sight. */
export function twistTag(scene: Phaser.Scene, twist: TwistId): { tag: Group; width: number } {
  const style = { font: "headline", size: 32, width: 300, align: "left", upper: true } as const;
  const name = new Label(scene, EMBLEM + 8, 0, text.twists[twist].name, style);
  const width = EMBLEM + name.extent.width + 22;
  const tag = group(scene, 0, 0, [
    sheet(scene, width - 20, 38, PALETTE.red).setX(width / 2 + 10),
    group(scene, EMBLEM / 2, -3, [
      drawing(scene, around(EMBLEM + 4), [inked(ellipse(0, 0, EMBLEM / 2), PALETTE.cream, 3)]),
      drawing(scene, around(120), TWIST_EMBLEMS[twist], 0.33),
    ]),
    name,
  ]);
  return { tag, width };
}
