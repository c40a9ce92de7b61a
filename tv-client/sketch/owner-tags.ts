import Phaser from "phaser";
import { between, distance, pointsOf } from "../../common/art/line.ts";
import { PALETTE } from "../../common/art/palette.ts";
import { seatsOf } from "../../common/protocol/read-view.ts";
import type { PartyView, StrokeView } from "../../common/protocol/view.ts";
import { group, type Group } from "../drawing/group.ts";
import { Label } from "../drawing/label.ts";
import type { Frame } from "../drawing/picture.ts";
import { DEPTH } from "../drawing/screen.ts";
import type { Point } from "../widgets/face.ts";
import { avatar } from "../widgets/figure.ts";
import { onScreen } from "./layout.ts";
import { chip } from "./tray.ts";

const FACE = 56;

/** Just before a line's start, so that even a dot stays in sight. */
function pinPlace(paper: Frame, { points }: StrokeView, size: number): Point {
  const [start = { x: 0, y: 0 }, ...rest] = pointsOf(points).map((point) => onScreen(paper, point));
  const next = rest.find((point) => distance(start, point) > 20) ?? { x: start.x, y: start.y + 20 };
  const { x, y } = between(start, next, -(size / 2 + 8) / distance(start, next));
  const within = (value: number, from: number, length: number): number =>
    Math.round(Phaser.Math.Clamp(value, from + size / 2, from + length - size / 2));
  return { x: within(x, paper.left, paper.width), y: within(y, paper.top, paper.height) };
}

/** The face of its owner, at the start of each of these lines. */
export function ownerPins(
  scene: Phaser.Scene,
  paper: Frame,
  view: PartyView,
  strokes: StrokeView[],
  size = FACE,
): Group {
  const pins = strokes.map((stroke) => {
    const { x, y } = pinPlace(paper, stroke, size);
    return avatar(scene, x, y, view.seats[stroke.seatId]?.character, size);
  });
  return group(scene, 0, 0, pins).setDepth(DEPTH.cards);
}

/** A pin with the owner's name beside it, on the side away from the line if there is room. It is red for the odd side. */
export function ownerTag(scene: Phaser.Scene, paper: Frame, view: PartyView, stroke: StrokeView): Group | null {
  const [seat] = seatsOf(view, [stroke.seatId]);
  if (!seat) return null;
  const { x, y } = pinPlace(paper, stroke, FACE);
  const name = new Label(scene, 0, 0, seat.name, { font: "name", size: 38, width: 280, typed: true });
  const width = name.extent.width + FACE / 2 + 24;
  const points = pointsOf(stroke.points).map((point) => onScreen(paper, point));
  const away = points.reduce((sum, point) => sum + point.x - x, 0) > 0 ? -1 : 1;
  const side = Math.abs(x + away * width - paper.left - paper.width / 2) < paper.width / 2 ? away : -away;
  return group(scene, x, y, [
    chip(scene, width, 44, seat.side === "odd" ? PALETTE.red : PALETTE.ink).setX((side * width) / 2),
    name.setX((side * (width + FACE / 2 - 4)) / 2),
    avatar(scene, 0, 0, seat.character, FACE),
  ]).setDepth(DEPTH.cards);
}
