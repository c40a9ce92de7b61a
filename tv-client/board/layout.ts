import type { Frame } from "../drawing/picture.ts";
import { CENTRE, MARGIN, RIGHT, WIDTH } from "../drawing/screen.ts";

export interface Point {
  x: number;
  y: number;
}

/** What may be pinned on: below the header, and above the footnotes. */
export const BOARD = { top: 232, bottom: 1036 };
export const PHOTO = { width: 212, height: 240 };
export const MOST_PHOTOS = 7;
const UNDER_THE_LAMP = 1.5;

/** -1 at the left, 1 at the right and 0 in the centre. */
export type Wing = -1 | 0 | 1;

export interface PhotoPlace extends Point {
  wing: Wing;
  scale: number;
  isLit: boolean;
  /** Otherwise the card is on the outer side. */
  isCardBelow: boolean;
  /** Of the card with their clues, at its tallest. */
  card: Frame;
}

const SIDE_CARD = { width: 324, tallest: 300 };
const CENTRE_CARD = { width: 440, top: 612, height: 182 };

function middleOf(row: number, rows: number, most: number): { y: number; pitch: number } {
  const pitch = Math.min(most, (BOARD.bottom - BOARD.top) / rows);
  return { y: (BOARD.top + BOARD.bottom) / 2 + (row - (rows - 1) / 2) * pitch, pitch };
}

export function centrePlace(isLit: boolean): PhotoPlace {
  const scale = isLit ? UNDER_THE_LAMP : 1.15;
  const { width, top, height } = CENTRE_CARD;
  const card = { left: CENTRE - width / 2, top, width, height };
  return { x: CENTRE, y: top - 6 - (PHOTO.height * scale) / 2, wing: 0, scale, isLit, isCardBelow: true, card };
}

function sidePlace(wing: Wing, row: number, rows: number): PhotoPlace {
  if (rows === 1) {
    const { card, ...centre } = centrePlace(false);
    const [x, drop] = [CENTRE + wing * (CENTRE - MARGIN - card.width / 2 - 30), 90];
    return {
      ...centre,
      x,
      y: centre.y + drop,
      wing,
      card: { ...card, left: x - card.width / 2, top: card.top + drop, height: 240 },
    };
  }
  const { y, pitch } = middleOf(row, rows, 380);
  const scale = rows === 2 ? 1.15 : 1;
  const { width, tallest } = SIDE_CARD;
  const height = Math.min(tallest, pitch - 44);
  const card = { left: wing < 0 ? MARGIN : RIGHT - width, top: y + 8 - height / 2, width, height };
  return {
    x: CENTRE + wing * (CENTRE - MARGIN - width - (PHOTO.width * scale) / 2 + 3),
    y,
    wing,
    scale,
    isLit: false,
    isCardBelow: false,
    card,
  };
}

/**
 * Where each photo hangs, in seat order: down the left, in the centre if their number is odd, and down the right. The one
 * under the lamp takes the centre, and whoever hung there takes their place.
 */
export function photoPlaces(count: number, litIndex = -1): PhotoPlace[] {
  const rows = Math.floor(count / 2);
  const wing = (side: Wing): PhotoPlace[] => Array.from({ length: rows }, (_, row) => sidePlace(side, row, rows));
  const homes = [...wing(-1), ...(count % 2 === 1 ? [centrePlace(false)] : []), ...wing(1)];
  const vacated = homes[litIndex];
  return homes.map((home, index) =>
    index === litIndex ? centrePlace(true) : home.wing === 0 ? (vacated ?? home) : home,
  );
}

export interface RowPlace extends Frame {
  wing: -1 | 1;
}

/** The paper reaches into the margin, and its writing does not. */
export const ROW_MARGIN = MARGIN - 12;

/** Two columns in seat order, with the room between them left for the string. */
export function rowPlaces(count: number, width: number): RowPlace[] {
  const rows = Math.ceil(count / 2);
  return Array.from({ length: count }, (_, index) => {
    const { y, pitch } = middleOf(index % rows, rows, 240);
    const height = pitch - (pitch > 100 ? 12 : 4);
    const wing = index < rows ? -1 : 1;
    return { left: wing < 0 ? ROW_MARGIN : WIDTH - ROW_MARGIN - width, top: y - height / 2, width, height, wing };
  });
}

const SPEECH = { width: 330, height: 170, gap: 24 };

/** Room for a speech bubble to the right of a mouth, or with a `side` of -1 to its left. */
export function speechAt(mouth: Point, side: number): { mouth: Point; area: Frame } {
  const { width, height, gap } = SPEECH;
  const top = Math.max(BOARD.top, Math.min(BOARD.bottom - height, mouth.y - height / 2));
  return { mouth, area: { left: side > 0 ? mouth.x + gap : mouth.x - gap - width, top, width, height } };
}
