import type Phaser from "phaser";
import { PALETTE } from "../../common/art/palette.ts";
import { partsOf, plain } from "../../common/locales/emphasis.ts";
import { directed, isRightToLeft } from "./direction.ts";
import { fitText, type Fit } from "../../common/ui/fit-text.ts";
import { brushOf, Picture, type Frame } from "./picture.ts";
import { SMALLEST_TEXT } from "./screen.ts";

const BODY = '"Atkinson Hyperlegible Next", sans-serif';
export const FONTS = {
  headline: (size: number): string => `900 ${size}px "Londrina Solid", ${BODY}`,
  name: (size: number): string => `400 ${size}px "Londrina Solid", ${BODY}`,
  body: (size: number): string => `700 ${size}px ${BODY}`,
};
type Font = keyof typeof FONTS;

export interface TextStyle {
  /** Text that is too wide for it is set in the narrowest, `name`. */
  font: Font;
  /** The largest: it shrinks to fit, but never below what a sofa can read. */
  size: number;
  width: number;
  lines?: number;
  height?: number;
  colour?: string;
  litColour?: string;
  align?: "left" | "centre" | "right";
  upper?: boolean;
  outlined?: boolean;
  /** All of it is a name, a clue or a word, which may run right to left. */
  typed?: boolean;
}

interface Measured {
  fit: Fit & { font: Font };
  leading: number;
  width: number;
  height: number;
  isWhole: boolean;
}

/** A width that any clue fits on one line. */
export const ENDLESS = 8000;

const ruler = brushOf(document.createElement("canvas"));
const ANCHORS = { left: 0, centre: 0.5, right: 1 };

function widthOf(line: string, size: number, font: Font): number {
  ruler.font = FONTS[font](size);
  return ruler.measureText(plain(line)).width;
}

function fitOf(content: string, style: TextStyle): Fit & { font: Font } {
  const room = {
    width: style.width,
    lines: style.lines ?? 1,
    height: style.height ?? Infinity,
    largest: Math.max(style.size, SMALLEST_TEXT),
    smallest: SMALLEST_TEXT,
  };
  const words = style.upper ? content.toUpperCase() : content;
  const fitIn = (font: Font): Fit & { font: Font } => ({
    font,
    ...fitText(words, room, (line, size) => widthOf(line, size, font)),
  });
  const fit = fitIn(style.font);
  return style.font !== "name" && (fit.broken || fit.squeeze < 1) ? fitIn("name") : fit;
}

/** The room that a label takes, and whether it has no word broken and no squeezing that would be noticed. */
export function measure(content: string, style: TextStyle): Measured {
  const fit = fitOf(content, style);
  const { size, lines, font, broken, squeeze } = fit;
  const leading = Math.min(size * (font === "body" ? 1.18 : 1.02), (style.height ?? Infinity) / lines.length);
  const widest = Math.max(0, ...lines.map((line) => widthOf(line, size, font)));
  const [width, height] = [Math.min(widest, style.width), leading * lines.length];
  return { fit, leading, width, height, isWhole: !broken && squeeze >= 0.9 };
}

export function fitsWell(content: string, style: TextStyle): boolean {
  return measure(content, style).isWhole;
}

/** Text that always fits its box, whole. It is placed by its middle, and by the side that it is aligned to. */
export class Label extends Picture {
  readonly fit: Fit;
  /** The space that the text takes, around the label's position. */
  readonly extent: Frame;

  constructor(scene: Phaser.Scene, x: number, y: number, content: string, style: TextStyle) {
    const { fit, leading, width, height } = measure(content, style);
    const { size, lines, font } = fit;
    const anchor = ANCHORS[style.align ?? "centre"];
    const rightToLeft = isRightToLeft(content, style.typed ?? false);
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
      brush.font = FONTS[font](size);
      brush.strokeStyle = PALETTE.ink;
      brush.lineWidth = size * 0.14;
      let isLit = false;
      lines.forEach((line, row) => {
        const natural = widthOf(line, size, font);
        const squeeze = Math.min(1, width / natural);
        let left = extent.left + (width - natural * squeeze) * (rightToLeft && anchor === 0 ? 1 : anchor);
        const baseline = extent.top + leading * (row + 0.5) + size * 0.34;
        partsOf(line).forEach((part, index) => {
          if (index > 0) isLit = !isLit;
          if (!part) return;
          const [words, room] = [directed(part, rightToLeft), widthOf(part, size, font) * squeeze];
          if (style.outlined) brush.strokeText(words, left, baseline, room);
          brush.fillStyle = isLit ? (style.litColour ?? PALETTE.amber) : (style.colour ?? PALETTE.cream);
          brush.fillText(words, left, baseline, room);
          left += room;
        });
      });
    });
    this.fit = { ...fit, lines: lines.map(plain) };
    this.extent = extent;
    this.setPosition(x, y);
  }
}

/** Canvas text does not wait for its fonts, so they are fetched first. The sample brings in the extended Latin file. */
export async function loadFonts(): Promise<void> {
  await Promise.all(Object.values(FONTS).map((font) => document.fonts.load(font(SMALLEST_TEXT), "AŁ").catch(() => [])));
}
