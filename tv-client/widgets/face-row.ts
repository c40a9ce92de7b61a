import type Phaser from "phaser";
import { CAST, HEAD } from "../../common/art/cast.ts";
import { mix, PALETTE } from "../../common/art/palette.ts";
import { box, inked } from "../../common/art/shapes.ts";
import type { NamedSeat } from "../../common/protocol/read-view.ts";
import type { Size } from "../drawing/flow.ts";
import { sheet } from "../drawing/paint.ts";
import type { Picture } from "../drawing/picture.ts";
import { Face } from "./face.ts";
import { reactsFrom } from "./reactions.ts";

export interface FaceRow {
  paper: Picture;
  face: Face;
  /** What the face leaves free, from the row's middle. */
  left: number;
  right: number;
}

export function faceRoom(height: number): number {
  return Math.min(height, 76 + (height - 76) * 0.6, 136);
}

/** A centred slip of paper with a living face at one end: -1 is the left, and 1 the right. */
export function faceRow(
  scene: Phaser.Scene,
  seat: NamedSeat,
  { width, height }: Size,
  { end, colour, dim }: { end: number; colour: string; dim: boolean },
): FaceRow {
  const side = faceRoom(height);
  const x = (end * (width - side)) / 2;
  // A hat must not cover the face in the row above.
  const hatRoom = seat.power ? side * 0.28 : 0;
  const scale = (side - 4 - hatRoom) / HEAD.size;
  const face = new Face(scene, seat.character, { scale, dim, costume: seat.power || undefined }).setPosition(
    x,
    HEAD.aboveShoulders * scale + hatRoom / 2,
  );
  reactsFrom(face, seat.id);
  const coat = mix(CAST[seat.character].coat, PALETTE.ink, dim ? 0.6 : 0);
  return {
    paper: sheet(scene, width, height, colour, [inked(box(x - side / 2, -height / 2, side, height, 7), coat, 3)]),
    face,
    left: -width / 2 + 14 + (end < 0 ? side : 0),
    right: width / 2 - 12 - (end > 0 ? side : 0),
  };
}
