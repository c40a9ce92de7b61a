import { PALETTE } from "../../common/art/palette.ts";
import type { Expression } from "../../common/art/expressions.ts";
import { ellipse, inked, line } from "../../common/art/shapes.ts";
import { text } from "../../common/locales/text.ts";
import type { AwardId } from "../../common/protocol/vocabulary.ts";
import { isolated, namesOf, type Award, type Bluff } from "./contents.ts";
import {
  area,
  card,
  inset,
  outline,
  shapes,
  tilted,
  widthOf,
  words,
  type Area,
  type Measure,
  type Part,
} from "./parts.ts";

const FACES: Record<AwardId, Expression> = {
  "best-bluffer": "smug",
  "sharpest-eye": "glare",
  "wrongly-accused": "worried",
  "mind-reader": "wide",
};

function wordCard(measure: Measure, at: Area, word: string): Part {
  const { x, y, width, height } = at;
  return tilted(at, 4, [
    shapes({ d: outline(at, 4), fill: PALETTE.cream }, line(`M${x + 1} ${y + 46}h${width - 2}`, 3, PALETTE.red)),
    words(measure, text.wordWas, area(x + 10, y + 4, width - 20, 40), {
      font: "body",
      size: [28, 22],
      colour: PALETTE.wall,
    }),
    words(measure, isolated(word), area(x + 10, y + 52, width - 20, height - 58), {
      font: "name",
      size: [56, 24],
      lines: 3,
    }),
  ]);
}

export function bluffPanel(measure: Measure, at: Area, { seat, lead, punchline, word }: Bluff): Part {
  const { x, y, width, height } = at;
  const middle = area(x + 222, y + 36, width - 222 - 256, height - 46);
  const title = text.caseFile.bestBluff.toUpperCase();
  const tag = area(middle.x, y - 24, measure(title, "headline", 40) + 52, 56);
  const leadHeight = measure(lead, "body", 26) > middle.width ? 58 : 42;
  const lamp = shapes({ d: ellipse(x + 112, y + height / 2 + 8, 96), fill: PALETTE.amber });
  const { character } = seat;
  const bluffer: Part = {
    kind: "suspect",
    character,
    x: x + 112,
    y: y + height - 38,
    scale: 0.95,
    pose: "standing",
    expression: "glance",
  };
  return tilted(at, 0.7, [
    card(at, PALETTE.ink),
    { kind: "clipped", to: outline(at, 8), parts: [lamp, bluffer] },
    shapes({ d: outline(tag, 6), fill: PALETTE.red, stroke: PALETTE.cream, width: 4 }),
    words(measure, title, inset(tag, 12, 4), { font: "headline", size: [40, 40], colour: PALETTE.cream }),
    words(
      measure,
      lead,
      { ...middle, height: leadHeight },
      { font: "body", size: [30, 22], lines: 2, colour: PALETTE.mist, align: "left" },
    ),
    words(
      measure,
      punchline,
      { ...middle, y: middle.y + leadHeight, height: middle.height - leadHeight },
      {
        font: "headline",
        size: [88, 28],
        lines: 3,
        colour: PALETTE.cream,
        align: "left",
      },
    ),
    wordCard(measure, area(x + width - 240, y + 24, 220, height - 48), word),
  ]);
}

export function awardCard(measure: Measure, at: Area, { id, holders, deed }: Award, degrees: number): Part {
  const { x, y, width, height } = at;
  const shown = holders.slice(0, 3);
  const size = width < 260 || shown.length > 1 ? 56 : 80;
  const facesWidth = size + (shown.length - 1) * size * 0.36 + 8;
  const room = area(0, y + 54, width - 20 - facesWidth, 88);
  const name = words(measure, namesOf(holders, 3), room, { font: "name", size: [54, 22], lines: 4, align: "left" });
  const nameWidth = widthOf(measure, name);
  const left = x + (width - facesWidth - nameWidth) / 2;
  const band = `M${x} ${y + 50}v-42a8 8 0 0 1 8-8h${width - 16}a8 8 0 0 1 8 8v42Z`;
  return tilted(at, degrees, [
    card(at),
    shapes(inked(band, PALETTE.wall, 4)),
    words(measure, text.awards[id].title.toUpperCase(), area(x + 12, y + 4, width - 24, 44), {
      font: "headline",
      size: [34, 24],
      colour: PALETTE.amber,
    }),
    ...shown.map(({ character }, place): Part => ({
      kind: "avatar",
      character,
      expression: FACES[id],
      x: left + size * (0.5 + place * 0.36),
      y: y + 98,
      size,
    })),
    { ...name, area: { ...room, x: left + facesWidth, width: nameWidth } },
    words(measure, deed, area(x + 10, y + 142, width - 20, height - 148), {
      font: "body",
      size: [28, 20],
      lines: 2,
      colour: PALETTE.wall,
    }),
  ]);
}
