import Phaser from "phaser";
import { isSlow } from "./frame-rate.ts";
import { Group, group } from "./group.ts";
import { isCalm } from "./motion.ts";
import type { Frame } from "./picture.ts";
import { scrollAt, stopsOf, type Span } from "./scroll.ts";

/** Outlines and accents reach a little past the window. */
const BLEED = { x: 3, y: 14 };

/** A window onto things that are placed from its top left corner. If they are wider than it, they scroll. */
export class Marquee extends Group {
  /** The width that shows, if that is not all. */
  readonly window: number | undefined;
  /** The span to keep in sight, in place of scrolling by the clock. */
  held: number | null = null;

  constructor(scene: Phaser.Scene, frame: Frame, things: Phaser.GameObjects.GameObject[], spans: Span[]) {
    super(scene, frame.left, frame.top);
    const line = group(scene, 0, 0, things);
    scene.add.existing(this.add(line));
    const stops = stopsOf(spans, frame.width);
    if (!stops.some((stop) => stop >= 1)) return;

    this.window = frame.width;
    const pane = scene.make.graphics({}, false);
    pane.fillRect(-BLEED.x, -BLEED.y, frame.width + 2 * BLEED.x, frame.height + 2 * BLEED.y);
    this.setMask(pane.createGeometryMask());
    let began: number | undefined;
    const scroll = (): void => {
      const { now } = scene.time;
      const held = this.held === null ? undefined : spans[this.held];
      began = held ? now : (began ?? now);
      line.x = -Math.round(
        held
          ? Math.max(0, Math.min(held.left, held.left + held.width - frame.width))
          : scrollAt(stops, Math.max(0, now - began), isCalm() || isSlow()),
      );
      // A mask is placed in the world, whatever holds the thing that it masks.
      const { tx, ty, rotation, scaleX } = this.getWorldTransformMatrix();
      pane.setPosition(tx, ty).setRotation(rotation).setScale(scaleX);
    };
    scene.events.on(Phaser.Scenes.Events.PRE_RENDER, scroll);
    this.once(Phaser.GameObjects.Events.DESTROY, () => {
      scene.events.off(Phaser.Scenes.Events.PRE_RENDER, scroll);
      pane.destroy();
    });
  }
}
