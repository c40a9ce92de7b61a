import { text } from "../locales/text.ts";
import { sortedBy, standings, type Standing } from "../protocol/read-view.ts";
import type { PartyView, SeatView } from "../protocol/view.ts";
import { POINT_KINDS, type PointKind } from "../protocol/vocabulary.ts";

// What one case did to the standings of a night.

export interface PointColumn {
  kind: PointKind | "other";
  label: string;
  pointsOf: (seat: SeatView) => number;
}

/** The kinds of point that somebody earned. Past `most` columns, those that paid least share the last. */
export function pointColumns(seats: readonly SeatView[], most = Infinity): PointColumn[] {
  const paid = (kind: PointKind): number => seats.reduce((sum, seat) => sum + seat.points[kind], 0);
  const column = (kind: PointColumn["kind"], kinds: PointKind[]): PointColumn => ({
    kind,
    label: kind === "other" ? text.race.other : text.night.points[kind].name,
    pointsOf: (seat) => kinds.reduce((sum, each) => sum + seat.points[each], 0),
  });
  const earned = POINT_KINDS.filter((kind) => paid(kind) > 0);
  const rest = earned.length > most ? sortedBy(earned, paid).slice(most - 1) : [];
  const own = earned.filter((kind) => !rest.includes(kind)).map((kind) => column(kind, [kind]));
  return rest.length > 0 ? [...own, column("other", rest)] : own;
}

export const scoreBefore = (seat: SeatView): number => seat.score - seat.gained;

/** Those who have the most, among these. */
function best(seats: Standing[], scoreOf: (seat: SeatView) => number): Standing[] {
  const most = Math.max(...seats.map(scoreOf));
  return seats.filter((seat) => scoreOf(seat) === most);
}

/** For one who led alone before this case, and still does. */
function leadHeld(leader: Standing, others: Standing[]): string {
  const chasers = best(others, (seat) => seat.score);
  const gapBy = (scoreOf: (seat: SeatView) => number): number => scoreOf(leader) - Math.max(0, ...others.map(scoreOf));
  const change = gapBy((seat) => seat.score) - gapBy(scoreBefore);
  if (change >= 0) return (change > 0 ? text.race.pullsAhead : text.race.holdsLead)(leader.name);
  return chasers.length === 1 && chasers[0] ? text.race.closesIn(chasers[0].name) : text.race.packClosesIn(leader.name);
}

/** The news at the top of the table, once this case's points are added. */
export function raceHeadline(view: PartyView): string {
  const { race } = text;
  const seats = standings(view);
  const leaders = best(seats, (seat) => seat.score);
  const ledBefore = best(seats, scoreBefore).filter((seat) => scoreBefore(seat) > 0);
  const [first, second] = leaders;
  if (!first || first.score === 0) return race.nobodyScores;

  if (view.night.over) {
    if (second) return leaders.length > 2 ? race.manyWin(leaders.length) : race.twoWin(first.name, second.name);
    return (ledBefore.length === 0 || ledBefore.includes(first) ? race.wins : race.steals)(first.name);
  }
  if (seats.every((seat) => seat.gained === 0)) return race.nobodyScores;
  if (leaders.length > 2) return leaders.length === seats.length ? race.allLevel : race.manyLead(leaders.length);
  if (second) {
    const [caught, catcher] = ledBefore.includes(first) ? [first, second] : [second, first];
    const isCaught = ledBefore.includes(caught) && !ledBefore.includes(catcher);
    return isCaught ? race.catches(catcher.name, caught.name) : race.twoLead(first.name, second.name);
  }
  if (!ledBefore.includes(first)) return race.takesLead(first.name);
  return ledBefore.length > 1 ? race.breaksAway(first.name) : leadHeld(first, seats.slice(1));
}
