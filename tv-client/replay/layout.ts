import { seatsOf } from "../../common/protocol/read-view.ts";
import type { PartyView } from "../../common/protocol/view.ts";
import { BOARD, ROW_MARGIN, rowPlaces } from "../board/layout.ts";
import type { Frame } from "../drawing/picture.ts";
import { CENTRE, MARGIN, RIGHT } from "../drawing/screen.ts";

export interface ResultLayout {
  rows: Frame[];
  notes: Frame[];
  /** Where the odd side stands, if there is room. */
  stage: Frame | null;
  /** Or else their photos, if there is room for those. */
  mugshots: Frame | null;
  /** These two only in free play. */
  leaderboard: Frame;
  next: Frame;
}

export const MOST_IN_ONE_COLUMN = 8;
export const STAGE: Frame = { left: MARGIN - 16, top: BOARD.top, width: 380, height: 548 };
const [SIDE_WIDTH, GAP] = [384, 20];

/** The odd side at the left, the notes along the top, and below them the rows and the leaderboard. */
function smallTable(players: number, notes: number, isFreePlay: boolean): ResultLayout {
  const left = STAGE.left + STAGE.width + 24;
  const notePitch = (RIGHT + GAP - left) / notes;
  const noteHeight = players > 6 ? 148 : 184;
  const top = BOARD.top + noteHeight + 40;
  const pitch = Math.min(200, (BOARD.bottom + 4 - top) / players);
  const width = RIGHT - left - (isFreePlay ? SIDE_WIDTH + GAP : 0);
  return {
    stage: STAGE,
    mugshots: null,
    notes: Array.from({ length: notes }, (_, index) => ({
      left: left + index * notePitch,
      top: BOARD.top + 6,
      width: notePitch - GAP,
      height: noteHeight,
    })),
    rows: Array.from({ length: players }, (_, index) => ({
      left,
      top: top + index * pitch,
      width,
      height: pitch - (pitch > 96 ? 10 : 4),
    })),
    leaderboard: { left: RIGHT - SIDE_WIDTH, top: top + 12, width: SIDE_WIDTH, height: BOARD.bottom - top - 18 },
    next: { left: MARGIN, top: 960, width: STAGE.width - 26, height: 64 },
  };
}

/** Two columns of rows, with the notes and the leaderboard between them. */
function largeTable(
  players: number,
  notes: number,
  isFreePlay: boolean,
  odd: number,
  hasLongNotes: boolean,
): ResultLayout {
  const [left, width] = [CENTRE - SIDE_WIDTH / 2, SIDE_WIDTH];
  const hasMugshots = !isFreePlay && !hasLongNotes && notes <= 2 && odd <= 2;
  const usualPitch =
    isFreePlay || (hasMugshots && notes > 1) ? 146 : hasMugshots ? 190 : Math.min(240, 540 / Math.min(3, notes));
  const pitch = hasLongNotes ? (notes > 2 ? 186 : isFreePlay ? 220 : 270) : usualPitch;
  const shown = isFreePlay ? Math.min(3, notes) : notes;
  const top = BOARD.top + shown * pitch + 16;
  return {
    stage: null,
    mugshots: hasMugshots ? { left, top: top - 6, width, height: STAGE.top + STAGE.height - top } : null,
    notes: Array.from({ length: shown }, (_, index) => ({
      left,
      top: BOARD.top + 2 + index * pitch,
      width,
      height: pitch - 10,
    })),
    rows: rowPlaces(players, left - ROW_MARGIN - 16),
    leaderboard: { left, top, width, height: BOARD.bottom - 50 - top },
    next: { left, top: BOARD.bottom - 42, width, height: 40 },
  };
}

export function resultLayout(view: PartyView, notes: number): ResultLayout {
  const [players, isFreePlay] = [view.lineup.length, view.night.cases === 0];
  const odd = seatsOf(view, view.lineup).filter((seat) => seat.side === "odd").length;
  return players > MOST_IN_ONE_COLUMN
    ? largeTable(players, notes, isFreePlay, odd, view.question !== "")
    : smallTable(players, notes, isFreePlay);
}
