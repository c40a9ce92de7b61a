import type Phaser from "phaser";
import { CAST } from "../../common/art/cast.ts";
import { box } from "../../common/art/shapes.ts";
import { group, type Group } from "../drawing/group.ts";
import { isCalm, loop, slant } from "../drawing/motion.ts";
import { drawing } from "../drawing/paint.ts";
import { around } from "../drawing/picture.ts";
import { DEPTH, HEADER_HEIGHT, HEIGHT } from "../drawing/screen.ts";

export function confetti(scene: Phaser.Scene, centre: number, width: number): Group {
  const colours = isCalm() ? [] : Object.values(CAST).map(({ coat }) => coat);
  const pieces = [...colours, ...colours].map((colour, index) => {
    const piece = drawing(scene, around(22, 13), [{ d: box(-10, -5.5, 20, 11), fill: colour }]);
    piece.setPosition(slant(index ** 2, width / 2), HEADER_HEIGHT + 16).setAlpha(0);
    const timing = { duration: 3800 + slant(index, 900), delay: index * 95 };
    loop(piece, { y: HEIGHT + 20, x: piece.x + slant(index + 3, 60), angle: slant(index + 7, 179) }, timing);
    scene.time.delayedCall(timing.delay, () => piece.setAlpha(1));
    return piece;
  });
  return group(scene, centre, 0, pieces).setDepth(DEPTH.beam);
}
