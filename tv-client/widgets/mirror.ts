import type Phaser from "phaser";
import { HEAD, headShapes } from "../../common/art/cast.ts";
import { PALETTE } from "../../common/art/palette.ts";
import { ellipse, inked, line, tube } from "../../common/art/shapes.ts";
import { text } from "../../common/locales/text.ts";
import type { NamedSeat } from "../../common/protocol/read-view.ts";
import { group, type Group } from "../drawing/group.ts";
import { paintAt, paintShapes, scaled } from "../drawing/paint.ts";
import { Picture } from "../drawing/picture.ts";
import { DEPTH } from "../drawing/screen.ts";
import type { Point } from "./face.ts";
import { placard, placardHeight } from "./placard.ts";
import type { Spot } from "./spots.ts";

const GLASS = { rx: 84, ry: 104 };
/** Where the faces crowd in, the back ones first. */
const REFLECTIONS = [
  [0, -58],
  [-42, -14],
  [42, -14],
  [-26, 46],
  [26, 46],
] as const;

export function glassOf({ x, y, scale, bust }: Spot): Point {
  return { x, y: y - (bust ? 190 : 350) * scale };
}

/** Stands in the line-up for "It's all of us", and shows everyone at once. */
export function mirror(scene: Phaser.Scene, spot: Spot, seats: NamedSeat[]): Group {
  const { scale, bust } = spot;
  const glassY = glassOf(spot).y - spot.y;
  const floor = -glassY / scale - 8;
  const oval = ellipse(0, 0, GLASS.rx, GLASS.ry);
  const glass = new Picture(
    scene,
    scaled({ left: -100, top: -120, width: 200, height: floor + 132 }, scale),
    (brush) => {
      brush.scale(scale, scale);
      if (!bust)
        paintShapes(brush, tube(`M0 0V${floor - 50}M-60 ${floor}Q0 ${floor - 100} 60 ${floor}`, 12, PALETTE.leather));
      paintShapes(brush, [inked(oval, PALETTE.water)]);
      brush.save();
      brush.clip(new Path2D(oval));
      REFLECTIONS.forEach(([x, y], index) => {
        const seat = seats[index];
        if (seat) paintAt(brush, x - 42, y - 42, 84 / HEAD.iconSize, headShapes(seat.character, "wide"));
      });
      paintShapes(brush, [line("M-90 10L30-110M-80 44L70-106", 12, "rgba(255, 255, 255, 0.3)")]);
      brush.restore();
      paintShapes(brush, tube(oval, 11, PALETTE.amber));
    },
  ).setY(glassY);
  const half = placardHeight(spot) / 2;
  const board = placard(scene, spot, text.allOfUs, "plain", null).setY(bust ? -half - 8 : glassY + 104 * scale + half);
  return group(scene, spot.x, spot.y, [glass, board]).setDepth(DEPTH.suspects);
}
