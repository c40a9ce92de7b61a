import type Phaser from "phaser";
import { PALETTE } from "../../common/art/palette.ts";
import { qrPath } from "../../common/art/qr.ts";
import { box, ellipse, inked } from "../../common/art/shapes.ts";
import { text } from "../../common/locales/text.ts";
import { group, type Group } from "../drawing/group.ts";
import { Label } from "../drawing/label.ts";
import { drawing, sheet } from "../drawing/paint.ts";
import type { Picture } from "../drawing/picture.ts";
import { RIGHT } from "../drawing/screen.ts";

function qrCode(scene: Phaser.Scene, x: number, y: number, url: string, side: number): Picture {
  const { d, size } = qrPath(url, 0);
  return drawing(
    scene,
    { left: 0, top: 0, width: size, height: size },
    [{ d, fill: PALETTE.ink }],
    side / size,
  ).setPosition(x - side / 2, y - side / 2);
}

/** The lobby's big invitation. */
export function poster(scene: Phaser.Scene, address: string, code: string): Group {
  const [width, height] = [464, 752];
  const tile = Math.min(80, 320 / code.length);
  const tileX = (index: number): number => width / 2 - 18 - tile * (code.length - index - 0.5);
  const marks = [
    ...[-1, 1].map((side) => inked(ellipse(side * 204, -350, 10), PALETTE.red, 3)),
    ...code
      .split("")
      .map((_, index) => ({ d: box(tileX(index) - tile / 2 + 2, 262, tile - 4, 96, 8), fill: PALETTE.ink })),
  ];
  const ink = { font: "body", colour: PALETTE.ink, width: width - 36 } as const;
  return group(scene, RIGHT - width / 2, 54 + height / 2, [
    sheet(scene, width, height, PALETTE.cream, marks),
    new Label(scene, 0, -312, text.tv.wanted, {
      font: "headline",
      size: 108,
      width: 370,
      colour: PALETTE.red,
      upper: true,
    }),
    new Label(scene, 0, -238, text.tv.scanToJoin, { ...ink, size: 32 }),
    qrCode(scene, 0, -10, `${address}/${code}`, 348),
    new Label(scene, 0, 220, address, { ...ink, size: 34, lines: 2, height: 64 }),
    new Label(scene, 20 - width / 2, 310, text.roomCode, {
      font: "body",
      size: 30,
      width: 104,
      lines: 3,
      height: 96,
      colour: PALETTE.wall,
      align: "left",
    }),
    ...code.split("").map(
      (letter, index) =>
        new Label(scene, tileX(index), 310, letter, {
          font: "body",
          size: tile * 0.9,
          width: tile,
          colour: PALETTE.amber,
        }),
    ),
  ]);
}

/** In the poster's place, while nobody is invited. */
export function closedPoster(scene: Phaser.Scene, words: string): Group {
  return group(scene, RIGHT - 232, 430, [
    sheet(scene, 464, 752),
    new Label(scene, 0, 0, words, { font: "name", size: 72, width: 400, lines: 7, colour: PALETTE.ink }),
  ]);
}

/** The small invitation that stays up for latecomers. */
export function badge(scene: Phaser.Scene, address: string, code: string): Group {
  const [width, height] = [392, 180];
  return group(scene, RIGHT - width / 2, 42 + height / 2, [
    sheet(scene, width, height),
    new Label(scene, -88, -38, text.roomCode, { font: "body", size: 30, width: 196, colour: PALETTE.wall }),
    new Label(scene, -88, 22, code, { font: "body", size: 72, width: 192, colour: PALETTE.ink }),
    qrCode(scene, 106, 0, `${address}/${code}`, 145),
  ]);
}
