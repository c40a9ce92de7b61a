import { PALETTE } from "../../common/art/palette.ts";
import { text } from "../../common/locales/text.ts";
import { LIMITS } from "../../common/protocol/limits.ts";
import { isolated, type Sketch } from "./contents.ts";
import { area, card, inset, outline, shapes, tilted, words, type Area, type Measure, type Part } from "./parts.ts";

/** The drawing, taped in, with what it was meant to be. */
export function exhibit(measure: Measure, at: Area, { word, lines }: Sketch): Part[] {
  const scale = at.height / LIMITS.sheet.height;
  const paper = { ...at, width: LIMITS.sheet.width * scale };
  const tape = area(paper.x + paper.width / 2 - 70, paper.y - 16, 140, 32);
  const column = area(at.x + paper.width + 40, at.y + 50, at.width - paper.width - 40, 0);
  const tag = { ...column, height: 64 };
  return [
    tilted(paper, -1.2, [
      card(paper),
      ...lines.map((line): Part => ({ kind: "line", x: at.x, y: at.y, scale, ...line })),
      shapes({ d: outline(tape), fill: "rgba(255, 190, 61, 0.8)" }),
    ]),
    tilted(tag, 2, [
      shapes({ d: outline(tag, 6), fill: PALETTE.red, stroke: PALETTE.cream, width: 4 }),
      words(measure, text.sketch.exhibit.toUpperCase(), inset(tag, 14, 6), {
        font: "headline",
        size: [46, 30],
        colour: PALETTE.cream,
      }),
    ]),
    words(
      measure,
      text.wordWas,
      { ...column, y: column.y + 100, height: 40 },
      { font: "body", size: [32, 24], colour: PALETTE.desk },
    ),
    words(
      measure,
      isolated(word),
      { ...column, y: column.y + 144, height: 130 },
      { font: "name", size: [92, 24], lines: 3 },
    ),
  ];
}
