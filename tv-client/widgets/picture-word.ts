import type Phaser from "phaser";
import { PALETTE } from "../../common/art/palette.ts";
import { pictureUrl } from "../../common/art/pictures.ts";
import type { ResultWord } from "../../common/present/words.ts";
import { group, type Group } from "../drawing/group.ts";
import { ENDLESS, Label } from "../drawing/label.ts";
import { Marquee } from "../drawing/marquee.ts";
import { around, Picture, type Frame } from "../drawing/picture.ts";
import type { Span } from "../drawing/scroll.ts";

const [LARGEST_PICTURE, OTHERS_HEIGHT, GAP] = [130, 34, 12];

/** It is blank until its file has come. */
function emoji(scene: Phaser.Scene, name: string, size: number): Picture {
  const image = new Image();
  const picture = new Picture(scene, around(size), (brush) => {
    if (image.complete && image.naturalWidth > 0) brush.drawImage(image, -size / 2, -size / 2, size, size);
  });
  image.addEventListener("load", () => picture.active && picture.repaint());
  image.src = pictureUrl(name);
  return picture;
}

/** One line, which scrolls if a narrow card has many languages. */
function otherLanguages(scene: Phaser.Scene, frame: Frame, { others }: ResultWord): Group {
  const spans: Span[] = [];
  let end = 0;
  const labels = others.map(({ text }, index) => {
    const style = { font: "name", size: 32, width: ENDLESS, colour: PALETTE.wall, align: "left" } as const;
    const label = new Label(scene, end, frame.height / 2, index < others.length - 1 ? `${text} ·` : text, style);
    spans.push({ left: end, width: label.extent.width });
    end += label.extent.width + 8;
    return label;
  });
  const spare = Math.max(0, frame.width - end);
  return new Marquee(scene, { ...frame, left: frame.left + spare / 2, width: frame.width - spare }, labels, spans);
}

/** A picture, beside its word in every language at the table, or on a tall card above it. */
export function pictureWord(scene: Phaser.Scene, area: Frame, word: ResultWord, colour: string): Group {
  const isTall = area.height > area.width;
  const size = isTall ? area.height * 0.58 : Math.min(LARGEST_PICTURE, area.height, area.width * 0.3);
  const [beside, above] = isTall ? [0, size + 2 * GAP] : [size + GAP, 0];
  const [left, top, width] = [area.left + beside, area.top + above, area.width - beside];
  const height = area.height - above - (word.others.length > 0 ? OTHERS_HEIGHT : 0);
  return group(scene, 0, 0, [
    emoji(scene, word.picture, size).setPosition(
      area.left + (isTall ? area.width : size) / 2,
      area.top + (isTall ? above : area.height) / 2,
    ),
    new Label(scene, left + width / 2, top + height / 2, word.text, {
      font: "headline",
      size: Math.min(120, height * 0.86),
      width,
      lines: 2,
      height,
      colour,
    }),
    word.others.length > 0 &&
      otherLanguages(scene, { left, top: top + height - 2, width, height: OTHERS_HEIGHT }, word),
  ]);
}
