import type Phaser from "phaser";
import { CAST } from "../../common/art/cast.ts";
import { linePath, lineShapes, PEN } from "../../common/art/line.ts";
import { mix, PALETTE } from "../../common/art/palette.ts";
import { line, type Shape } from "../../common/art/shapes.ts";
import { LIMITS } from "../../common/protocol/limits.ts";
import type { PartyView, StrokeView } from "../../common/protocol/view.ts";
import { paintAt } from "../drawing/paint.ts";
import { Picture, type Frame } from "../drawing/picture.ts";
import { DEPTH } from "../drawing/screen.ts";

export const PAPER_WHITE = "#FFF9E9";
const HALOS = { picked: PALETTE.glow, odd: "#FF8F80" };
const FADE = 0.6;

export interface Line {
  points: number[];
  colour: string;
  look?: "faint" | keyof typeof HALOS | undefined;
}

export function lineOf({ seats }: PartyView, { seatId, points }: StrokeView, look?: Line["look"]): Line {
  const character = seats[seatId]?.character;
  return { points, colour: character ? CAST[character].coat : PALETTE.mist, look };
}

function haloOf({ points, look }: Line): Shape[] {
  return look && look !== "faint" ? [line(linePath(points), PEN.width * 3.6, HALOS[look])] : [];
}

function shapesOf({ points, colour, look }: Line): Shape[] {
  const shapes = lineShapes(points, colour, look === "picked" ? 1.25 : 1);
  if (look !== "faint") return shapes;
  return shapes.map((shape) => ({ ...shape, stroke: mix(shape.stroke ?? colour, PAPER_WHITE, FADE) }));
}

/** Lines on a canvas of their own, which is painted again only when they change. */
class Layer {
  private readonly picture: Picture;
  private lines: Line[] = [];
  private key = "";

  constructor(scene: Phaser.Scene, paper: Frame, fill?: string) {
    const { width, height } = paper;
    this.picture = new Picture(scene, { left: 0, top: 0, width, height }, (brush) => {
      if (fill) {
        brush.fillStyle = fill;
        brush.fillRect(0, 0, width + 1, height + 1);
      }
      const shapes = [...this.lines.flatMap(haloOf), ...this.lines.flatMap(shapesOf)];
      paintAt(brush, 0, 0, width / LIMITS.sheet.width, shapes);
    });
    scene.add.existing(this.picture.setPosition(paper.left, paper.top).setDepth(DEPTH.furniture));
  }

  show(lines: Line[], isVisible = true): void {
    const key = JSON.stringify(
      lines.map(({ points, colour, look }) => [points.length, points.slice(-2), colour, look]),
    );
    this.picture.setVisible(isVisible);
    if (key === this.key) return;
    [this.key, this.lines] = [key, lines];
    this.picture.repaint();
  }
}

/** The drawing. The line that is growing has a layer to itself, so the finished ones cost nothing while it does. */
export class Sheet {
  private readonly finished: Layer;
  private readonly growing: Layer;

  constructor(scene: Phaser.Scene, paper: Frame) {
    this.finished = new Layer(scene, paper, PAPER_WHITE);
    this.growing = new Layer(scene, paper);
    this.grow(undefined);
  }

  show(lines: Line[]): void {
    this.finished.show(lines);
  }

  /** Picks out one player's lines, which come to the front. With "", all are alike. */
  pickOut(view: PartyView, strokes: StrokeView[], seatId: string): void {
    const others = strokes.filter((stroke) => stroke.seatId !== seatId);
    const theirs = strokes.filter((stroke) => stroke.seatId === seatId);
    this.show([
      ...others.map((stroke) => lineOf(view, stroke, seatId ? "faint" : undefined)),
      ...theirs.map((stroke) => lineOf(view, stroke, "picked")),
    ]);
  }

  grow(growing: Line | undefined): void {
    const lines = growing && growing.points.length > 0 ? [growing] : [];
    this.growing.show(lines, lines.length > 0);
  }
}
