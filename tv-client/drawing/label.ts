import type Phaser from "phaser";
import { PALETTE } from "../../common/art/palette.ts";
import { partsOf, plain } from "../../common/locales/emphasis.ts";
import { fitText, type Fit } from "./fit-text.ts";
import { brushOf, Picture, type Frame } from "./picture.ts";
import { SMALLEST_TEXT } from "./screen.ts";

const BODY = '"Atkinson Hyperlegible Next", sans-serif';
export const FONTS = {
  headline: (size: number): string => `900 ${size}px "Londrina Solid", ${BODY}`,
  name: (size: number): string => `400 ${size}px "Londrina Solid", ${BODY}`,
  body: (size: number): string => `700 ${size}px ${BODY}`,
};

export interface TextStyle {
  font: keyof typeof FONTS;
  /** The largest: it shrinks to fit, but never below what a sofa can read. */
  size: number;
  width: number;
  lines?: number;
  height?: number;
  colour?: string;
  align?: "left" | "centre" | "right";
  upper?: boolean;
  outlined?: boolean;
}

const ruler = brushOf(document.createElement("canvas"));
const ANCHORS = { left: 0, centre: 0.5, right: 1 };

/** Text that always fits its box. It is placed by its middle, and by the side that it is aligned to. */
export class Label extends Picture {
  readonly fit: Fit;
  /** The space that the text takes, around the label's position. */
  readonly extent: Frame;

  constructor(scene: Phaser.Scene, x: number, y: number, content: string, style: TextStyle) {
    const font = FONTS[style.font];
    const widthOf = (line: string, size: number): number => {
      ruler.font = font(size);
      return ruler.measureText(plain(line)).width;
    };
    const room = {
      width: style.width,
      lines: style.lines ?? 1,
      height: style.height ?? Infinity,
      largest: Math.max(style.size, SMALLEST_TEXT),
      smallest: SMALLEST_TEXT,
    };
    const fit = fitText(style.upper ? content.toUpperCase() : content, room, widthOf);
    const { size, lines } = fit;
    const anchor = ANCHORS[style.align ?? "centre"];
    const leading = Math.min(size * (style.font === "body" ? 1.18 : 1.02), room.height / lines.length);
    const [width, height] = [Math.max(0, ...lines.map((line) => widthOf(line, size))), leading * lines.length];
    const extent = { left: -width * anchor, top: -height / 2, width, height };
    // Accents, tails and the outline reach past the box.
    const bleed = size * 0.3;
    const frame = {
      left: extent.left - bleed,
      top: extent.top - bleed,
      width: width + 2 * bleed,
      height: height + 2 * bleed,
    };

    super(scene, frame, (brush) => {
      brush.font = font(size);
      brush.strokeStyle = PALETTE.ink;
      brush.lineWidth = size * 0.14;
      let isLit = false;
      lines.forEach((line, row) => {
        let left = -widthOf(line, size) * anchor;
        const baseline = extent.top + leading * (row + 0.5) + size * 0.34;
        partsOf(line).forEach((part, index) => {
          if (index > 0) isLit = !isLit;
          if (style.outlined) brush.strokeText(part, left, baseline);
          brush.fillStyle = isLit ? PALETTE.amber : (style.colour ?? PALETTE.cream);
          brush.fillText(part, left, baseline);
          left += widthOf(part, size);
        });
      });
    });
    this.fit = { ...fit, lines: lines.map(plain) };
    this.extent = extent;
    this.setPosition(x, y);
  }
}

/** A player's words: in the plain font if they fit it unbroken, and otherwise in the narrow one. */
export function quotation(
  scene: Phaser.Scene,
  x: number,
  y: number,
  words: string,
  style: Omit<TextStyle, "font">,
): Label {
  const label = new Label(scene, x, y, words, { ...style, font: "body" });
  if (!label.fit.broken) return label;
  label.destroy();
  return new Label(scene, x, y, words, { ...style, font: "name" });
}

/** Canvas text does not wait for its fonts, so they are fetched first. The sample brings in the extended Latin file. */
export async function loadFonts(): Promise<void> {
  await Promise.all(Object.values(FONTS).map((font) => document.fonts.load(font(SMALLEST_TEXT), "AŁ").catch(() => [])));
}
