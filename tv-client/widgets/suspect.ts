import type Phaser from "phaser";
import { CAST, freeSide, HEAD, type Pose } from "../../common/art/cast.ts";
import { CHARACTERS, type Character } from "../../common/protocol/vocabulary.ts";
import type { Part } from "../acting/part.ts";
import { isSlow } from "../drawing/frame-rate.ts";
import { Group, group, Slot } from "../drawing/group.ts";
import { arrive, halt, moveTo, slant, swing } from "../drawing/motion.ts";
import { DEPTH } from "../drawing/screen.ts";
import { aimAt, type Aim } from "./arm.ts";
import { eyesOf, Face, type Point } from "./face.ts";
import { body } from "./figure.ts";
import { EXPRESSION_OF, MOODS, type Mood } from "./moods.ts";
import { placard, placardHeight } from "./placard.ts";
import { seatTag } from "./seat-tag.ts";
import type { Spot } from "./spots.ts";
import type { Trappings } from "./trappings.ts";

/** A part, with places on the screen for its seats' ids. */
export interface Look extends Omit<Part, "watches" | "points"> {
  /** On the placard. Without one, there is no placard. */
  name?: string | undefined;
  watches?: Point | undefined;
  points?: Point | undefined;
}

const sizeOf = ({ scale, pitch, bust }: Spot): string => [scale, pitch, bust].join();

function poseOf(mood: Mood | undefined, aim: Aim | undefined): Pose {
  if (aim) return aim.side > 0 ? "pointing-right" : "pointing-left";
  return mood === "cheering" ? "cheering" : mood === "miming" ? "armless" : "standing";
}

/** One character, holding their name. A part is painted again only when its own look or size changes. */
export class Suspect extends Group {
  spot: Spot;
  /** Only a suspect in the line-up has a shadow, and an arm to point with. */
  trappings: Trappings | undefined;
  private character: Character;
  private look: Look = {};
  private head: Face | undefined;
  private readonly isBot: boolean;
  /** Each moves by itself, so that a hop, a mood and a walk along the row do not fight. */
  private readonly figure: Group;
  private readonly whole: Group;
  private readonly face: Group;
  private readonly slots: Record<"body" | "head" | "placard" | "mood" | "tag", Slot>;

  constructor(scene: Phaser.Scene, { character, bot = false }: { character: Character; bot?: boolean }, spot: Spot) {
    super(scene, spot.x, spot.y);
    this.spot = spot;
    this.character = character;
    this.isBot = bot;
    const layer = (...children: Group[]): Group => group(scene, 0, 0, children);
    const [coat, board] = [layer(), layer()];
    this.face = layer();
    this.whole = layer(coat, this.face, board);
    this.figure = layer(this.whole);
    this.slots = {
      body: new Slot(coat),
      head: new Slot(this.face),
      placard: new Slot(board),
      mood: new Slot(this.whole),
      tag: new Slot(this),
    };
    scene.add.existing(this.add(this.figure).setDepth(DEPTH.suspects));
  }

  /** The middle of the face, from the feet. */
  get faceY(): number {
    return this.neck - HEAD.aboveShoulders * this.spot.scale;
  }

  /** The middle of the face, once they are at their spot. */
  get facePlace(): Point {
    return { x: this.spot.x, y: this.spot.y + this.faceY };
  }

  private get isTurned(): boolean {
    return eyesOf(this.character).length === 1 && (this.look.watches?.x ?? 0) > this.spot.x + 40;
  }

  private get neck(): number {
    const { bust, scale } = this.spot;
    return -Math.round(bust ? placardHeight(this.spot) + 62 * scale - 4 : CAST[this.character].shoulders * scale);
  }

  private get placardY(): number {
    const half = placardHeight(this.spot) / 2;
    return this.spot.bust ? -half - 8 : this.neck + 46 * this.spot.scale + half;
  }

