import { paintAt } from "../../common/art/paint.ts";
import { PALETTE } from "../../common/art/palette.ts";
import { box, inked, type Shape } from "../../common/art/shapes.ts";
import type Phaser from "phaser";
import { Picture, type Brush, type Frame } from "./picture.ts";

export { paintAt, paintShapes } from "../../common/art/paint.ts";

export const PALLOR = "rgba(221, 243, 246, 0.62)";
export const SHADOW = "rgba(7, 26, 32, 0.4)";

/** A "#rrggbb" as Phaser's graphics and shapes take it. */
export function colourOf(hex: string): number {
  return parseInt(hex.slice(1), 16);
}

export function scaled({ left, top, width, height }: Frame, scale: number): Frame {
  return { left: left * scale, top: top * scale, width: width * scale, height: height * scale };
}

export function drawing(scene: Phaser.Scene, frame: Frame, shapes: Shape[], scale = 1): Picture {
  return new Picture(scene, scaled(frame, scale), (brush) => paintAt(brush, 0, 0, scale, shapes));
}

/** Puts all that has been painted so far in the shade, or washes it with another colour. */
export function shade(
  brush: Brush,
  wash = "rgba(11, 45, 53, 0.55)",
  blend: GlobalCompositeOperation = "source-atop",
): void {
  brush.save();
  brush.setTransform(1, 0, 0, 1, 0, 0);
  brush.globalCompositeOperation = blend;
  brush.fillStyle = wash;
  brush.fillRect(0, 0, brush.canvas.width, brush.canvas.height);
  brush.restore();
}

/** A sheet of card, centred, with an ink outline and a hard shadow. `marks` are painted on it. */
export function sheet(
  scene: Phaser.Scene,
  width: number,
  height: number,
  fill: string = PALETTE.cream,
  marks: Shape[] = [],
): Picture {
  const [left, top] = [-width / 2, -height / 2];
  return drawing(scene, { left: left - 4, top: top - 4, width: width + 16, height: height + 18 }, [
    { d: box(left + 7, top + 9, width, height, 8), fill: SHADOW },
    inked(box(left, top, width, height, 8), fill, 4),
    ...marks,
  ]);
}
