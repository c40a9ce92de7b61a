import type Phaser from "phaser";
import { HEAD, reactionShapes } from "../../common/art/cast.ts";
import type { AudienceView } from "../../common/protocol/view.ts";
import { REACTIONS } from "../../common/protocol/vocabulary.ts";
import { group } from "../drawing/group.ts";
import { isCalm, moveTo } from "../drawing/motion.ts";
import { drawing } from "../drawing/paint.ts";
import { HEIGHT, MARGIN, WIDTH } from "../drawing/screen.ts";

/** Of one kind in one update, however many were sent. */
const MOST_AT_ONCE = 3;
const LIFE_MS = 1800;

/** The audience's new reactions float up the margins, where they cover nothing. */
export function showReactions(scene: Phaser.Scene, now: AudienceView, before: AudienceView): void {
  REACTIONS.forEach((reaction, kind) => {
    const fresh = Math.min(isCalm() ? 1 : MOST_AT_ONCE, now.reactions[reaction] - before.reactions[reaction]);
    for (let count = 0; count < fresh; count += 1) {
      const x = (Math.random() < 0.5 ? 0 : WIDTH - MARGIN) + 4 + Math.random() * 16;
      const frame = { left: -2, top: -2, width: HEAD.iconSize + 4, height: HEAD.iconSize + 4 };
      const face = group(scene, x, HEIGHT - 110 - kind * 84, [drawing(scene, frame, reactionShapes(reaction), 2.2)]);
      if (!isCalm())
        moveTo(face, { y: face.y - 300 - Math.random() * 200, alpha: 0 }, { duration: LIFE_MS, ease: "Quad.In" });
      scene.time.delayedCall(LIFE_MS, () => face.destroy());
    }
  });
}
