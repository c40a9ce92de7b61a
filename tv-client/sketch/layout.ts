import { LIMITS } from "../../common/protocol/limits.ts";
import type { Frame } from "../drawing/picture.ts";
import { CENTRE, HEADER_HEIGHT, MARGIN, RIGHT } from "../drawing/screen.ts";
import type { Point } from "../widgets/face.ts";
import type { Spot } from "../widgets/spots.ts";

// Where everything stands around the easel.

function paperAt(left: number, width: number): Frame {
  return { left, top: 256, width, height: (width * LIMITS.sheet.height) / LIMITS.sheet.width };
}

export const PAPER = {
  /** Between one suspect under the lamp and a bench. */
  studio: paperAt(414, 940),
  /** The same, beside a bench of three abreast, whose names would otherwise be broken. */
  crowded: paperAt(404, 900),
  /** Between two benches. */
  gallery: paperAt(CENTRE - 470, 940),
  result: paperAt(504, 890),
};

/** The wooden frame's width. */
export const WOOD = 14;

/** Where a point of the sheet is on the screen. */
export function onScreen(paper: Frame, { x, y }: Point): Point {
  const scale = paper.width / LIMITS.sheet.width;
  return { x: paper.left + x * scale, y: paper.top + y * scale };
}

/** The inside of the tray below the sheet. */
export function trayOf({ left, top, width, height }: Frame): Frame {
  return { left: left - 6, top: top + height + 22, width: width + 12, height: 1026 - top - height - 22 };
}

export const FLOOR = 900;
export const UNDER_THE_LAMP: Spot = { x: 204, y: 990, scale: 1.2, pitch: 224, bust: false, ceiling: HEADER_HEIGHT };

/** Rows of busts, each on a ledge, which run off one side of the screen. */
export interface Bench {
  side: "left" | "right";
  /** The end that is nearest the easel. */
  edge: number;
  spots: Spot[];
}

const [TOP, LAST_LEDGE] = [224, 1016];

function benchOf(side: Bench["side"], edge: number, count: number, columns: number, rows: number): Bench {
  const [from, to] = side === "left" ? [MARGIN - 8, edge] : [edge, RIGHT + 8];
  const [pitch, height] = [Math.floor((to - from) / columns), Math.min(330, (LAST_LEDGE - TOP) / rows)];
  const scale = Math.min(pitch / 226, (height - 80) / 212, 1);
  const spots = Array.from({ length: count }, (_, index): Spot => {
    const row = Math.floor(index / columns);
    const inRow = Math.min(columns, count - row * columns);
    const x = Math.round((from + to) / 2 + ((index % columns) - (inRow - 1) / 2) * pitch);
    const y = Math.round(LAST_LEDGE - (rows - 1 - row) * height - (rows < 3 ? 100 : 0));
    return { x, y, scale, pitch, bust: true, ceiling: Math.round(y - height + 18) };
  });
  return { side, edge, spots };
}

const MOST_IN_PAIRS = 8;

/** Beside a bench of so many. */
export function studioPaper(count: number): Frame {
  return count <= MOST_IN_PAIRS ? PAPER.studio : PAPER.crowded;
}

/** For those who watch whoever is under the lamp. */
export function studioBench(count: number): Bench {
  const columns = count <= 3 ? 1 : count <= MOST_IN_PAIRS ? 2 : 3;
  const { left, width } = studioPaper(count);
  return benchOf("right", left + width + 38, count, columns, Math.max(1, Math.ceil(count / columns)));
}

/** For the whole table: the first half at the left of the easel, and the rest at its right. */
export function galleryBenches(count: number): [Bench, Bench] {
  const half = Math.ceil(count / 2);
  const columns = half <= 3 ? 1 : 2;
  const rows = Math.ceil(half / columns);
  const { left, width } = PAPER.gallery;
  return [
    benchOf("left", left - 38, half, columns, rows),
    benchOf("right", left + width + 38, count - half, columns, rows),
  ];
}
