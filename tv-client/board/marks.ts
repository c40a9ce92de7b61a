import type Phaser from "phaser";
import { PALETTE } from "../../common/art/palette.ts";
import { box, ellipse, inked, line, type Shape } from "../../common/art/shapes.ts";
import { group, type Group } from "../drawing/group.ts";
import { Label } from "../drawing/label.ts";
import { drawing, SHADOW } from "../drawing/paint.ts";
import { around } from "../drawing/picture.ts";

export function pinShapes(x: number, y: number, radius: number, colour: string = PALETTE.red): Shape[] {
  return [
    { d: ellipse(x + 3, y + 4, radius), fill: SHADOW },
    inked(ellipse(x, y, radius), colour, 3),
    { d: ellipse(x - radius * 0.3, y - radius * 0.3, radius * 0.25), fill: "rgba(255, 255, 255, 0.7)" },
  ];
}

export function pin(scene: Phaser.Scene, x: number, y: number, radius: number, colour?: string): Group {
  return group(scene, x, y, [drawing(scene, around(2 * radius + 12), pinShapes(0, 0, radius, colour))]);
}

/** A pin with the number of strings that end at it. */
export function countPin(scene: Phaser.Scene, x: number, y: number, count: number, radius: number): Group {
  return group(scene, x, y, [
    drawing(scene, around(2 * radius + 14), [
      { d: ellipse(3, 4, radius), fill: SHADOW },
      inked(ellipse(0, 0, radius), PALETTE.red, 4),
    ]),
    new Label(scene, 0, 0, String(count), { font: "headline", size: radius * 1.45, width: radius * 1.7 }),
  ]);
}

export const FINGERS_WIDTH = 88;

/** A pointing hand, and how many. */
export function fingers(scene: Phaser.Scene, x: number, y: number, count: number): Group {
  const hand = "M-34-8h26a3.500 3.500 0 0 1 0 7h-10v6q0 6-6 6h-4q-6 0-6-6ZM-31-8q1-7 6-6q3 1 1 6";
  return group(scene, x, y, [
    drawing(scene, around(FINGERS_WIDTH + 4, 38), [
      { d: box(-FINGERS_WIDTH / 2, -16, FINGERS_WIDTH, 32, 16), fill: PALETTE.red },
      inked(hand, PALETTE.cream, 2),
    ]),
    new Label(scene, 19, 0, String(count), { font: "headline", size: 30, width: 38 }),
  ]);
}

/** One pip for each ready that it takes to end the talk. Its right end is at `right`. */
export function readyPips(scene: Phaser.Scene, right: number, y: number, ready: number, needed: number): Group {
  const pitch = Math.min(46, 330 / needed);
  const radius = pitch / 2 - 3;
  const pips = Array.from({ length: needed }, (_, index): Shape[] => {
    const [x, unit] = [(index - needed + 0.5) * pitch, radius / 20];
    return index < ready
      ? [
          { d: ellipse(x, 0, radius), fill: PALETTE.amber },
          line(`M${x - 10 * unit} 0l${7 * unit} ${8 * unit}l${13 * unit} ${-15 * unit}`, 5 * unit),
        ]
      : [{ d: ellipse(x, 0, radius - 1), fill: PALETTE.floor, stroke: PALETTE.line, width: 3 }];
  });
  return group(scene, right, y, [
    drawing(scene, { left: -needed * pitch, top: -24, width: needed * pitch, height: 48 }, pips.flat()),
  ]);
}
