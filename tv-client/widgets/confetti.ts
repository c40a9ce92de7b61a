import type Phaser from "phaser";
import { CAST } from "../../common/art/cast.ts";
import { group, type Group } from "../drawing/group.ts";
import { isCalm, loop, slant } from "../drawing/motion.ts";
import { DEPTH, HEADER_HEIGHT, HEIGHT } from "../drawing/screen.ts";

export function confetti(scene: Phaser.Scene, centre: number, width: number): Group {
  const colours = isCalm() ? [] : Object.values(CAST).map(({ coat }) => parseInt(coat.slice(1), 16));
  const pieces = [...colours, ...colours].map((colour, index) => {
    const piece = scene.add.rectangle(slant(index ** 2, width / 2), HEADER_HEIGHT + 16, 20, 11, colour).setAlpha(0);
    const timing = { duration: 3800 + slant(index, 900), delay: index * 95 };
    loop(piece, { y: HEIGHT + 20, x: piece.x + slant(index + 3, 60), angle: slant(index + 7, 179) }, timing);
    scene.time.delayedCall(timing.delay, () => piece.setAlpha(1));
    return piece;
  });
  return group(scene, centre, 0, pieces).setDepth(DEPTH.beam);
}
