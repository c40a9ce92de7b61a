import type Phaser from "phaser";
import { CAST, HEAD } from "../../common/art/cast.ts";
import type { Expression } from "../../common/art/expressions.ts";
import { CHARACTERS, type Character } from "../../common/protocol/vocabulary.ts";
import { isSlow } from "../drawing/frame-rate.ts";
import { Group, group, Slot } from "../drawing/group.ts";
import { arrive, halt, moveTo, slant, swing } from "../drawing/motion.ts";
import { DEPTH } from "../drawing/screen.ts";
import { Face, type Point } from "./face.ts";
import { body } from "./figure.ts";
import { EXPRESSION_OF, MOODS, type Mood } from "./moods.ts";
import { placard, placardHeight, type Light } from "./placard.ts";
import type { Spot } from "./spots.ts";
import { sign, stamp } from "./stamp.ts";

export interface Look {
  /** On the placard. Without one, there is no placard. */
  name?: string;
  light?: Light;
  mood?: Mood;
  /** Without one, the mood's own. */
  expression?: Expression | undefined;
  watches?: Point | undefined;
  tag?: { word: string; look: "amber" | "ink" | "stamp" } | undefined;
}

const sizeOf = ({ scale, pitch, bust }: Spot): string => [scale, pitch, bust].join();

/** One character, holding their name. A part is painted again only when its own look or size changes. */
export class Suspect extends Group {
  spot: Spot;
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
    const { name, light = "plain", mood, tag } = look;
    const { scene, slots, character, spot, neck } = this;
    const { scale, bust } = spot;
    const [build, dim, pose] = [
      [character, sizeOf(spot)],
      light === "dim",
      mood === "cheering" ? "cheering" : "standing",
    ] as const;
    slots.body.show([build, dim, pose], () =>
      group(scene, 0, neck, [body(scene, { character, scale, pose, dim, cutAt: bust ? -neck : undefined })]),
    );
    slots.head.show([build, dim], () => (this.head = new Face(scene, character, { scale, dim, bot: this.isBot })));
    this.head?.express(look.expression ?? EXPRESSION_OF[mood ?? "idle"]).lookAt(look.watches);
    slots.placard.show([build, name, light, pose], () =>
      name === undefined
        ? null
        : placard(scene, spot, name, light, pose === "standing" ? character : null)
            .setY(this.placardY)
            .lean(slant(CHARACTERS.indexOf(character), bust ? 1 : 2)),
    );
    slots.tag.show([build, tag], () => (tag ? this.makeTag(tag) : null));
    this.animate();
    return this;
  }

  /** Acts their mood. Idle swaying is only decoration. */
  animate(): void {
    const { mood = "idle" } = this.look;
    this.act(mood === "idle" && isSlow() ? "still" : mood);
  }

  rest(): void {
    this.act("still");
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
    this.slots.mood.show([mood, neck, scale], () => {
      halt(face).setPosition(0, neck).lean(0);
      halt(whole).setY(0);
      return MOODS[mood]({ scene, face, whole, faceY, scale, seed: CHARACTERS.indexOf(this.character) });
    });
  }

  private makeTag({ word, look }: NonNullable<Look["tag"]>): Group {
    const { scale, pitch, bust } = this.spot;
    // A bust has no coat to pin it to, so it goes on like a hat.
    const y = bust ? this.faceY - 70 * scale - 6 : this.placardY + placardHeight(this.spot) / 2 + 42;
    return look === "stamp"
      ? stamp(this.scene, 0, y, word, 40 * scale, pitch + 8)
      : sign(this.scene, 0, y, word, pitch - 8, look);
  }
}
