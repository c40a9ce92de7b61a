import type Phaser from "phaser";
import { CAST } from "../../common/art/cast.ts";
import { box } from "../../common/art/shapes.ts";
import { isSlow } from "../drawing/frame-rate.ts";
import { isCalm } from "../drawing/motion.ts";
import { particles, type Emitter } from "../drawing/particles.ts";
import { DEPTH, HEADER_HEIGHT } from "../drawing/screen.ts";

const GAP_MS = 95;

export function confetti(scene: Phaser.Scene, centre: number, width: number, top = HEADER_HEIGHT + 16): void {
  if (isCalm()) return;
  const pieces = Object.values(CAST).map(({ coat }) => [{ d: box(-10, -5.5, 20, 11), fill: coat }]);
  particles(
    scene,
    pieces,
    { size: 22 },
    {
      x: { min: centre - width / 2, max: centre + width / 2 },
      y: top,
      speedX: { min: -16, max: 16 },
      speedY: { min: 190, max: 300 },
      rotate: { onEmit: () => 0, onUpdate: (piece, _key, age) => age * piece.velocityX * 12 },
      lifespan: 4700,
      frequency: GAP_MS,
      emitCallback: (_piece: unknown, emitter: Emitter) => (emitter.frequency = isSlow() ? 3 * GAP_MS : GAP_MS),
    },
  ).setDepth(DEPTH.beam);
}
