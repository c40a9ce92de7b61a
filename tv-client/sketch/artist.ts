import type Phaser from "phaser";
import { ARM, CAST } from "../../common/art/cast.ts";
import { between, distance } from "../../common/protocol/points.ts";
import { mix, PALETTE } from "../../common/art/palette.ts";
import { ellipse, inked, line } from "../../common/art/shapes.ts";
import type { NamedSeat } from "../../common/protocol/read-view.ts";
import { group, Group } from "../drawing/group.ts";
import { colourOf, drawing } from "../drawing/paint.ts";
import { around } from "../drawing/picture.ts";
import { DEPTH } from "../drawing/screen.ts";
import { Face, type Point } from "../widgets/face.ts";
import { body } from "../widgets/figure.ts";
import { reactsFrom } from "../widgets/reactions.ts";
import { UNDER_THE_LAMP } from "./layout.ts";
import { GRIP, pencil } from "./pencil.ts";

const SCALE = 1.3;
/** A longer arm would hide the drawing. Beyond it the paw lets go, and the pencil floats. */
const REACH = { holding: 390, empty: 130 };
const SLEEVE = 38;

/** Whoever has the pen: a beret, a rubber arm, and a pencil in their colour. */
export class Artist extends Group {
  private readonly seat: NamedSeat;
  private readonly face: Face;
  private readonly sleeve: Phaser.GameObjects.Graphics;
  private readonly pencil: Group;
  private readonly paw: Group;
  private readonly shoulder: Point;

  constructor(scene: Phaser.Scene, seat: NamedSeat) {
    super(scene, 0, 0);
    const { character, bot, connected } = seat;
    const { x, y } = UNDER_THE_LAMP;
    const neck = Math.round(y - CAST[character].shoulders * SCALE);
    this.seat = seat;
    this.shoulder = { x: x + ARM.pivot.x * SCALE, y: neck + ARM.pivot.y * SCALE };
    // The Mime's costume is a beret.
    this.face = new Face(scene, character, { scale: SCALE, bot, costume: "mime" }).setPosition(x, neck);
    reactsFrom(this.face, seat.id);
    this.sleeve = scene.add.graphics();
    this.pencil = pencil(scene, CAST[character].coat);
    const paw = [inked(ellipse(0, 0, 27), CAST[character].paw), line("M4-12l12 9M-3-2l12 9", 3.5)];
    this.paw = group(scene, 0, 0, [drawing(scene, around(62), paw)]);
    const coat = body(scene, { character, scale: SCALE, pose: "pointing-right", dim: !connected }).setPosition(x, neck);
    scene.add.existing(this.add([this.sleeve, coat, this.face, this.pencil, this.paw]).setDepth(DEPTH.cards + 0.5));
    this.hold(undefined);
  }

  /** Puts the pencil's point on a place of the screen. With none, it waits beside the sheet. */
  hold(point: Point | undefined): void {
    const { shoulder } = this;
    const tip = point ?? { x: shoulder.x + 160, y: shoulder.y + 110 };
    const grip = { x: tip.x + GRIP.x, y: tip.y + GRIP.y };
    // An empty paw keeps clear of the face.
    const aim = { x: Math.max(grip.x, shoulder.x + REACH.holding), y: grip.y };
    const isHeld = distance(shoulder, grip) <= REACH.holding && grip.y > shoulder.y - 60 - (grip.x - shoulder.x);
    const paw = isHeld ? grip : between(shoulder, aim, REACH.empty / distance(shoulder, aim));
    this.pencil.setPosition(Math.round(tip.x), Math.round(tip.y));
    this.paw.setPosition(Math.round(paw.x), Math.round(paw.y));
    this.bend(paw);
    const expression = !this.seat.connected ? "doze" : point ? "glare" : "look";
    this.face.express(expression).lookAt(point ?? { x: shoulder.x + 600, y: shoulder.y - 60 });
  }

  private bend(paw: Point): void {
    const { shoulder, sleeve } = this;
    const middle = between(shoulder, paw, 0.5);
    const elbow = { x: middle.x - 24, y: middle.y + 56 };
    const along = (share: number): Point => between(between(shoulder, elbow, share), between(elbow, paw, share), share);
    const points = Array.from({ length: 9 }, (_, piece) => along(piece / 8));
    sleeve.clear();
    for (const [width, colour] of [
      [SLEEVE + 13, PALETTE.ink],
      [SLEEVE, mix(CAST[this.seat.character].coat, PALETTE.ink, 0.25)],
    ] as const) {
      sleeve.lineStyle(width, colourOf(colour)).beginPath();
      for (const { x, y } of points) sleeve.lineTo(x, y);
      sleeve.strokePath();
    }
  }
}
