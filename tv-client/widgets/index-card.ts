import type Phaser from "phaser";
import { PALETTE } from "../../common/art/palette.ts";
import { line } from "../../common/art/shapes.ts";
import { group, type Group } from "../drawing/group.ts";
import { Label } from "../drawing/label.ts";
import { slant } from "../drawing/motion.ts";
import { sheet } from "../drawing/paint.ts";
import type { CardPlace } from "./spots.ts";

export const LEAD_HEIGHT = 52;

/** A card with a line of small print above a red rule. What goes below the rule is added to it. */
export function indexCard(scene: Phaser.Scene, { x, y, width, height }: CardPlace, lead: string): Group {
  const rule = -height / 2 + LEAD_HEIGHT;
  return group(scene, x, y, [
    sheet(scene, width, height, PALETTE.cream, [line(`M${3 - width / 2} ${rule}h${width - 6}`, 3, PALETTE.red)]),
    new Label(scene, 0, rule - LEAD_HEIGHT / 2 + 1, lead, {
      font: "body",
      size: 34,
      width: width - 24,
      colour: PALETTE.wall,
    }),
  ]).lean(slant(x + y, 1.2));
}

/** An index card that holds one thing, as large as it fits above a `foot` that stays clear. */
export function wordCard(
  scene: Phaser.Scene,
  place: CardPlace,
  lead: string,
  word: string,
  size: number,
  foot = 6,
): Group {
  const style = {
    font: size > 60 ? "headline" : "name",
    size,
    width: place.width - (size > 60 ? 52 : 28),
    lines: 5,
    typed: true,
    height: place.height - LEAD_HEIGHT - foot,
    colour: PALETTE.ink,
  } as const;
  return indexCard(scene, place, lead).add(
    new Label(scene, 0, (LEAD_HEIGHT + 6 - foot) / 2 - size * 0.04, word, style),
  );
}
