import { PALETTE } from "../../common/art/palette.ts";
import { ellipse, inked, line, type Shape } from "../../common/art/shapes.ts";
import { text } from "../../common/locales/text.ts";
import type { Contents } from "./contents.ts";
import { awardCard, bluffPanel } from "./deeds.ts";
import { exhibit } from "./exhibit.ts";
import { area, HEIGHT, outline, shapes, WIDTH, widthOf, words, type Measure, type Part } from "./parts.ts";
import { wall } from "./photo.ts";
import { across, alsoRan, beside } from "./standing.ts";

const PAGE = area(62, 262, WIDTH - 124, 1046);
const [BLUFF_HEIGHT, AWARD_HEIGHT, GAP] = [190, 192, 22];
/** With more room than this, the photo grows. */
const TALL = 700;

/** A drawing makes the file this much longer. */
const EXHIBIT_HEIGHT = 450;

export function heightOf({ sketch }: Contents): number {
  return HEIGHT + (sketch ? EXHIBIT_HEIGHT : 0);
}

function masthead(measure: Measure, contents: Contents): Part[] {
  const { weekday, date } = contents;
  const style = { font: "body", align: "right" } as const;
  return [
    wall(area(0, 0, WIDTH, heightOf(contents)), 56),
    shapes({ d: outline(area(0, 0, WIDTH, 156)), fill: PALETTE.ink }),
    { kind: "logo", area: area(40, 16, 545, 124) },
    words(measure, weekday, area(620, 38, 420, 38), { ...style, size: [30, 24], colour: PALETTE.mist }),
    words(measure, date, area(620, 76, 420, 46), { ...style, size: [36, 24], colour: PALETTE.cream }),
  ];
}

/** A tick for each case that was solved, and a cross for each that went cold. */
function caseMarks(solved: boolean[], from: number): Shape[] {
  const step = Math.min(50, (WIDTH - 40 - from) / solved.length);
  return solved.flatMap((isSolved, place) => {
    const [x, y, r] = [WIDTH - 40 - step * (solved.length - place - 0.5), 196, step * 0.44];
    const mark = isSolved
      ? `M${x - r * 0.45} ${y}l${r * 0.32} ${r * 0.35}l${r * 0.58} ${-r * 0.7}`
      : `M${x - r * 0.35} ${y - r * 0.35}l${r * 0.7} ${r * 0.7}m0 ${-r * 0.7}l${-r * 0.7} ${r * 0.7}`;
    return [
      inked(ellipse(x, y, r), isSolved ? PALETTE.amber : PALETTE.red, 3),
      line(mark, r / 4, isSolved ? PALETTE.ink : PALETTE.cream),
    ];
  });
}

function folder(measure: Measure, contents: Contents): Part[] {
  const { subtitle, solved } = contents;
  const foot = heightOf(contents) - 24;
  const title = words(measure, text.caseFile.title.toUpperCase(), area(PAGE.x, 184, 260, 60), {
    font: "headline",
    size: [54, 36],
    align: "left",
  });
  const after = PAGE.x + widthOf(measure, title) + 20;
  const note = words(measure, subtitle, area(after, 198, 200, 40), {
    font: "body",
    size: [30, 24],
    colour: PALETTE.desk,
    align: "left",
  });
  const tab = after + widthOf(measure, note) + 20;
  const edge = (shift: number): string =>
    `M${32 + shift} ${foot + shift}V${192 + shift}q0-16 16-16H${tab}l44 54H${1028 + shift}q16 0 16 16V${foot + shift}Z`;
  return [
    shapes({ d: edge(10), fill: PALETTE.floor }, inked(edge(0), PALETTE.folder), ...caseMarks(solved, tab + 44)),
    { ...title, area: { ...title.area, width: after - 20 - PAGE.x } },
    note,
  ];
}

/** The whole picture, from the back. What is missing closes up, and the photo takes the room. */
export function layoutOf(contents: Contents, measure: Measure): Part[] {
  const { winners, others, bluff, awards, sketch } = contents;
  const deedsHeight = (bluff ? BLUFF_HEIGHT + GAP + 20 : 0) + (awards.length > 0 ? AWARD_HEIGHT + GAP : 0);
  const room = PAGE.height - deedsHeight;
  const isAcross = room > TALL || winners.length === 0 || winners.length > 2;
  const next = isAcross ? [] : others.slice(0, others.length === 3 ? 3 : 2);

  const footHeight = others.length - next.length <= 6 ? 70 : room > TALL ? 200 : 110;
  const rest = alsoRan(
    measure,
    { ...PAGE, y: PAGE.y + PAGE.height - footHeight, height: footHeight },
    others.slice(next.length),
  );
  const top = { ...PAGE, height: room - (rest.height > 0 ? rest.height + GAP : 0) };
  const awardsY = top.y + top.height + deedsHeight - AWARD_HEIGHT;
  const step = (PAGE.width + 16) / Math.max(awards.length, 2);
  const awardsX = PAGE.x + (awards.length === 1 ? step / 2 : 0);
  return [
    ...masthead(measure, contents),
    ...folder(measure, contents),
    ...(isAcross ? across(measure, top, contents) : beside(measure, top, contents, next)),
    ...(bluff ? [bluffPanel(measure, { ...PAGE, y: top.y + top.height + GAP + 20, height: BLUFF_HEIGHT }, bluff)] : []),
    ...awards.map((award, place) => {
      const degrees = ((place % 2 === 0 ? -1 : 1) * awards.length) / 3;
      return awardCard(measure, area(awardsX + place * step, awardsY, step - 16, AWARD_HEIGHT), award, degrees);
    }),
    ...rest.parts,
    ...(sketch ? exhibit(measure, { ...PAGE, y: HEIGHT, height: EXHIBIT_HEIGHT - 58 }, sketch) : []),
  ];
}