  /** Walks there if they are in sight and of the same size, and is simply there otherwise. Follow it with `wear`. */
  standAt(spot: Spot, character: Character): this {
    const walks = this.visible && sizeOf(spot) === sizeOf(this.spot);
    const stays = walks && spot.x === this.spot.x && spot.y === this.spot.y;
    this.spot = spot;
    this.character = character;
    if (stays) return this;
    halt(this).setScale(1).setVisible(true);
    if (walks) moveTo(this, { x: spot.x, y: spot.y }, { duration: 400 });
    else this.setPosition(spot.x, spot.y);
    return this;
  }

  wear(look: Look): this {
    this.look = look;
    const { name, light = "plain", mood, tag, costume } = look;
    const { scene, slots, character, spot, neck } = this;
    const { scale, bust } = spot;
    const aim = look.points && aimAt(this.facePlace, look.points);
    const [build, dim, pose] = [[character, sizeOf(spot)], light === "dim", poseOf(mood, aim)];
    const isGhost = costume === "ghost";
    slots.body.show([build, dim, pose, isGhost], () =>
      group(scene, 0, neck, [body(scene, { character, scale, pose, dim, isGhost, cutAt: bust ? -neck : undefined })]),
    );
    slots.head.show(
      [build, dim, costume],
      () => (this.head = new Face(scene, character, { scale, dim, costume, bot: this.isBot })),
    );
    const ownPlacard = mood === "reading" ? { x: spot.x, y: spot.y } : undefined;
    this.head?.express(look.expression ?? EXPRESSION_OF[mood ?? "idle"]).lookAt(look.watches ?? ownPlacard);
    const holder = isGhost || pose === "cheering" || pose === "armless" ? null : character;
    slots.placard.show([build, name, light, pose, holder], () =>
      name === undefined
        ? null
        : placard(scene, spot, name, light, holder, freeSide(pose))
            .setY(this.placardY)
            .lean(slant(CHARACTERS.indexOf(character), bust ? 1 : 2)),
    );
    slots.tag.show([build, tag, costume], () =>
      tag ? seatTag(scene, tag, { spot, character, costume, neck, placardY: this.placardY }) : null,
    );
    this.trappings?.show({ character, spot, neck, aim, isGhost, isLit: light === "lit", isTurned: this.isTurned });
    this.animate();
    return this;
  }

  /** Acts their mood. Idle swaying is only decoration. */
  animate(): void {
    const { mood = "idle" } = this.look;
    this.act((mood === "idle" || mood === "floating") && isSlow() ? "still" : mood);
  }

  rest(): void {
    this.act("still");
  }

  /** Every frame: brings along what is drawn apart from them. */
  carry(): void {
    const { figure, whole } = this;
    this.trappings?.follow(this, { x: figure.x, y: figure.y + whole.y, alpha: figure.alpha });
  }

  dropIn(delay = 0): void {
    halt(this.figure).setPosition(0, 0).setAlpha(1);
    arrive(this.figure, { y: -260, alpha: 0 }, { duration: 650, delay, ease: "Bounce.Out" });
  }

  hop(): void {
    if (!this.scene.tweens.isTweening(this.figure))
      swing(this.figure, { y: -26 * this.spot.scale }, { duration: 140, ease: "Quad.Out" }, 1);
  }

  flinch(): void {
    if (!this.scene.tweens.isTweening(this.figure)) swing(this.figure, { x: 9 }, { duration: 45 }, 3);
  }

  private act(mood: Mood): void {
    const { scene, face, whole, faceY, neck } = this;
    const { scale } = this.spot;
    this.slots.mood.show([mood, neck, scale, mood === "weeping" && [this.character, this.isTurned]], () => {
      halt(face).setPosition(0, neck).lean(0);
      halt(whole).setY(0);
      const eyes = eyesOf(this.character).map(({ x, y }) => ({
        x: (this.isTurned ? -x : x) * scale,
        y: neck + y * scale,
      }));
      return MOODS[mood]({ scene, face, whole, faceY, eyes, scale, seed: CHARACTERS.indexOf(this.character) });
    });
  }
}
