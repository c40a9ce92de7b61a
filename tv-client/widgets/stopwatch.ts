import type Phaser from "phaser";
import { PALETTE } from "../../common/art/palette.ts";
import { box, ellipse, inked } from "../../common/art/shapes.ts";
import { timeLeft, URGENT_MS } from "../../common/protocol/read-view.ts";
import type { PartyView } from "../../common/protocol/view.ts";
import { group, Slot, type Group } from "../drawing/group.ts";
import { Label } from "../drawing/label.ts";
import { arrive } from "../drawing/motion.ts";
import { colourOf, drawing } from "../drawing/paint.ts";
import { around } from "../drawing/picture.ts";
import { DEPTH, MARGIN } from "../drawing/screen.ts";
import { play } from "../sound/cues.ts";

const STOPWATCH_WIDTH = 170;

function face(scene: Phaser.Scene, seconds: number, share: number, isUrgent: boolean): Group {
  const noon = -Math.PI / 2;
  const colour = colourOf(isUrgent ? PALETTE.red : PALETTE.amber);
  const dial = scene.add.graphics().fillStyle(colour);
  dial.slice(0, 0, 53, noon, noon + Math.min(share, 0.999) * 2 * Math.PI).fillPath();
  dial.fillStyle(isUrgent ? colour : colourOf(PALETTE.ink)).fillCircle(0, 0, 39);
  return group(scene, MARGIN + 66, 132, [
    drawing(scene, around(140, 164), [
      inked(box(-11, -78, 22, 18, 4), PALETTE.cream, 3),
      inked(ellipse(0, 0, 64), PALETTE.cream, 4),
      { d: ellipse(0, 0, 54), fill: PALETTE.floor },
    ]),
    dial,
    new Label(scene, 0, 0, String(seconds), { font: "headline", size: isUrgent ? 72 : 54, width: 66 }),
  ]).setDepth(DEPTH.header);
}

function hasCountdown(view: PartyView): boolean {
  return ["clues", "writing", "answers", "talk", "choice"].includes(view.phase) && view.duration > 0;
}

/** Where the header's words begin, which is after the stopwatch while there is one. */
export function headerLeft(view: PartyView): number {
  return MARGIN + (hasCountdown(view) ? STOPWATCH_WIDTH : 0);
}

/** The turn's countdown, which turns red, throbs and ticks towards the end. */
export class Stopwatch {
  private readonly scene: Phaser.Scene;
  private readonly slot = new Slot();

  constructor(scene: Phaser.Scene) {
    this.scene = scene;
  }

  tick(view: PartyView, now: number): void {
    const seconds = hasCountdown(view) ? Math.ceil(timeLeft(view, now) / 1000) : null;
    const isUrgent = seconds !== null && seconds * 1000 <= URGENT_MS;
    const fresh = this.slot.show(seconds, () =>
      seconds === null ? null : face(this.scene, seconds, (seconds * 1000) / view.duration, isUrgent),
    );
    if (!fresh || !isUrgent || view.paused) return;
    arrive(fresh, { scale: 1.2, angle: 8 }, { duration: 350 });
    play("tick");
  }
}
