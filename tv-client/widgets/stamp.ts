import type Phaser from "phaser";
import { PALETTE } from "../../common/art/palette.ts";
import { box, ellipse, inked, line } from "../../common/art/shapes.ts";
import { group, type Group } from "../drawing/group.ts";
import { Label } from "../drawing/label.ts";
import { slant } from "../drawing/motion.ts";
import { drawing } from "../drawing/paint.ts";
import { around } from "../drawing/picture.ts";

export const STAMP_GREEN = "#1E7A4F";

/** A rubber stamp on a slip of paper, no wider than `width`. */
export function stamp(
  scene: Phaser.Scene,
  x: number,
  y: number,
  word: string,
  size: number,
  width: number,
  colour: string = PALETTE.red,
): Group {
  const label = new Label(scene, 0, 0, word, {
    font: "headline",
    size,
    width: width - size * 0.6,
    colour,
    upper: true,
  });
  const unit = label.fit.size;
  const [w, h] = [label.extent.width + unit * 0.6, unit * 1.45];
  const inset = (by: number): string => box(-w / 2 + by, -h / 2 + by, w - 2 * by, h - 2 * by, by);
  const paper = drawing(scene, around(w + 6, h + 6), [
    inked(inset(0), PALETTE.cream, 3),
    line(inset(unit * 0.12), unit * 0.07, colour),
  ]);
  const flecks = Array.from({ length: unit > 60 ? 70 : 0 }, (_, index) =>
    ellipse(slant(index ** 2, w * 0.47), slant(index ** 3 + 1, h * 0.43), 1 + (index % 4), 1.4),
  );
  const wear = flecks.length > 0 && drawing(scene, around(w, h), [{ d: flecks.join(""), fill: PALETTE.cream }]);
  return group(scene, x, y, [paper, label, wear]).lean(-5);
}

/** A small sign: amber for good news, and ink otherwise. */
export function sign(
  scene: Phaser.Scene,
  x: number,
  y: number,
  word: string,
  width: number,
  look: "amber" | "ink",
): Group {
  const [fill, colour] = look === "amber" ? [PALETTE.amber, PALETTE.ink] : [PALETTE.ink, PALETTE.cream];
  const label = new Label(scene, 0, 0, word, { font: "headline", size: 34, width: width - 24, colour, upper: true });
  const w = label.extent.width + 24;
  const plate = {
    d: box(-w / 2, -22, w, 44, 7),
    fill,
    stroke: look === "amber" ? PALETTE.ink : PALETTE.mist,
    width: 3,
  };
  return group(scene, x, y, [drawing(scene, around(w + 6, 50), [plate]), label]).lean(-4);
}

export function tick(scene: Phaser.Scene, x: number, y: number, scale = 1): Group {
  const shapes = [inked(ellipse(0, 0, 20), PALETTE.amber, 3), line("M-10 0l7 8l13-15", 5)];
  return group(scene, x, y, [drawing(scene, around(46), shapes, scale)]);
}

/** A number in a circle. */
export function disc(
  scene: Phaser.Scene,
  x: number,
  y: number,
  content: string,
  radius: number,
  look: "amber" | "ink",
): Group {
  const [fill, stroke, colour] =
    look === "amber" ? [PALETTE.amber, PALETTE.ink, PALETTE.ink] : [PALETTE.ink, PALETTE.mist, PALETTE.cream];
  return group(scene, x, y, [
    drawing(scene, around(2 * radius + 6), [{ d: ellipse(0, 0, radius), fill, stroke, width: 3.5 }]),
    new Label(scene, 0, 0, content, { font: "headline", size: radius * 1.3, width: 2 * radius, colour }),
  ]);
}
