import type Phaser from "phaser";
import { BODY, DEADPAN, inspectorHead, WINGS, type Look } from "../../common/art/inspector.ts";
import { Group } from "../drawing/group.ts";
import { paintShapes } from "../drawing/paint.ts";
import { Picture, type Brush, type Frame } from "../drawing/picture.ts";

export interface Pose extends Look {
  /** From 0, out of sight, to 1. */
  risen: number;
  tilt: number;
}

/** In the drawing's own units: how wide he is, and how far down he shows. */
const CUTS = { bust: { width: 500, bottom: 300 }, head: { width: 400, bottom: 126 } };
const HAT_TOP = -216;
const NECK = 90;

/** The Inspector, rising from the lower edge of an area that he never leaves. */
export class Owl extends Group {
  /** Where his words come from, on the screen. */
  readonly beak: { x: number; y: number };
  private readonly picture: Picture;
  private pose: Pose = { ...DEADPAN, risen: 0, tilt: 0 };

  constructor(scene: Phaser.Scene, area: Frame) {
    super(scene, area.left + area.width / 2, area.top + area.height);
    const isWhole = area.height >= area.width * 0.95;
    const { width, bottom } = isWhole ? CUTS.bust : CUTS.head;
    const scale = Math.min(area.width / width, area.height / (bottom - HAT_TOP));
    this.beak = { x: this.x, y: this.y - (bottom - 50) * scale };
    const paint = (brush: Brush): void => {
      const { pose } = this;
      brush.save();
      brush.scale(scale, scale);
      brush.translate(0, (1 - pose.risen) * (bottom - HAT_TOP) - bottom);
      paintShapes(brush, BODY);
      brush.save();
      brush.translate(0, NECK);
      brush.rotate((pose.tilt * Math.PI) / 180);
      brush.translate(0, -NECK);
      paintShapes(brush, inspectorHead(pose));
      brush.restore();
      if (isWhole) paintShapes(brush, WINGS);
      brush.restore();
    };
    this.picture = new Picture(scene, { ...area, left: -area.width / 2, top: -area.height }, paint);
    scene.add.existing(this.add(this.picture));
  }

  strike(pose: Pose): void {
    if (JSON.stringify(pose) === JSON.stringify(this.pose)) return;
    this.pose = pose;
    this.picture.repaint();
  }
}
