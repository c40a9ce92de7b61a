import Phaser from "phaser";
import { HEAD, reactionShapes } from "../../common/art/cast.ts";
import type { AudienceView } from "../../common/protocol/view.ts";
import { REACTIONS } from "../../common/protocol/vocabulary.ts";
import { isSlow } from "../drawing/frame-rate.ts";
import { isCalm } from "../drawing/motion.ts";
import { particles, type Emitter } from "../drawing/particles.ts";
import { HEIGHT, MARGIN, WIDTH } from "../drawing/screen.ts";

/** Of one kind in one update, however many were sent. */
const MOST_AT_ONCE = 3;
const FLOATING = { accelerationY: { min: -310, max: -185 }, alpha: { start: 1, end: 0, ease: "Quad.In" } };

/** New reactions float up the margins, where they cover nothing. */
export class Reactions {
  private readonly emitter: Emitter;

  constructor(scene: Phaser.Scene) {
    this.emitter = particles(
      scene,
      REACTIONS.map(reactionShapes),
      { size: 80, scale: 2.2, origin: HEAD.iconSize / 2 },
      { emitting: false, lifespan: 1800, ...(isCalm() ? {} : FLOATING) },
    );
  }

  show(now: AudienceView, before: AudienceView): void {
    const most = isCalm() || isSlow() ? 1 : MOST_AT_ONCE;
    REACTIONS.forEach((reaction, kind) => {
      const fresh = Math.min(most, now.reactions[reaction] - before.reactions[reaction]);
      for (let count = 0; count < fresh; count += 1) {
        const x = (Math.random() < 0.5 ? 0 : WIDTH - MARGIN) + Phaser.Math.Between(40, 56);
        this.emitter.setEmitterFrame(kind).emitParticleAt(x, HEIGHT - 75 - kind * 84, 1);
      }
    });
  }
}
