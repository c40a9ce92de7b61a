import Phaser from "phaser";
import { HEAD, reactionShapes } from "../../common/art/cast.ts";
import { ellipse, inked } from "../../common/art/shapes.ts";
import type { PartyView } from "../../common/protocol/view.ts";
import { REACTIONS, type Character, type Reaction } from "../../common/protocol/vocabulary.ts";
import { isSlow } from "../drawing/frame-rate.ts";
import { group, type Group } from "../drawing/group.ts";
import { isCalm, moveTo, pop } from "../drawing/motion.ts";
import { paintAt, paintShapes } from "../drawing/paint.ts";
import { particles, type Emitter } from "../drawing/particles.ts";
import { around, Picture } from "../drawing/picture.ts";
import { HEIGHT, MARGIN, WIDTH } from "../drawing/screen.ts";
import { Lineup } from "../scenes/shared/lineup.ts";
import type { Face, Point } from "./face.ts";
import { avatar } from "./figure.ts";
import { freshReactions } from "./fresh-reactions.ts";

/** Of one kind in one update, however many were sent. */
const MOST_AT_ONCE = 3;
const LIFE_MS = 1800;
const FLOATING = { accelerationY: { min: -310, max: -185 }, alpha: { start: 1, end: 0, ease: "Quad.In" } };

const faces = new Map<Face, string>();

/** Has a seat's reactions come from this face, on a screen that does not use the line-up's suspects. */
export function reactsFrom(face: Face, seatId: string): void {
  faces.set(face, seatId);
  face.once(Phaser.GameObjects.Events.DESTROY, () => faces.delete(face));
}

/** A speech bubble whose tail is at (0, 0). */
function bubble(scene: Phaser.Scene, reaction: Reaction): Picture {
  const size = 58;
  return new Picture(scene, around(104), (brush) => {
    const [round, tail] = [ellipse(0, 0, 39), "M-32 14L-42 42L-14 32Z"];
    paintShapes(brush, [
      inked(round, "#FFFFFF", 4),
      inked(tail, "#FFFFFF", 4),
      { d: ellipse(0, 0, 37), fill: "#FFFFFF" },
    ]);
    paintAt(brush, -size / 2, -size / 2, size / HEAD.iconSize, reactionShapes(reaction));
  }).setPosition(42, -42);
}

/** A player's reactions float up from their face. The audience's float up the margins, where they cover nothing. */
export class Reactions {
  private readonly scene: Phaser.Scene;
  private readonly emitter: Emitter;
  private readonly bubbles = new Map<string, Group>();

  constructor(scene: Phaser.Scene) {
    this.scene = scene;
    this.emitter = particles(
      scene,
      REACTIONS.map(reactionShapes),
      { size: 80, scale: 2.2, origin: HEAD.iconSize / 2 },
      { emitting: false, lifespan: LIFE_MS, ...(isCalm() ? {} : FLOATING) },
    );
  }

  show(view: PartyView, before: PartyView): void {
    const { players, crowd } = freshReactions(view, before);
    for (const { seatId, character, reaction } of players)
      this.float(seatId, character, reaction, view.seatOrder.indexOf(seatId));
    const most = isCalm() || isSlow() ? 1 : MOST_AT_ONCE;
    REACTIONS.forEach((reaction, kind) => {
      for (let count = 0; count < Math.min(most, crowd[reaction]); count += 1) {
        const x = (Math.random() < 0.5 ? 0 : WIDTH - MARGIN) + Phaser.Math.Between(40, 56);
        this.emitter.setEmitterFrame(kind).emitParticleAt(x, HEIGHT - 75 - kind * 84, 1);
      }
    });
  }

  /** Beside the brow, so that the face stays in sight. */
  private browOf(seatId: string): Point | undefined {
    const [face] = Array.from(faces).find(([, id]) => id === seatId) ?? [];
    if (face) {
      const { x, y } = face.centre;
      const reach = face.getWorldTransformMatrix().ty - y;
      return { x: x + reach, y: y - reach / 2 };
    }
    const suspect = this.scene.scene.get<Lineup>(Lineup.KEY).suspect(seatId);
    return (
      suspect && { x: suspect.x + 56 * suspect.spot.scale, y: suspect.y + suspect.faceY - 30 * suspect.spot.scale }
    );
  }

  /** Each player has one at a time. Someone who is not on the screen leans in at the margin. */
  private float(seatId: string, character: Character, reaction: Reaction, seatIndex: number): void {
    const { scene, bubbles } = this;
    const brow = this.browOf(seatId);
    const { x, y } = brow ?? { x: seatIndex % 2 === 0 ? 8 : WIDTH - MARGIN + 8, y: HEIGHT - 130 - 34 * seatIndex };
    const floating = group(scene, x, y, [!brow && avatar(scene, 24, 22, character, 56), bubble(scene, reaction)]);
    bubbles.get(seatId)?.destroy();
    bubbles.set(seatId, floating);
    scene.time.delayedCall(LIFE_MS, () => floating.destroy());
    if (isCalm()) return;
    pop(floating);
    moveTo(floating, { y: y - 110 }, { duration: LIFE_MS, ease: "Quad.In" });
    moveTo(floating, { alpha: 0 }, { duration: 400, delay: LIFE_MS - 400 });
  }
}
