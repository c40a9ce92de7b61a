import { BLANK_SEAT } from "../../common/protocol/blank.ts";
import { mapFields } from "../../common/protocol/records.ts";
import type { Points } from "../../common/protocol/view.ts";
import { POINT_KINDS, type PointKind } from "../../common/protocol/vocabulary.ts";
import type { Played } from "./record.ts";

const PAY: Record<PointKind, (player: Played) => number> = {
  win: ({ won }) => (won ? 2 : 0),
  ballot: ({ firstHits = 0 }) => Math.min(2, firstHits),
  survival: ({ survived = 0 }) => Math.min(3, survived),
  clean: ({ bluff }) => (bluff ? 2 : 0),
  guess: ({ guessedRight }) => (guessedRight ? 1 : 0),
  tip: ({ tipped }) => (tipped ? 1 : 0),
  jester: ({ jested }) => (jested ? 4 : 0),
};

/** A case pays nothing to someone who walked out of it. */
export function casePoints(player: Played, isLast: boolean): Points {
  const times = player.left ? 0 : isLast ? 2 : 1;
  return mapFields(PAY, (kind) => PAY[kind](player) * times);
}

export function freePlayScore({ won, jested }: Played): number {
  return won || jested ? 1 : 0;
}

export function freePlayPoints(player: Played): Points {
  return { ...BLANK_SEAT.points, win: freePlayScore(player) };
}

export function totalOf(points: Points): number {
  return POINT_KINDS.reduce((total, kind) => total + points[kind], 0);
}
