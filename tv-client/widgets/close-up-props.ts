import type Phaser from "phaser";
import { PALETTE } from "../../common/art/palette.ts";
import { DISGUISE, HAT } from "../../common/art/props.ts";
import { ellipse, inked, line, tube, type Shape } from "../../common/art/shapes.ts";
import { halfHeart } from "../../common/art/twist-props.ts";
import { group, type Group } from "../drawing/group.ts";
import { arrive, pop, swing } from "../drawing/motion.ts";
import { drawing } from "../drawing/paint.ts";
import { around } from "../drawing/picture.ts";
import { CENTRE, DEPTH } from "../drawing/screen.ts";
import type { Point } from "./face.ts";

export const NECK_Y = 530;
const FACE_Y = NECK_Y - 120;

/** Flies off after `delay`, or with none is simply in the air. */
export function flyingDisguise(scene: Phaser.Scene, delay: number | undefined): Group {
  const hat = group(scene, 740, 200, [drawing(scene, around(200, 150), HAT, 1.4)]).lean(-28);
  const glasses = group(scene, 1230, 250, [drawing(scene, around(176, 136), DISGUISE, 1.5)]).lean(24);
  if (delay !== undefined) {
    arrive(hat, { x: CENTRE, y: FACE_Y - 130, angle: 0 }, { duration: 550, delay });
    arrive(glasses, { x: CENTRE, y: FACE_Y, angle: 0, scale: 1.4 }, { duration: 550, delay });
  }
  return group(scene, 0, 0, [hat, glasses]).setDepth(DEPTH.cards);
}

export function halo(scene: Phaser.Scene): Group {
  const ring = group(scene, CENTRE, FACE_Y - 240, [
    drawing(scene, around(270, 90), tube(ellipse(0, 0, 115, 26), 16, "#FFFFFF")),
  ]);
  swing(ring, { y: ring.y - 14 }, { duration: 700 });
  return ring.setDepth(DEPTH.cards);
}

/** Its two pieces, which lean apart from its tip. */
export function brokenHeart(scene: Phaser.Scene, x: number, y: number): Group[] {
  return [-1, 1].map((side) => {
    const piece = drawing(scene, around(110), [inked(halfHeart(side), PALETTE.red, 3.5)], 2.1).setY(-96);
    return group(scene, x + side * 3, y, [piece])
      .lean(side * 15)
      .setDepth(DEPTH.furniture);
  });
}

/** Shapes that run from one point to another, in a group at the first. */
function span(scene: Phaser.Scene, from: Point, to: Point, draw: (dx: number, dy: number) => Shape[]): Group {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const frame = {
    left: Math.min(0, dx) - 90,
    top: Math.min(0, dy) - 90,
    width: Math.abs(dx) + 180,
    height: Math.abs(dy) + 180,
  };
  return group(scene, from.x, from.y, [drawing(scene, frame, draw(dx, dy))]).setDepth(DEPTH.furniture);
}

export function handcuffs(scene: Phaser.Scene, from: Point, to: Point): Group {
  return span(scene, from, to, (dx, dy) => {
    const links = Math.round(Math.hypot(dx, dy) / 25);
    const chain = Array.from({ length: links - 1 }, (_, link) => {
      const share = (link + 1) / links;
      const ring = ellipse(dx * share, dy * share + Math.sin(share * Math.PI) * 46, 15, link % 2 === 0 ? 11 : 5);
      return [line(ring, 13), line(ring, 6, "#E6EEF5")];
    });
    const cuffs = [ellipse(0, 0, 22, 26), ellipse(dx, dy, 26, 34)].map((cuff) => tube(cuff, 10, PALETTE.steel));
    return [...chain, ...cuffs].reduce((all, shapes) => [...all, ...shapes]);
  });
}

/** A bolt that ends in a flash. With a `delay` it strikes then. */
export function lightning(scene: Phaser.Scene, from: Point, to: Point, delay: number | undefined): Group {
  const bolt = span(scene, from, to, (dx, dy) => {
    const length = Math.hypot(dx, dy);
    const at = (along: number, across: number): string =>
      `${dx * along - (dy / length) * across} ${dy * along + (dx / length) * across}`;
    const flash = Array.from({ length: 16 }, (_, point) => {
      const [angle, reach] = [(point * Math.PI) / 8, point % 2 === 0 ? 76 : 38];
      return `${dx + Math.sin(angle) * reach} ${dy + Math.cos(angle) * reach}`;
    });
    const edge = [
      at(0, 0),
      at(0.42, 52),
      at(0.4, 8),
      at(0.76, 50),
      at(0.74, 10),
      at(1, 0),
      at(0.58, -44),
      at(0.6, -4),
      at(0.27, -30),
      at(0.28, 6),
    ];
    return [inked(`M${flash.join("L")}Z`, "#FFFFFF", 6), inked(`M${edge.join("L")}Z`, PALETTE.glow, 6)];
  });
  if (delay !== undefined) pop(bolt, delay);
  return bolt;
}
