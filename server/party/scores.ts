import { LIMITS } from "../../common/protocol/limits.ts";
import { keysOf, mapFields } from "../../common/protocol/records.ts";
import type { AwardView } from "../../common/protocol/view.ts";
import { AWARD_IDS, WINNER_BY_ENDING, type AwardId } from "../../common/protocol/vocabulary.ts";
import { isBanned, type Party, type Seat } from "./party.ts";
import { recordOf, type MatchRecord } from "./record.ts";

/** Points, or the deed that earns an award. */
type Count = "score" | AwardId;

const COUNTS: Record<Count, (player: MatchRecord["players"][number]) => number> = {
  score: ({ won }) => Number(won),
  "best-bluffer": ({ side, won, out }) => Number(side === "odd" && won && !out),
  "sharpest-eye": ({ side, hits }) => (side === "table" ? hits : 0),
  "wrongly-accused": ({ side, named }) => (side === "table" ? named : 0),
  "mind-reader": ({ guessedRight }) => Number(guessedRight),
};

/** By seat id. A void match counts for nothing. */
export function countIn(records: MatchRecord[], count: Count): Map<string, number> {
  const totals = new Map<string, number>();
  for (const { ending, players } of records) {
    if (WINNER_BY_ENDING[ending] === "void") continue;
    for (const player of players) totals.set(player.id, (totals.get(player.id) ?? 0) + COUNTS[count](player));
  }
  return totals;
}

/** The present match is added on top, so counting a guess as right never has points to take back. */
function recordsSoFar({ records, match }: Party): MatchRecord[] {
  const present = recordOf(match);
  return present ? [...records, present] : records;
}

export function totalsOf(party: Party, count: Count): (seat: Seat) => number {
  const totals = countIn(recordsSoFar(party), count);
  return (seat) => (seat.carried?.[count] ?? 0) + (totals.get(seat.id) ?? 0);
}

/** Records the match on the screens, which is making way. The oldest record gives its counts to the seats. */
export function withRecord(party: Party): Party {
  const records = recordsSoFar(party);
  const oldest = records.slice(0, -LIMITS.records);
  if (oldest.length === 0) return { ...party, records };
  const counts = mapFields(COUNTS, (count) => countIn(oldest, count));
  const seats = party.seats.map((seat) => ({
    ...seat,
    carried: mapFields(COUNTS, (count) => (seat.carried?.[count] ?? 0) + (counts[count].get(seat.id) ?? 0)),
  }));
  return { ...party, seats, records: records.slice(oldest.length) };
}

/** The seats in use, and those of leavers who have points or a claim to an award. */
export function seatsWorthKeeping(party: Party): Seat[] {
  if (!party.seats.some((seat) => seat.left)) return party.seats;
  const totals = keysOf(COUNTS).map((count) => totalsOf(party, count));
  return party.seats.filter((seat) => !seat.left || totals.some((totalOf) => totalOf(seat) > 0));
}

/** Each award goes to whoever did its deed most often, still here or not, unless they are banned, and is shared on a tie. */
export function awardsOf(party: Party): AwardView[] {
  const seats = party.seats.filter((seat) => !isBanned(party, seat));
  return AWARD_IDS.flatMap((award) => {
    const totalOf = totalsOf(party, award);
    const count = Math.max(1, ...seats.map(totalOf));
    return seats.filter((seat) => totalOf(seat) === count).map((seat) => ({ award, seatId: seat.id, count }));
  });
}
