import type Phaser from "phaser";
import { mix, PALETTE } from "../../common/art/palette.ts";
import { box, line, type Shape } from "../../common/art/shapes.ts";
import { group, type Group } from "../drawing/group.ts";
import { drawing } from "../drawing/paint.ts";
import { DEPTH, HEIGHT, WIDTH } from "../drawing/screen.ts";

export const LINE_SPACING = 96;

export interface Room {
  wallTop: number;
  floorTop: number;
  /** From 0, with the lights on, to 1. */
  darkness?: number;
  /** The top and bottom of each desk. */
  desks?: [number, number][];
}

function band(top: number, bottom: number, fill: string): Shape {
  return { d: box(0, top, WIDTH, bottom - top), fill };
}

function heightLines({ wallTop, floorTop }: Room): Shape[] {
  const lines: Shape[] = [];
  for (let y = floorTop - 22; y > wallTop + 20; y -= LINE_SPACING) {
    const ticks = [24, 72].filter((up) => y - up > wallTop).map((up) => `M0 ${y - up}h48M${WIDTH - 48} ${y - up}h48`);
    lines.push(line(`M0 ${y}H${WIDTH}`, 4, PALETTE.line), line(ticks.join(""), 2, PALETTE.line));
    if (y - 48 > wallTop) lines.push(line(`M0 ${y - 48}H${WIDTH}`, 1.5, PALETTE.line));
  }
  return lines;
}

function desk([top, bottom]: [number, number]): Shape[] {
  return [
    band(top - 4, bottom + 6, PALETTE.ink),
    band(top, bottom, PALETTE.desk),
    band(top, top + 10, PALETTE.deskEdge),
    line(`M0 ${top + 68}h300M700 ${top + 94}h520M1400 ${top + 60}H${WIDTH}`, 2, PALETTE.deskShadow),
  ];
}

/** The line-up room as one picture, which is the cheapest thing to draw every frame. */
export function backdrop(scene: Phaser.Scene, room: Room): Group {
  const { wallTop, floorTop, darkness = 0, desks = [] } = room;
  const dimmed = (colour?: string): string | undefined => colour && mix(colour, PALETTE.ink, darkness);
  const shapes = [
    band(0, HEIGHT, PALETTE.ink),
    band(wallTop, floorTop, PALETTE.wall),
    ...(wallTop > 0 ? [band(wallTop, wallTop + 5, PALETTE.line)] : []),
    ...heightLines(room),
    band(floorTop + 8, HEIGHT, PALETTE.floor),
    ...desks.flatMap(desk),
  ].map((shape) => ({ ...shape, fill: dimmed(shape.fill), stroke: dimmed(shape.stroke) }));
  return group(scene, 0, 0, [drawing(scene, { left: 0, top: 0, width: WIDTH, height: HEIGHT }, shapes)]).setDepth(
    DEPTH.backdrop,
  );
}
