import type Phaser from "phaser";
import { group, type Group } from "../drawing/group.ts";
import { Label } from "../drawing/label.ts";
import { drawing } from "../drawing/paint.ts";
import { around } from "../drawing/picture.ts";

/** Londrina has no multiplication sign, so it is drawn. */
export function timesTwo(scene: Phaser.Scene, x: number, y: number, size: number, colour: string): Group {
  const cross = [{ d: "M-13-13L13 13M13-13L-13 13", stroke: colour, width: 13 }];
  return group(scene, x, y, [
    drawing(scene, around(44), cross, size / 100).setPosition(-size * 0.27, size * 0.06),
    new Label(scene, size * 0.22, 0, "2", { font: "headline", size, width: size, colour }),
  ]);
}
