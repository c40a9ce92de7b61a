import type Phaser from "phaser";
import { CAST, HEAD, pawShapes } from "../../common/art/cast.ts";
import { PALETTE } from "../../common/art/palette.ts";
import { ANTENNA, SWEAT } from "../../common/art/props.ts";
import { box, inked, line } from "../../common/art/shapes.ts";
import { CHARACTERS, type Character } from "../../common/protocol/vocabulary.ts";
import { group, Slot, type Group } from "../drawing/group.ts";
import { Label } from "../drawing/label.ts";
import { arrive, loop, slant, swing } from "../drawing/motion.ts";
import { drawing, paintAt, paintShapes, shade } from "../drawing/paint.ts";
import { around, Picture } from "../drawing/picture.ts";
import { DEPTH } from "../drawing/screen.ts";
import { body, head } from "./figure.ts";
import type { Spot } from "./spots.ts";
import { sign, stamp } from "./stamp.ts";

export interface Look {
  /** On the placard. Without one, there is no placard. */
  name?: string;
  light?: "lit" | "plain" | "dim";
  mood?: "idle" | "still" | "talking" | "nervous" | "asleep" | "cheering" | "out";
  tag?: { word: string; look: "amber" | "ink" | "stamp" } | undefined;
}

const NAME_COLOURS = { lit: PALETTE.amber, plain: PALETTE.cream, dim: PALETTE.mist };

/** One character, holding their name. */
export class Suspect {
  readonly root: Group;
  readonly character: Character;
  readonly spot: Spot;
  /** Apart from the root, so that a hop does not fight with a move along the row. */
  private readonly figure: Group;
  private readonly scene: Phaser.Scene;
  private readonly slots: Record<"figure" | "tag", Slot>;
  private readonly placardHeight: number;
  private readonly isBot: boolean;
  private readonly neck: number;

  constructor(scene: Phaser.Scene, { character, bot = false }: { character: Character; bot?: boolean }, spot: Spot) {
    this.isBot = bot;
    this.scene = scene;
    this.character = character;
    this.spot = spot;
    this.placardHeight = Math.min(160, Math.max(72, 88 * spot.scale));
    this.neck = -Math.round(
      spot.bust ? this.placardHeight + 8 + 62 * spot.scale - 12 : CAST[character].shoulders * spot.scale,
    );
    this.figure = group(scene, 0, 0, []);
    this.root = group(scene, spot.x, spot.y, [this.figure]).setDepth(DEPTH.suspects);
    this.slots = { figure: new Slot(this.figure), tag: new Slot(this.root) };
  }

  /** The middle of the face, from the root. */
  get faceY(): number {
    return this.neck - HEAD.aboveShoulders * this.spot.scale;
  }

  wear({ name, light = "plain", mood = "idle", tag }: Look): this {
    this.slots.figure.show([name, light, mood], () => this.makeFigure(name, light, mood));
    this.slots.tag.show(tag, () => (tag ? this.makeTag(tag) : null));
    return this;
  }

  dropIn(delay = 0): void {
    arrive(this.figure, { y: -260, alpha: 0 }, { duration: 650, delay, ease: "Bounce.Out" });
  }

  hop(): void {
    if (!this.scene.tweens.isTweening(this.figure))
      swing(this.figure, { y: -26 * this.spot.scale }, { duration: 140, ease: "Quad.Out" }, 1);
  }

  flinch(): void {
    if (!this.scene.tweens.isTweening(this.figure)) swing(this.figure, { x: 9 }, { duration: 45 }, 3);
  }

  private get placardY(): number {
    return this.spot.bust ? -this.placardHeight / 2 - 8 : this.neck + 46 * this.spot.scale + this.placardHeight / 2;
  }

