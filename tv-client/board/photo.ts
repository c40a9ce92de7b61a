import type Phaser from "phaser";
import { PALETTE } from "../../common/art/palette.ts";
import { box, inked, line } from "../../common/art/shapes.ts";
import { text } from "../../common/locales/text.ts";
import type { NamedSeat } from "../../common/protocol/read-view.ts";
import { Group, group } from "../drawing/group.ts";
import { Label } from "../drawing/label.ts";
import { slant } from "../drawing/motion.ts";
import { colourOf, sheet } from "../drawing/paint.ts";
import type { Picture } from "../drawing/picture.ts";
import { Bust } from "../widgets/bust.ts";
import { sweat } from "../widgets/moods.ts";
import { reactsFrom } from "../widgets/reactions.ts";
import { stamp } from "../widgets/stamp.ts";
import { outStamp } from "./evidence.ts";
import { PHOTO, type PhotoPlace } from "./layout.ts";
import { pin } from "./marks.ts";

const [BORDER, CAPTION, FIGURE, COAT] = [12, 64, 0.8, 30];
/** From the photo's middle, at a scale of 1. */
export const NECK_Y = PHOTO.height / 2 - CAPTION - COAT;
export const PIN = { x: PHOTO.width / 2 - 8, y: 18 - PHOTO.height / 2 };

function print(scene: Phaser.Scene, scale: number, wall: string, rules: string): Picture {
  const [width, height] = [(PHOTO.width - 2 * BORDER) * scale, (PHOTO.height - BORDER - CAPTION) * scale];
  const [left, top] = [-width / 2, (BORDER - PHOTO.height / 2) * scale];
  return sheet(scene, PHOTO.width * scale, PHOTO.height * scale, PALETTE.cream, [
    inked(box(left, top, width, height), wall, 3),
    ...[1, 2, 3, 4].map((rule) => line(`M${left + 3} ${top + (rule * height) / 5}h${width - 6}`, 2, rules)),
  ]);
}

function caption(scene: Phaser.Scene, words: string, scale: number): Label {
  return new Label(scene, 0, ((PHOTO.height - CAPTION) / 2) * scale, words, {
    font: "name",
    size: 44 * scale,
    width: (PHOTO.width - 16) * scale,
    lines: 2,
    height: (CAPTION - 4) * scale,
    colour: PALETTE.ink,
    typed: true,
  });
}

/** A mugshot that acts. */
export class Photo extends Group {
  readonly bust: Bust;

  constructor(scene: Phaser.Scene, seat: NamedSeat, scale: number, isLit: boolean) {
    super(scene, 0, 0);
    const [size, word] = [FIGURE * scale, outStamp(seat)];
    const dim = !seat.inPlay || !seat.connected;
    this.bust = new Bust(scene, seat.character, {
      scale: size,
      cutAt: COAT * scale - 1,
      dim,
      bot: seat.bot,
      costume: seat.power || undefined,
    });
    // Clear of the name.
    this.bust.arm.setY(-14 * scale);
    reactsFrom(this.bust.setY(NECK_Y * scale).face, seat.id);
    const [wall, rules] = isLit
      ? [PALETTE.amber, PALETTE.amberShadow]
      : dim
        ? [PALETTE.floor, PALETTE.wall]
        : [PALETTE.line, "#37808A"];
    this.add([print(scene, scale, wall, rules), caption(scene, seat.name, scale), this.bust]);
    if (isLit) this.add(sweat({ scene, faceY: -26 * scale, scale: size }));
    if (word) this.add(stamp(scene, 0, 26 * scale, word, 34, PHOTO.width * scale));
    scene.add.existing(this);
  }
}

/** The unfaded patch where a photo hung. */
export function emptyPlace(scene: Phaser.Scene, { x, y, scale }: PhotoPlace): Group {
  const [width, height] = [PHOTO.width * scale, PHOTO.height * scale];
  return group(scene, x, y, [
    scene.add.rectangle(0, 0, width, height, colourOf(PALETTE.deskEdge)),
    pin(scene, 0, 18 - height / 2, 11),
  ]);
}

/** Hangs under the lamp until somebody does. */
export function blankPhoto(scene: Phaser.Scene, x: number, y: number, scale: number): Group {
  return group(scene, x, y, [
    print(scene, scale, PALETTE.floor, PALETTE.wall),
    new Label(scene, 0, -28 * scale, "?", { font: "headline", size: 148 * scale, width: 160, colour: PALETTE.amber }),
    caption(scene, text.evidence.pointNow, scale),
    pin(scene, 0, (-PHOTO.height / 2) * scale + 4, 13),
  ]).lean(slant(1, 2.5));
}
