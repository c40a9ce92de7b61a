import type Phaser from "phaser";
import { pawShapes } from "../../common/art/cast.ts";
import { mix, PALETTE } from "../../common/art/palette.ts";
import { box, inked, line } from "../../common/art/shapes.ts";
import { text } from "../../common/locales/text.ts";
import { CHARACTERS, type Character } from "../../common/protocol/vocabulary.ts";
import type { Showing } from "../acting/answers.ts";
import type { Part } from "../acting/part.ts";
import { countPin } from "../board/marks.ts";
import { group, Group, Slot } from "../drawing/group.ts";
import { Label } from "../drawing/label.ts";
import { arrive, pop, slant } from "../drawing/motion.ts";
import { drawing, paintAt, paintShapes } from "../drawing/paint.ts";
import { around, Picture } from "../drawing/picture.ts";
import { DEPTH } from "../drawing/screen.ts";
import { avatar } from "../widgets/figure.ts";
import type { Light } from "../widgets/placard.ts";
import { thinkingDots } from "../widgets/seat-card.ts";
import { sign, tick } from "../widgets/stamp.ts";
import type { Stand } from "./layout.ts";

const [RIM, NAME_HEIGHT] = [7, 62];
const FLIP_MS = 380;
const PAPERS: Record<Light, string> = {
  lit: PALETTE.amber,
  plain: PALETTE.cream,
  dim: mix(PALETTE.cream, PALETTE.wall, 0.4),
};

/** The board that a suspect holds, with their name. */
function placardFrame(
  scene: Phaser.Scene,
  { placard: { width, height }, spot }: Stand,
  name: string,
  light: Light,
): Group {
  const colour = { lit: PALETTE.amber, plain: PALETTE.cream, dim: PALETTE.mist }[light];
  const style = { font: "name", size: spot.bust ? 40 : 50, width: width - 12, lines: 2, height: 60, colour } as const;
  return group(scene, 0, 0, [
    drawing(scene, around(width + 8, height + 8), [
      inked(box(-width / 2, -height / 2, width, height, 10), PALETTE.ink, 4),
    ]),
    new Label(scene, 0, (height - NAME_HEIGHT) / 2 - 1, name, { ...style, typed: true }),
  ]);
}

/** Less the one on `freeSide`, which is pointing. */
function paws(scene: Phaser.Scene, { placard, spot, character }: Stand, freeSide: number): Group {
  const apart = (placard.width * 0.76) / spot.scale;
  const picture = new Picture(scene, around(placard.width + 20, 44 * spot.scale), (brush) =>
    paintAt(brush, 0, 0, spot.scale, pawShapes(character, apart, freeSide)),
  );
  return group(scene, 0, -placard.height / 2 - 2, [picture]);
}

function namedPlayer(scene: Phaser.Scene, name: string, character: Character, width: number, height: number): Group {
  const style = { font: "name", size: 44, width: width - 8, lines: 2, height: 60, colour: PALETTE.ink } as const;
  const label = new Label(scene, 0, 0, name, { ...style, typed: true });
  const head = height - label.extent.height - 8;
  return group(scene, 0, 0, [
    avatar(scene, 0, 5 + (head - height) / 2, character, head, "wide"),
    label.setY((height - label.extent.height) / 2 - 2),
  ]);
}

function contentOf(scene: Phaser.Scene, showing: Showing, width: number, height: number): Group | Label {
  const words = { width: width - 14, height, lines: 2 };
  switch (showing.kind) {
    case "awaited":
      return thinkingDots(scene, 0, 0);
    case "done":
      return tick(scene, 0, 0, height / 72);
    case "face-down":
      return new Label(scene, 0, 0, "?", { ...words, font: "headline", size: height * 0.8, colour: PALETTE.mist });
    case "blank":
      return new Label(scene, 0, 0, text.question.blank, { ...words, font: "name", size: 38, colour: PALETTE.wall });
    case "player":
      return namedPlayer(scene, showing.name, showing.character, width, height);
    case "number":
      return new Label(scene, 0, 2, showing.digits, {
        ...words,
        lines: 1,
        font: "headline",
        size: height * 0.96,
        colour: PALETTE.ink,
      });
  }
}

/** The card in the frame: its back until the answers are shown. */
function placardCard(scene: Phaser.Scene, { placard }: Stand, showing: Showing, light: Light): Group {
  const [width, height] = [placard.width - 2 * RIM, placard.height - NAME_HEIGHT - RIM];
  const isBack = showing.kind === "done" || showing.kind === "face-down";
  const paper = new Picture(scene, around(width + 2, height + 2), (brush) =>
    paintShapes(brush, [
      { d: box(-width / 2, -height / 2, width, height, 5), fill: isBack ? PALETTE.line : PAPERS[light] },
      ...(isBack ? [line(box(9 - width / 2, 9 - height / 2, width - 18, height - 18, 4), 3, PALETTE.mist)] : []),
    ]),
  );
  return group(scene, 0, (RIM - NAME_HEIGHT) / 2, [paper, contentOf(scene, showing, width, height)]);
}

/** All that one placard shows. */
export interface PlacardLook {
  name: string;
  showing: Showing;
  light: Light;
  /** The side whose paw is pointing, or 0. */
  freeSide: number;
  /** How many point at its holder. */
  fingers: number;
  /** They want to stop talking. */
  isReady: boolean;
  tag: Part["tag"];
}

/** One suspect's placard. Each part is painted again only when it changes. */
export class AnswerPlacard extends Group {
  private readonly stand: Stand;
  private readonly slots: Record<"frame" | "card" | "paws" | "fingers" | "ready" | "tag", Slot>;
  private shown = "";

  constructor(scene: Phaser.Scene, stand: Stand) {
    const { left, top, width, height } = stand.placard;
    super(scene, left + width / 2, top + height / 2);
    this.stand = stand;
    const layer = (): Slot => {
      const holder = group(scene, 0, 0, []);
      this.add(holder);
      return new Slot(holder);
    };
    this.slots = { frame: layer(), card: layer(), paws: layer(), fingers: layer(), ready: layer(), tag: layer() };
    // In front of every coat, and behind every pointing arm.
    scene.add.existing(this.setDepth(DEPTH.suspects + 0.25));
    this.lean(slant(CHARACTERS.indexOf(stand.character), stand.spot.bust ? 0.8 : 2));
  }

  /** If it `isLive`, a card that has changed turns over. */
  show({ name, showing, light, freeSide, fingers, isReady, tag }: PlacardLook, isLive: boolean): void {
    const { scene, stand, slots } = this;
    const { width, height } = stand.placard;
    const { scale } = stand.spot;
    const crown = stand.crown - this.y;
    slots.frame.show([name, light], () => placardFrame(scene, stand, name, light));
    const card = slots.card.show([showing, light], () => placardCard(scene, stand, showing, light));
    slots.paws.show(freeSide, () => paws(scene, stand, freeSide));
    const pin = slots.fingers.show(fingers, () =>
      fingers > 0 ? countPin(scene, 80 * scale, crown + 40 * scale, fingers, 27) : null,
    );
    slots.ready.show(isReady, () => (isReady ? tick(scene, 12 - width / 2, 34 - height / 2, 0.8) : null));
    slots.tag.show(tag, () =>
      tag ? sign(scene, 0, crown - 4, tag.word, width, tag.look === "amber" ? "amber" : "ink") : null,
    );
    if (isLive) pop(pin);
    if (isLive && this.shown !== showing.kind) arrive(card, { scaleX: 0 }, { duration: FLIP_MS, ease: "Back.Out" });
    this.shown = showing.kind;
  }
}
