import Phaser from "phaser";
import { bareHeadShapes, HEAD } from "../../common/art/cast.ts";
import { headwear, type Costume } from "../../common/art/costumes.ts";
import { EXPRESSIONS, type Expression, type Gaze } from "../../common/art/expressions.ts";
import { EYES, eyeShapes } from "../../common/art/eyes.ts";
import { mix, PALETTE } from "../../common/art/palette.ts";
import { ANTENNA } from "../../common/art/props.ts";
import type { Shape } from "../../common/art/shapes.ts";
import { CHARACTERS, type Character } from "../../common/protocol/vocabulary.ts";
import { isSlow } from "../drawing/frame-rate.ts";
import { Group } from "../drawing/group.ts";
import { isCalm } from "../drawing/motion.ts";
import { drawing, paintAt, PALLOR, scaled, shade } from "../drawing/paint.ts";
import { Picture, type Frame, type Paint } from "../drawing/picture.ts";
import { isBlinking, strayGaze } from "./eye-habits.ts";

export interface Point {
  x: number;
  y: number;
}

export interface Makeup {
  scale?: number;
  dim?: boolean;
  bot?: boolean;
  costume?: Costume | undefined;
}

const UNIT = HEAD.size / HEAD.iconSize;
const TOP = -HEAD.aboveShoulders - HEAD.size / 2;
/** How long pupils take from the middle to a corner and as far again. */
const GLIDE_MS = 150;
/** Pupils move in steps, since each one paints the eyes again. */
const GLIDE_STEP_MS = 50;
/** A gaze that is out by less is left alone, so that a swaying head is not painted again at every frame. */
const NEAR_ENOUGH = 0.12;

/** From the neck, at full size. */
export function eyesOf(character: Character): Point[] {
  const { xs, y } = EYES[character];
  return xs.map((x) => ({ x: x * UNIT - HEAD.size / 2, y: TOP + y * UNIT }));
}

function eyeFrame(character: Character): Frame {
  const { xs, y, radius } = EYES[character];
  const reach = (Math.max(...xs.map((x) => Math.abs(x - HEAD.iconSize / 2))) + 1.3 * radius) * UNIT;
  return { left: -reach, top: TOP + (y - 2.9 * radius) * UNIT, width: 2 * reach, height: 4.4 * radius * UNIT };
}

const REACH = HEAD.size / 2 + HEAD.outline + 2;
const BARE: Frame = { left: -REACH, top: -HEAD.aboveShoulders - REACH, width: 2 * REACH, height: 2 * REACH };
const DRESSED: Frame = { left: -136, top: -250, width: 272, height: 330 };

/** In the shade the whites stay bright, so that a look can still be read. */
function shaded(shape: Shape): Shape {
  return shape.fill && shape.fill !== PALETTE.ink
    ? { ...shape, fill: mix(shape.fill, PALETTE.floor, shape.fill === "#FFFFFF" ? 0.16 : 0.55) }
    : shape;
}

/** A head that blinks, looks about and takes an expression. It is placed by the neck, which is what it turns about. */
export class Face extends Group {
  private readonly character: Character;
  private readonly size: number;
  private readonly skull: Picture;
  private readonly eyes: Picture;
  private expression: Expression = "neutral";
  private target: Point | undefined;
  private paintedAt = -Infinity;
  /** What is painted. A head in profile is `turned` to look right. */
  private shown: { expression: Expression; gaze: Gaze; turned: boolean } | undefined;

  constructor(scene: Phaser.Scene, character: Character, { scale = 1, dim, bot, costume }: Makeup = {}) {
    super(scene, 0, 0);
    this.character = character;
    this.size = scale;
    const picture = (frame: Frame, paint: Paint): Picture =>
      new Picture(scene, scaled(frame, scale), (brush) => {
        brush.save();
        brush.scale(this.shown?.turned ? -scale : scale, scale);
        paint(brush);
        brush.restore();
      });
    const worn = costume && headwear(character, costume);
    this.skull = picture(worn?.shapes.length ? DRESSED : BARE, (brush) => {
      paintAt(brush, -HEAD.size / 2, TOP, UNIT, bareHeadShapes(character));
      if (costume === "ghost") shade(brush, PALLOR);
      if (worn) paintAt(brush, worn.x, worn.y, worn.scale, worn.shapes);
      if (dim) shade(brush);
    });
    this.eyes = picture(eyeFrame(character), (brush) =>
      paintAt(brush, -HEAD.size / 2, TOP, UNIT, dim ? this.eyeShapes().map(shaded) : this.eyeShapes()),
    );
    if (bot) this.add(drawing(scene, { left: -18, top: -178, width: 36, height: 86 }, ANTENNA, scale));
    scene.add.existing(this.add([this.skull, this.eyes]));

    const live = (time: number): void => this.live(time);
    scene.events.on(Phaser.Scenes.Events.POST_UPDATE, live);
    this.once(Phaser.GameObjects.Events.DESTROY, () => scene.events.off(Phaser.Scenes.Events.POST_UPDATE, live));
  }

  /** The middle of the face, on the screen. */
  get centre(): Point {
    return this.getWorldTransformMatrix().transformPoint(0, -HEAD.aboveShoulders * this.size);
  }

  express(expression: Expression): this {
    this.expression = expression;
    return this;
  }

  /** Keeps their eyes on a point of the screen, even if it or they move. With none, the eyes stray. */
  lookAt(target: Point | undefined): this {
    this.target = target;
    return this;
  }

  private eyeShapes(): Shape[] {
    if (!this.shown) return eyeShapes(this.character, this.expression);
    const { expression, gaze, turned } = this.shown;
    return eyeShapes(this.character, expression, [turned ? -gaze[0] : gaze[0], gaze[1]]);
  }

  private wantedGaze(seed: number, time: number): Gaze {
    const { target, expression } = this;
    const resting = EXPRESSIONS[expression].look ?? [0, 0];
    if (!target) return (!isCalm() && !isSlow() && strayGaze(seed, time, expression)) || resting;
    const { x, y } = this.centre;
    const distance = Math.hypot(target.x - x, target.y - y);
    return distance < 40 * this.size ? resting : [(target.x - x) / distance, (target.y - y) / distance];
  }

  private live(time: number): void {
    const { shown, character } = this;
    const seed = CHARACTERS.indexOf(character);
    const blinks = !isCalm() && !isSlow() && EXPRESSIONS[this.expression].lid < 1 && isBlinking(seed, time);
    const expression = blinks ? "blink" : this.expression;
    const to = this.wantedGaze(seed, time);
    const turned = EYES[character].xs.length === 1 && this.target !== undefined && to[0] > (shown?.turned ? 0 : 0.2);
    const from = shown?.gaze ?? to;
    const gap = Math.hypot(to[0] - from[0], to[1] - from[1]);
    const isTooSoon = time - this.paintedAt < GLIDE_STEP_MS && !isCalm();
    if (shown?.expression === expression && shown.turned === turned && (gap < NEAR_ENOUGH || isTooSoon)) return;
    this.paintedAt = time;
    const share = isCalm() || isSlow() || gap === 0 ? 1 : Math.min(1, (2 * GLIDE_STEP_MS) / GLIDE_MS / gap);
    const gaze: Gaze = [from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share];
    this.shown = { expression, gaze, turned };
    if (turned !== (shown?.turned ?? false)) this.skull.repaint();
    this.eyes.repaint();
  }
}
