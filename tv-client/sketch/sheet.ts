import type Phaser from "phaser";
import { CAST } from "../../common/art/cast.ts";
import { linePath, lineShapes, PEN } from "../../common/art/line.ts";
import { PALETTE } from "../../common/art/palette.ts";
import { line, type Shape } from "../../common/art/shapes.ts";
import { LIMITS } from "../../common/protocol/limits.ts";
import type { PartyView, StrokeView } from "../../common/protocol/view.ts";
import { paintAt } from "../drawing/paint.ts";
import { Picture, type Brush, type Frame } from "../drawing/picture.ts";
import { DEPTH } from "../drawing/screen.ts";

export const PAPER_WHITE = "#FFF9E9";
const HALOS = { picked: PALETTE.glow, odd: "#FF8F80" };
const VEIL = `${PAPER_WHITE}99`;

export interface Line {
  points: number[];
  colour: string;
  look?: keyof typeof HALOS | undefined;
}

export function lineOf({ seats }: PartyView, { seatId, points }: StrokeView, look?: Line["look"]): Line {
  const character = seats[seatId]?.character;
  return { points, colour: character ? CAST[character].coat : PALETTE.mist, look };
}

function haloOf({ points, look }: Line): Shape[] {
  return look ? [line(linePath(points), PEN.width * 3.6, HALOS[look])] : [];
}

function shapesOf({ points, colour, look }: Line): Shape[] {
  return lineShapes(points, colour, look === "picked" ? 1.25 : 1);
}

const keyOf = ({ points, colour, look }: Line): string => [points.length, points.slice(-2), colour, look].join();

/** Lines on a canvas of their own, over a wash of colour or none. It paints only when they change. */
class Layer {
  private readonly picture: Picture;
  private readonly scale: number;
  private lines: Line[] = [];
  private wash = "";

  constructor(scene: Phaser.Scene, { left, top, width, height }: Frame) {
    this.scale = width / LIMITS.sheet.width;
    this.picture = new Picture(scene, { left: 0, top: 0, width, height }, (brush) => {
      brush.fillStyle = this.wash;
      if (this.wash) brush.fillRect(0, 0, width + 1, height + 1);
      this.paint(brush, this.lines);
    });
    scene.add.existing(this.picture.setPosition(left, top).setDepth(DEPTH.furniture).setVisible(false));
  }

  show(lines: Line[], wash = ""): void {
    const { picture, lines: old } = this;
    const added = lines.slice(old.length);
    const keepsOld =
      wash === this.wash && old.every((was, index) => lines[index] && keyOf(lines[index]) === keyOf(was));
    [this.lines, this.wash] = [lines, wash];
    picture.setVisible(lines.length > 0 || wash !== "");
    // A halo goes under every line.
    if (!keepsOld || added.some(({ look }) => look)) picture.repaint();
    else if (added.length > 0) picture.paintOver((brush) => this.paint(brush, added));
  }

  private paint(brush: Brush, lines: Line[]): void {
    paintAt(brush, 0, 0, this.scale, [...lines.flatMap(haloOf), ...lines.flatMap(shapesOf)]);
  }
}

/** The drawing. Whatever grows or is picked out has a layer to itself, so that the finished lines cost nothing meanwhile. */
export class Sheet {
  private readonly finished: Layer;
  private readonly front: Layer;

  constructor(scene: Phaser.Scene, paper: Frame) {
    this.finished = new Layer(scene, paper);
    this.front = new Layer(scene, paper);
  }

  show(lines: Line[]): void {
    this.finished.show(lines, PAPER_WHITE);
  }

  /** Fades all but these, if there are any. */
  pickOut(lines: Line[]): void {
    this.front.show(lines, lines.length > 0 ? VEIL : "");
  }

  grow(growing: Line | undefined): void {
    this.front.show(growing && growing.points.length > 0 ? [growing] : []);
  }
}
