import { PALETTE } from "../../common/art/palette.ts";
import { line } from "../../common/art/shapes.ts";
import { text } from "../../common/locales/text.ts";
import type { Standing } from "../../common/protocol/read-view.ts";
import { isolated, namesOf, type Contents } from "./contents.ts";
import {
  area,
  inset,
  outline,
  shapes,
  tilted,
  widthOf,
  words,
  type Area,
  type Measure,
  type Part,
  type Style,
} from "./parts.ts";
import { photo } from "./photo.ts";

const LEAD: Style = { font: "body", size: [36, 24], colour: PALETTE.desk, align: "left" };
const STAMP = { width: 330, height: 100 };
const RUNNER_HEIGHT = 70;

function stamp(measure: Measure, x: number, y: number, { winners: [winner] }: Contents): Part {
  const at = area(x, y, STAMP.width, STAMP.height);
  const label = winner ? text.caseFile.points(winner.score) : text.caseFile.cold;
  return tilted(at, -4, [
    shapes({ d: outline(at, 12), fill: PALETTE.cream, stroke: PALETTE.red, width: 8 }),
    words(measure, label.toUpperCase(), inset(at, 22, 12), { font: "headline", size: [68, 36], colour: PALETTE.red }),
  ]);
}

/** A line that says who they are, and under it their names, as large as they can be. */
function caption(measure: Measure, at: Area, { winners }: Contents): Part[] {
  const { winners: lead, verdict, nobodyScored } = text.caseFile;
  const names = winners.length === 0 ? nobodyScored : namesOf(winners);
  const isCrowd = winners.length > 3;
  return [
    words(
      measure,
      winners.length > 0 ? lead(winners.length) : verdict,
      { ...at, width: Math.min(at.width, 560), height: 44 },
      LEAD,
    ),
    words(
      measure,
      winners.length === 1 ? names.toUpperCase() : names,
      area(at.x, at.y + 48, at.width, at.height - 48),
      {
        font: isCrowd ? "name" : "headline",
        size: [140, isCrowd ? 22 : 40],
        lines: isCrowd ? 8 : 3,
        align: "left",
      },
    ),
  ];
}

function runnerUp(measure: Measure, { x, y, width }: Area, { rank, character, name, score }: Standing): Part[] {
  const [middle, height] = [y + RUNNER_HEIGHT / 2, RUNNER_HEIGHT];
  const style: Style = { font: "name", size: [46, 26], lines: 2, align: "left" };
  const label = words(measure, isolated(name), area(x + 110, y + 5, width - 180, height - 10), style);
  const from = x + 126 + widthOf(measure, label);
  const dots = Array.from({ length: (x + width - 66 - from) / 13 }, (_, at) => `M${from + at * 13} ${middle + 12}h0.1`);
  return [
    words(measure, String(rank), area(x, y, 32, height), { font: "headline", size: [40, 26], colour: PALETTE.desk }),
    { kind: "avatar", character, expression: "glare", x: x + 68, y: middle, size: 62 },
    label,
    shapes(line(dots.join(""), 4, PALETTE.leather)),
    words(measure, String(score), area(x + width - 64, y, 64, height), {
      font: "headline",
      size: [46, 26],
      align: "right",
    }),
  ];
}

/** The photo at the left. At the right are the winners, and the next in line. */
export function beside(measure: Measure, at: Area, contents: Contents, next: Standing[]): Part[] {
  const photoWidth = 480;
  const column = area(at.x + photoWidth + 36, at.y + 10, at.width - photoWidth - 36, at.height - 10);
  const spare = column.height - STAMP.height - 40 - next.length * RUNNER_HEIGHT;
  const captionHeight = Math.min(spare, 220);
  const top = column.y + (spare - captionHeight) / 2;
  const listTop = top + captionHeight + STAMP.height + 40;
  return [
    photo({ ...at, width: photoWidth }, contents.winners, true),
    ...caption(measure, { ...column, y: top, height: captionHeight }, contents),
    stamp(measure, column.x + 10, top + captionHeight + 18, contents),
    ...next.flatMap((seat, place) => runnerUp(measure, { ...column, y: listTop + place * RUNNER_HEIGHT }, seat)),
  ];
}

/** The photo across the whole file, with the winners under it. */
export function across(measure: Measure, at: Area, contents: Contents): Part[] {
  const { winners, others } = contents;
  const isWin = winners.length > 0;
  const isLong = measure(namesOf(winners), "name", 30) > 3 * (at.width - STAMP.width);
  const captionHeight = isLong ? 196 : 170;
  const top = at.y + at.height - captionHeight;
  // Many names need the whole width, and the stamp goes on the photo's edge.
  const captionArea = area(at.x, top, at.width - (isLong ? 0 : STAMP.width + 30), captionHeight);
  return [
    photo({ ...at, height: at.height - captionHeight - (isLong ? 40 : 26) }, isWin ? winners : others, isWin),
    ...caption(measure, captionArea, contents),
    stamp(measure, at.x + at.width - STAMP.width - 6, top + (isLong ? -66 : 46), contents),
  ];
}

/** Everyone else, with their points, in centred rows that end at the foot of `room`. */
export function alsoRan(measure: Measure, room: Area, seats: Standing[], size = 44): { parts: Part[]; height: number } {
  const [face, rowHeight, gap] = [size * 1.35, size * 1.5, size * 0.6];
  const chips = seats.map((seat) => {
    const nameWidth = Math.min(measure(seat.name, "name", size), size * 9) + 1;
    const scoreWidth = measure(String(seat.score), "headline", size) + 1;
    return { seat, nameWidth, scoreWidth, width: face + nameWidth + scoreWidth + size * 0.5 + gap };
  });
  const sum = (row: typeof chips): number => row.reduce((total, { width }) => total + width, -gap);
  const rows: (typeof chips)[] = [];
  for (const chip of chips) {
    const last = rows.at(-1);
    if (last && sum([...last, chip]) <= room.width) last.push(chip);
    else rows.push([chip]);
  }
  const height = rows.length * rowHeight;
  if (height > room.height && size > 20) return alsoRan(measure, room, seats, size - 2);
  const parts = rows.flatMap((row, down) =>
    row.flatMap(({ seat, nameWidth, scoreWidth }, place): Part[] => {
      const x = room.x + (room.width - sum(row)) / 2 + sum(row.slice(0, place)) + gap;
      const y = room.y + room.height - height + down * rowHeight;
      const [nameAt, scoreAt] = [x + face + size * 0.2, x + face + nameWidth + size * 0.5];
      return [
        {
          kind: "avatar",
          character: seat.character,
          expression: "glance",
          x: x + face / 2,
          y: y + rowHeight / 2,
          size: face,
        },
        words(measure, isolated(seat.name), area(nameAt, y, nameWidth, rowHeight), {
          font: "name",
          size: [size, size],
        }),
        words(measure, String(seat.score), area(scoreAt, y, scoreWidth, rowHeight), {
          font: "headline",
          size: [size, size],
          colour: PALETTE.leather,
        }),
      ];
    }),
  );
  return { parts, height };
}
