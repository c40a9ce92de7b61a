import Phaser from "phaser";
import { WIDTH } from "./screen.ts";

export type Brush = CanvasRenderingContext2D;
export type Paint = (brush: Brush) => void;

/** The area that a painting covers, around the point where its picture is placed. */
export interface Frame {
  left: number;
  top: number;
  width: number;
  height: number;
}

export function around(width: number, height: number = width): Frame {
  return { left: -width / 2, top: -height / 2, width, height };
}

export function brushOf(canvas: HTMLCanvasElement): Brush {
  const brush = canvas.getContext("2d");
  if (!brush) throw new Error("This browser has no canvas to draw on.");
  return brush;
}

let picturesMade = 0;

/** An image that is painted once, at the screen's own density, and whose texture goes when it does. */
export class Picture extends Phaser.GameObjects.Image {
  constructor(scene: Phaser.Scene, frame: Frame, paint: Paint) {
    const density = scene.scale.width / WIDTH;
    const [left, top] = [Math.floor(frame.left * density), Math.floor(frame.top * density)];
    const canvas = document.createElement("canvas");
    canvas.width = Math.max(1, Math.ceil((frame.left + frame.width) * density) - left);
    canvas.height = Math.max(1, Math.ceil((frame.top + frame.height) * density) - top);
    const brush = brushOf(canvas);
    brush.setTransform(density, 0, 0, density, -left, -top);
    brush.lineJoin = brush.lineCap = "round";
    paint(brush);

    const { textures } = scene;
    const key = `picture-${++picturesMade}`;
    // Not addCanvas, which reads every pixel back.
    textures.create(key, canvas)?.add("__BASE", 0, 0, 0, canvas.width, canvas.height);
    super(scene, 0, 0, key);
    this.setDisplayOrigin(-left, -top).setScale(1 / density);
    this.once("destroy", () => textures.remove(key));
  }
}
