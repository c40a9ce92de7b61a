import type Phaser from "phaser";
import { CAST } from "../../common/art/cast.ts";
import { lineShapes } from "../../common/art/line.ts";
import { box, inked, type Shape } from "../../common/art/shapes.ts";
import type { Character } from "../../common/protocol/vocabulary.ts";
import { group, type Group } from "../drawing/group.ts";
import { slant } from "../drawing/motion.ts";
import { drawing } from "../drawing/paint.ts";
import { around } from "../drawing/picture.ts";
import { PAPER_WHITE } from "./sheet.ts";

// The drawing that teaches the game: a windmill, which is in no built-in pair, and a third line by someone who has no idea.

const TOWER = [-58, -30, -96, 156, -48, 156, -48, 104, -12, 104, -12, 156, 36, 156, -2, -30];
/** Four sails, each out from the hub and back. */
const SAILS = [0, 1, 2, 3].flatMap((sail) =>
  [
    [0, 0],
    [0.8, 132],
    [1.24, 132],
    [0, 0],
  ].flatMap(([turn = 0, reach = 0]) => {
    const angle = turn - 0.24 + (sail * Math.PI) / 2;
    return [-30 + reach * Math.cos(angle), -46 + reach * Math.sin(angle)];
  }),
);
const DOODLE = Array.from({ length: 22 }, (_, at) => [
  122 + (4 + at * 2) * Math.cos(at / 2),
  96 + (4 + at * 2.4) * Math.sin(at / 2),
]).flat();

export const EXAMPLE_PAPER: Shape[] = [inked(box(-190, -190, 380, 380, 10), PAPER_WHITE, 9)];
export const EXAMPLE_SPAN = 392;

export function exampleLine(turn: number, colour: string): Shape[] {
  return lineShapes([TOWER, SAILS, DOODLE][turn] ?? [], colour, 1.2);
}

/** The sheet as it is after each of these artists' turns, for them to hold. */
export function exampleSheets(scene: Phaser.Scene, artists: Character[], pitch: number): Group[] {
  const lines = artists.map((character, turn) => exampleLine(turn, CAST[character].coat));
  return artists.map((_, turn) => {
    const shapes = [...EXAMPLE_PAPER, ...lines.slice(0, turn + 1).flat()];
    const x = (turn - (artists.length - 1) / 2) * pitch;
    return group(scene, x, 40, [drawing(scene, around(EXAMPLE_SPAN), shapes, 0.42)]).lean(slant(turn, 3));
  });
}