  private makeFigure(
    name: string | undefined,
    light: NonNullable<Look["light"]>,
    mood: NonNullable<Look["mood"]>,
  ): Group {
    const { scene, character, neck } = this;
    const { scale, bust } = this.spot;
    const dim = light === "dim";
    const seed = CHARACTERS.indexOf(character);
    const pose = mood === "cheering" ? "cheering" : "standing";
    const face = group(scene, 0, neck, [
      this.isBot && drawing(scene, { left: -18, top: -178, width: 36, height: 86 }, ANTENNA, scale),
      head(scene, character, scale, dim),
    ]);
    const whole = group(scene, 0, 0, [
      body(scene, { character, scale, pose, dim, cutAt: bust ? -neck : undefined }).setY(neck),
      face,
      name !== undefined && this.makePlacard(name, light, pose === "standing").setAngle(slant(seed, bust ? 1 : 2)),
      mood === "nervous" && this.makeSweat(),
      mood === "asleep" && this.makeSnore(),
    ]);
    const beat = 1300 + slant(seed, 400);
    if (mood === "idle") swing(face.setAngle(-2.5), { angle: 2.5 }, { duration: beat, repeatDelay: beat / 2 });
    if (mood === "talking") swing(face.setAngle(-3), { angle: 4, y: neck - 7 * scale }, { duration: 320 });
    if (mood === "nervous") swing(face.setX(-1.5 * scale), { x: 1.5 * scale }, { duration: 70 });
    if (mood === "asleep") swing(face.setAngle(10), { angle: 15 }, { duration: 1600 });
    if (mood === "out") face.setAngle(-7);
    if (mood === "cheering") swing(whole, { y: -22 * scale }, { duration: beat / 4, ease: "Quad.Out" });
    return whole;
  }

  private makePlacard(name: string, light: NonNullable<Look["light"]>, isHeld: boolean): Group {
    const { scene, placardHeight: height } = this;
    const { scale, pitch } = this.spot;
    const width = Math.min(pitch - 8, Math.max(168, 196 * scale));
    const [colour, pawScale] = [NAME_COLOURS[light], Math.max(scale, 0.7)];
    const frame = {
      left: -width / 2 - 4,
      top: -height / 2 - 26 * pawScale,
      width: width + 8,
      height: height + 4 + 26 * pawScale,
    };
    const board = new Picture(scene, frame, (brush) => {
      paintShapes(brush, [
        inked(box(-width / 2, -height / 2, width, height, 8), PALETTE.ink, 4),
        line(box(-width / 2 + 3, -height / 2 + 3, width - 6, height - 6, 6), 2.5 * Math.max(1, scale * 0.8), colour),
      ]);
      if (isHeld)
        paintAt(brush, 0, -height / 2 - 5 * pawScale, pawScale, pawShapes(this.character, (width * 0.68) / pawScale));
      if (light === "dim") shade(brush);
    });
    const style = {
      font: "name",
      size: Math.max(40, 52 * scale),
      width: width - 16,
      lines: 2,
      height: height - 12,
      colour,
    } as const;
    return group(scene, 0, this.placardY, [board, new Label(scene, 0, 1, name, style)]);
  }

  private makeTag({ word, look }: NonNullable<Look["tag"]>): Group {
    const { scale, pitch, bust } = this.spot;
    // A bust has no coat to pin it to, so it goes on like a hat.
    const y = bust ? this.faceY - 70 * scale - 6 : this.placardY + this.placardHeight / 2 + 42;
    return look === "stamp"
      ? stamp(this.scene, 0, y, word, 40 * scale, pitch + 8)
      : sign(this.scene, 0, y, word, pitch - 8, look);
  }

  private makeSweat(): Group {
    const { scale } = this.spot;
    const drops = [-1, 1].map((side) => {
      const drop = group(this.scene, side * 84 * scale, this.faceY - 30 * scale, [
        drawing(this.scene, around(32, 48), SWEAT, scale * 0.8),
      ]);
      loop(
        drop.setAngle(-side * 35),
        { x: side * 108 * scale, y: this.faceY + 10 * scale, alpha: 0.2 },
        { duration: 700 + side * 90, ease: "Quad.In" },
      );
      return drop;
    });
    return group(this.scene, 0, 0, drops);
  }

  private makeSnore(): Group {
    const { scale } = this.spot;
    const zigzags = ["M-24 10h12l-12 14h12", "M0-22h18l-18 20h18"].flatMap((d) => [
      line(d, 11),
      line(d, 5, PALETTE.mist),
    ]);
    const snore = group(this.scene, 80 * scale, this.faceY - 66 * scale, [
      drawing(this.scene, around(64), zigzags, Math.max(scale, 0.7)),
    ]);
    loop(snore, { y: snore.y - 24, alpha: 0.2 }, { duration: 1800 });
    return snore;
  }
}
