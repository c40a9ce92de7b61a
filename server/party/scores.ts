import { LIMITS } from "../../common/protocol/limits.ts";
import { keysOf, mapFields } from "../../common/protocol/records.ts";
import type { Points } from "../../common/protocol/view.ts";
import type { AwardId } from "../../common/protocol/vocabulary.ts";
import { keepingEach } from "../remembering.ts";
import { casesPlayed, isLastCase, nightScores } from "./night.ts";
import type { Party, Seat } from "./party.ts";
import { casePoints, freePlayPoints, freePlayScore } from "./points.ts";
import { isVoid, recordOf, type MatchRecord, type Played } from "./record.ts";

/** Free play's points, or the deed that earns an award. */
type Count = "score" | AwardId;

const COUNTS: Record<Count, (player: Played, record: MatchRecord) => number> = {
  score: freePlayScore,
  "best-bluffer": ({ side, won, out }, { ending }) => Number(side === "odd" && won && !out && ending !== "paranoia"),
  "sharpest-eye": ({ side, hits }) => (side === "table" ? hits : 0),
  "wrongly-accused": ({ side, named, jested }) => (side === "table" && !jested ? named : 0),
  "mind-reader": ({ guessedRight }) => Number(guessedRight),
};

/** By seat id. A void match counts for nothing. */
function countIn(records: MatchRecord[], count: Count): Map<string, number> {
  const totals = new Map<string, number>();
  for (const record of records) {
    if (isVoid(record)) continue;
    for (const player of record.players)
      totals.set(player.id, (totals.get(player.id) ?? 0) + COUNTS[count](player, record));
  }
  return totals;
}

const countInFreePlay = keepingEach((records: MatchRecord[], present: MatchRecord | null, count: Count) =>
  countIn(present ? [...records, present] : records, count),
);

/**
 * Those of the night, if there is one. The present match is added on top, so counting a guess as right never has
 * points to take back.
 */
export function recordsSoFar(party: Party): MatchRecord[] {
  if (party.night) return casesPlayed(party);
  const present = recordOf(party.match);
  return present ? [...party.records, present] : party.records;
}

export function totalsOf(party: Party, count: Count): (seat: Seat) => number {
  const { night } = party;
  if (night && count === "score") return nightScores(party, night);
  const totals = night
    ? countIn(casesPlayed(party), count)
    : countInFreePlay(party.records, recordOf(party.match), count);
  return (seat) => (night ? 0 : (seat.carried?.[count] ?? 0)) + (totals.get(seat.id) ?? 0);
}

/** What the match on the screens pays, by seat id. */
export function presentPoints({ match, night }: Party): Map<string, Points> {
  const record = recordOf(match);
  const pay = (player: Played): Points => (night ? casePoints(player, isLastCase(night)) : freePlayPoints(player));
  return new Map(record && !isVoid(record) ? record.players.map((player) => [player.id, pay(player)]) : []);
}

/** Records the match on the screens, which is making way. The oldest record of free play gives its counts to the seats. */
export function withRecord(party: Party): Party {
  const records = recordsSoFar(party);
  if (party.night) return { ...party, night: { ...party.night, played: records } };
  const oldest = records.slice(0, -LIMITS.records);
  if (oldest.length === 0) return { ...party, records };
  const counts = mapFields(COUNTS, (count) => countIn(oldest, count));
  const seats = party.seats.map((seat) => ({
    ...seat,
    carried: mapFields(COUNTS, (count) => (seat.carried?.[count] ?? 0) + (counts[count].get(seat.id) ?? 0)),
  }));
  return { ...party, seats, records: records.slice(oldest.length) };
}

/** The seats in use, and those of leavers who have points or a claim to an award, in the night or in free play. */
export function seatsWorthKeeping(party: Party): Seat[] {
  if (!party.seats.some((seat) => seat.left)) return party.seats;
  const ledgers = party.night ? [party, { ...party, night: undefined, match: null }] : [party];
  const totals = ledgers.flatMap((ledger) => keysOf(COUNTS).map((count) => totalsOf(ledger, count)));
  return party.seats.filter((seat) => !seat.left || totals.some((totalOf) => totalOf(seat) > 0));
}
