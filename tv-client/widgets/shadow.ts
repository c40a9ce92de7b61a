import type Phaser from "phaser";
import { bareHeadShapes, CAST, HEAD } from "../../common/art/cast.ts";
import { PALETTE } from "../../common/art/palette.ts";
import type { Character } from "../../common/protocol/vocabulary.ts";
import { group, type Group } from "../drawing/group.ts";
import { paintAt, shade } from "../drawing/paint.ts";
import { Picture } from "../drawing/picture.ts";
import type { Spot } from "./spots.ts";

const GROWTH = 1.08;
/** Painted faint, since with no GPU a picture with an alpha takes many times as long to draw. Ink would turn the lamplight olive. */
const [ON_WALL, ON_AMBER] = ["rgba(7, 26, 32, 0.35)", "rgba(64, 20, 0, 0.35)"];

export interface Silhouette {
  character: Character;
  spot: Spot;
  neck: number;
  isLit: boolean;
  /** A head in profile that looks right. */
  isTurned: boolean;
}

/** A suspect's silhouette on the wall, placed by their feet. It ends where the wall does. */
export function wallShadow(scene: Phaser.Scene, { character, spot, neck, isLit, isTurned }: Silhouette): Group {
  const scale = spot.scale * GROWTH;
  const [top, foot] = [neck - 24 * spot.scale, spot.bust ? 0 : -28 * spot.scale];
  const hem = CAST[character].shoulders - 70;
  const coat = `M-78-34L-24-4H24L78-34L76 22Q102 56 100 140L70 150L82 ${hem}H46V400H10V${hem}H-10V400H-46V${hem}H-82L-70 150L-100 140Q-102 56-76 22Z`;
  const crown = top - (HEAD.aboveShoulders + HEAD.size / 2) * scale;
  const frame = { left: -102 * scale, top: crown, width: 204 * scale, height: foot - crown };
  const silhouette = new Picture(scene, frame, (brush) => {
    const head = bareHeadShapes(character).filter(({ stroke }) => stroke);
    if (isTurned) brush.scale(-1, 1);
    paintAt(brush, 0, top, scale, [{ d: coat, fill: PALETTE.ink }]);
    paintAt(brush, (-HEAD.size / 2) * scale, crown, (HEAD.size * scale) / HEAD.iconSize, head);
    shade(brush, isLit ? ON_AMBER : ON_WALL, "source-in");
  });
  return group(scene, 0, 0, [silhouette]);
}
