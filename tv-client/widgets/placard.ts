import type Phaser from "phaser";
import { pawShapes } from "../../common/art/cast.ts";
import { PALETTE } from "../../common/art/palette.ts";
import { box, inked, line } from "../../common/art/shapes.ts";
import type { Character } from "../../common/protocol/vocabulary.ts";
import { group, type Group } from "../drawing/group.ts";
import { Label } from "../drawing/label.ts";
import { paintAt, paintShapes, shade } from "../drawing/paint.ts";
import { Picture } from "../drawing/picture.ts";
import type { Spot } from "./spots.ts";

export type Light = "lit" | "plain" | "dim";

const NAME_COLOURS = { lit: PALETTE.amber, plain: PALETTE.cream, dim: PALETTE.mist };

export function placardHeight({ scale }: Spot): number {
  return Math.min(160, Math.max(72, 88 * scale));
}

/** The board with a suspect's name, and the paws of whoever holds it. */
export function placard(
  scene: Phaser.Scene,
  spot: Spot,
  name: string,
  light: Light,
  holder: Character | null,
  freeSide = 0,
): Group {
  const { scale, pitch } = spot;
  const [width, height] = [Math.min(pitch - 8, Math.max(168, 196 * scale)), placardHeight(spot)];
  const [colour, pawScale] = [NAME_COLOURS[light], Math.max(scale, 0.7)];
  const frame = {
    left: -width / 2 - 4,
    top: -height / 2 - 26 * pawScale,
    width: width + 8,
    height: height + 4 + 26 * pawScale,
  };
  const board = new Picture(scene, frame, (brush) => {
    paintShapes(brush, [
      inked(box(-width / 2, -height / 2, width, height, 8), PALETTE.ink, 4),
      line(box(-width / 2 + 3, -height / 2 + 3, width - 6, height - 6, 6), 2.5 * Math.max(1, scale * 0.8), colour),
    ]);
    if (holder)
      paintAt(brush, 0, -height / 2 - 5 * pawScale, pawScale, pawShapes(holder, (width * 0.68) / pawScale, freeSide));
    if (light === "dim") shade(brush);
  });
  const style = {
    font: "name",
    size: Math.max(40, 52 * scale),
    width: width - 16,
    lines: 2,
    height: height - 12,
    colour,
    typed: true,
  } as const;
  return group(scene, 0, 0, [board, new Label(scene, 0, 1, name, style)]);
}
