import { CAST, coatShapes, HEAD, headShapes } from "../../common/art/cast.ts";
import { crownOf } from "../../common/art/costumes.ts";
import { lineShapes } from "../../common/art/line.ts";
import logoUrl from "../../common/art/logo.svg";
import { paintAt, paintShapes } from "../../common/art/paint.ts";
import { PALETTE } from "../../common/art/palette.ts";
import { ellipse, inked, type Shape } from "../../common/art/shapes.ts";
import { patience } from "../../common/link/api.ts";
import { describe, type Contents } from "./contents.ts";
import { heightOf, layoutOf } from "./layout.ts";
import { WIDTH, type Font, type Part, type Suspect, type Words } from "./parts.ts";

type Brush = CanvasRenderingContext2D;

const BODY = '"Atkinson Hyperlegible Next", system-ui, sans-serif';
const FONTS: Record<Font, (size: number) => string> = {
  headline: (size) => `900 ${size}px "Londrina Solid", ${BODY}`,
  name: (size) => `400 ${size}px "Londrina Solid", ${BODY}`,
  body: (size) => `700 ${size}px ${BODY}`,
};

const CROWN = [
  inked("M-40 8L-50-46L-23-22L0-58L23-22L50-46L40 8Q0 0-40 8Z", PALETTE.glow, 4.5),
  inked(ellipse(0, -13, 7), PALETTE.red, 3),
];

function paintSuspect(brush: Brush, { character, x, y, scale, pose, expression, crowned, shadow }: Suspect): void {
  const shaded = (shapes: Shape[]): Shape[] =>
    shadow ? shapes.map((shape) => ({ ...shape, fill: shape.fill && shadow, stroke: shape.stroke && shadow })) : shapes;
  brush.translate(x, y);
  brush.scale(scale, scale);
  paintAt(brush, 0, CAST[character].shoulders, 1, shaded(coatShapes(character, pose)));
  const [left, top] = [-HEAD.size / 2, -HEAD.aboveShoulders - HEAD.size / 2];
  paintAt(brush, left, top, HEAD.size / HEAD.iconSize, shaded(headShapes(character, expression)));
  if (crowned) paintAt(brush, 0, crownOf(character), 1, shaded(CROWN));
}

function paintWords(brush: Brush, { area, lines, size, font, colour, align }: Words): void {
  Object.assign(brush, { font: FONTS[font](size), fillStyle: colour, textAlign: align });
  const leading = Math.min(size * 1.12, area.height / lines.length);
  const x = area.x + area.width * { left: 0, center: 0.5, right: 1 }[align];
  for (const [row, line] of lines.entries()) {
    const middle = area.y + area.height / 2 + leading * (row - (lines.length - 1) / 2);
    brush.fillText(line, x, middle + size * 0.34, area.width);
  }
}

function paint(brush: Brush, part: Part, logo: HTMLImageElement): void {
  brush.save();
  if (part.kind === "shapes") paintShapes(brush, part.shapes);
  else if (part.kind === "words") paintWords(brush, part);
  else if (part.kind === "suspect") paintSuspect(brush, part);
  else if (part.kind === "logo") brush.drawImage(logo, part.area.x, part.area.y, part.area.width, part.area.height);
  else if (part.kind === "clipped") brush.clip(new Path2D(part.to));
  else if (part.kind === "line") {
    const colour = part.character ? CAST[part.character].coat : PALETTE.steel;
    paintAt(brush, part.x, part.y, part.scale, lineShapes(part.points, colour));
  } else if (part.kind === "avatar") {
    const [disc, unit] = [inked(ellipse(16, 16, 19), CAST[part.character].coat, 1.6), part.size / 40];
    paintAt(brush, part.x - 16 * unit, part.y - 16 * unit, unit, [
      disc,
      ...headShapes(part.character, part.expression),
    ]);
  } else {
    const [x, y] = [part.about.x + part.about.width / 2, part.about.y + part.about.height / 2];
    brush.translate(x, y);
    brush.rotate((part.degrees * Math.PI) / 180);
    brush.translate(-x, -y);
  }
  if ("parts" in part) for (const inner of part.parts) paint(brush, inner, logo);
  brush.restore();
}

/** Given a size, without which some browsers draw no SVG on a canvas. */
async function loadLogo(): Promise<HTMLImageElement> {
  const svg = await (await fetch(logoUrl, { signal: patience() })).text();
  const logo = new Image();
  logo.src = `data:image/svg+xml,${encodeURIComponent(svg.replace("<svg", '<svg width="1010" height="230"'))}`;
  await logo.decode();
  return logo;
}

/** A PNG as a `data:` address, which the page's policy allows for images, as it does not `blob:`. */
export async function pictureOf(contents: Contents): Promise<string> {
  // A canvas does not wait for its fonts. Without one, the words are measured and drawn in the next.
  const fonts = Object.values(FONTS).map((font) => document.fonts.load(font(30), describe(contents)).catch(() => []));
  const [logo] = await Promise.all([loadLogo(), ...fonts]);
  const canvas = Object.assign(document.createElement("canvas"), { width: WIDTH, height: heightOf(contents) });
  const brush = canvas.getContext("2d");
  if (!brush) throw new Error("This browser has no canvas to spare.");
  brush.lineJoin = brush.lineCap = "round";
  const parts = layoutOf(contents, (words, font, size) => {
    brush.font = FONTS[font](size);
    return brush.measureText(words).width;
  });
  for (const part of parts) paint(brush, part, logo);
  const picture = canvas.toDataURL("image/png");
  // Safari keeps a canvas's memory for long, and has little for them.
  canvas.width = 0;
  return picture;
}
