import type { Pose } from "../../common/art/cast.ts";
import type { Expression } from "../../common/art/expressions.ts";
import { PALETTE } from "../../common/art/palette.ts";
import { box, inked, type Shape } from "../../common/art/shapes.ts";
import type { Character } from "../../common/protocol/vocabulary.ts";
import { fitText, type Fit } from "../../common/ui/fit-text.ts";

// The layout is a list of these parts, in the picture's own pixels. Only paint.ts knows a canvas.

export const [WIDTH, HEIGHT] = [1080, 1350];

export interface Area {
  x: number;
  y: number;
  width: number;
  height: number;
}

export type Font = "headline" | "name" | "body";
export type Measure = (words: string, font: Font, size: number) => number;

export interface Style {
  font: Font;
  /** The largest and the smallest. */
  size: [number, number];
  lines?: number;
  colour?: string;
  align?: "left" | "center" | "right";
}

export interface Suspect {
  kind: "suspect";
  character: Character;
  /** Of the neck. */
  x: number;
  y: number;
  scale: number;
  pose: Pose;
  expression: Expression;
  crowned?: boolean;
  /** Draws only a silhouette, in this colour. */
  shadow?: string;
}

export type Words = { kind: "words"; area: Area } & Fit & Required<Pick<Style, "font" | "colour" | "align">>;

export type Part =
  | Words
  | Suspect
  | { kind: "shapes"; shapes: Shape[] }
  | { kind: "line"; points: number[]; character: Character | undefined; x: number; y: number; scale: number }
  | { kind: "logo"; area: Area }
  | { kind: "avatar"; character: Character; expression: Expression; x: number; y: number; size: number }
  | { kind: "tilted"; about: Area; degrees: number; parts: Part[] }
  | { kind: "clipped"; to: string; parts: Part[] };

export const area = (x: number, y: number, width: number, height: number): Area => ({ x, y, width, height });
export const shapes = (...all: Shape[]): Part => ({ kind: "shapes", shapes: all });
export const tilted = (about: Area, degrees: number, parts: Part[]): Part => ({
  kind: "tilted",
  about,
  degrees,
  parts,
});
export const outline = ({ x, y, width, height }: Area, radius = 0): string => box(x, y, width, height, radius);

export function inset({ x, y, width, height }: Area, sides: number, ends = sides): Area {
  return area(x + sides, y + ends, width - 2 * sides, height - 2 * ends);
}

/** A card with an ink outline and a hard shadow. */
export function card(at: Area, fill: string = PALETTE.cream): Part {
  const shadow = { d: outline({ ...at, x: at.x + 7, y: at.y + 9 }, 8), fill: "rgba(7, 26, 32, 0.4)" };
  return shapes(shadow, inked(outline(at, 8), fill, 4));
}

export function words(measure: Measure, content: string, at: Area, style: Style): Words {
  const { font, size, lines = 1, colour = PALETTE.ink, align = "center" } = style;
  const room = { width: at.width, height: at.height, lines, largest: Math.min(size[0], at.height), smallest: size[1] };
  const fit = fitText(content, room, (line, tried) => measure(line, font, tried));
  return { kind: "words", area: at, font, colour, align, ...fit };
}

export function widthOf(measure: Measure, { lines, font, size, squeeze }: Words): number {
  return Math.max(0, ...lines.map((line) => measure(line, font, size))) * squeeze;
}
