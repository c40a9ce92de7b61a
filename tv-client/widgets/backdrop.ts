import type Phaser from "phaser";
import { mix, PALETTE } from "../../common/art/palette.ts";
import { colourOf } from "../drawing/paint.ts";
import { HEIGHT, WIDTH } from "../drawing/screen.ts";

export const LINE_SPACING = 96;

export interface Room {
  wallTop: number;
  floorTop: number;
  /** From 0, with the lights on, to 1. */
  darkness?: number;
  /** The top and bottom of each bench. */
  benches?: [number, number][];
}

/** The room in plain rectangles, which cost far less each frame than a picture of the whole screen would. */
export function drawRoom(graphics: Phaser.GameObjects.Graphics, room: Room): void {
  const { wallTop, floorTop, darkness = 0, benches = [] } = room;
  const band = (top: number, bottom: number, colour: string, left = 0, width: number = WIDTH): void =>
    void graphics.fillStyle(colourOf(mix(colour, PALETTE.ink, darkness))).fillRect(left, top, width, bottom - top);
  const rule = (y: number, thickness: number, colour: string, left?: number, width?: number): void =>
    band(y - thickness / 2, y + thickness / 2, colour, left, width);

  graphics.clear();
  band(wallTop, floorTop, PALETTE.wall);
  if (wallTop > 0) band(wallTop, wallTop + 5, PALETTE.line);
  for (let y = floorTop - 22; y > wallTop + 20; y -= LINE_SPACING) {
    rule(y, 4, PALETTE.line);
    if (y - 48 > wallTop) rule(y - 48, 1.5, PALETTE.line);
    for (const tick of [y - 24, y - 72].filter((at) => at > wallTop))
      for (const left of [0, WIDTH - 49]) rule(tick, 2, PALETTE.line, left, 49);
  }
  band(floorTop + 8, HEIGHT, PALETTE.floor);
  for (const [top, bottom] of benches) {
    band(top - 4, top + 1, PALETTE.ink);
    band(bottom - 1, bottom + 6, PALETTE.ink);
    band(top, bottom, PALETTE.desk);
    band(top, top + 10, PALETTE.deskEdge);
    if (bottom - top < 100) continue;
    rule(top + 68, 2, PALETTE.deskShadow, 0, 300);
    rule(top + 94, 2, PALETTE.deskShadow, 700, 520);
    rule(top + 60, 2, PALETTE.deskShadow, 1400, 520);
  }
}
