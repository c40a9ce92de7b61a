import type { AwardView } from "../../common/protocol/view.ts";
import { AWARD_IDS, type AwardId } from "../../common/protocol/vocabulary.ts";
import { isBanned, type Party } from "./party.ts";
import { isVoid, type MatchRecord } from "./record.ts";
import { recordsSoFar, totalsOf } from "./scores.ts";

interface Claim {
  award: AwardId;
  seatId: string;
  count: number;
  /** `count`, as a share of the best. */
  merit: number;
}

/** Best first. Of two equals, the one with fewer points has less else to be proud of. */
function claimsTo(award: AwardId, party: Party): Claim[] {
  const [countOf, scoreOf] = [totalsOf(party, award), totalsOf(party, "score")];
  const claimants = party.seats.filter((seat) => !isBanned(party, seat) && countOf(seat) > 0);
  const best = Math.max(...claimants.map(countOf));
  return claimants
    .toSorted((a, b) => countOf(b) - countOf(a) || (party.night ? scoreOf(a) - scoreOf(b) : 0))
    .map((seat) => ({ award, seatId: seat.id, count: countOf(seat), merit: countOf(seat) / best }));
}

/** One holder for each award: as many different players as can be, and then the best claims. */
function spread(claimsByAward: Claim[][]): Claim[] {
  const worth = (claims: Claim[]): number =>
    new Set(claims.map(({ seatId }) => seatId)).size * AWARD_IDS.length +
    claims.reduce((total, { merit }) => total + merit, 0);
  // The other awards can take no more claimants than this out of the running.
  const shortlists = claimsByAward
    .filter(({ length }) => length > 0)
    .map((claims) => claims.slice(0, AWARD_IDS.length));
  const ways = shortlists.reduce<Claim[][]>(
    (begun, claims) => begun.flatMap((way) => claims.map((claim) => [...way, claim])),
    [[]],
  );
  return ways.reduce((best, way) => (worth(way) > worth(best) ? way : best));
}

/** The latest bluff or guess behind an award, where the party still has its record. A typed clue is the better story. */
function storyOf({ award, seatId }: Claim, records: MatchRecord[]): Pick<AwardView, "word" | "twin" | "clue"> {
  const stories = records.flatMap(({ word, players }) => {
    const { bluff, guessedRight } = players.find(({ id }) => id === seatId) ?? {};
    if (award === "best-bluffer" && bluff && word) return [{ word, ...bluff }];
    return award === "mind-reader" && guessedRight ? [{ word, twin: "", clue: "" }] : [];
  });
  return stories.findLast(({ clue }) => clue) ?? stories.at(-1) ?? { word: "", twin: "", clue: "" };
}

/**
 * For players still here or not, unless they are banned. In free play each goes to whoever did its deed most often, and
 * is shared on a tie. A night spreads them.
 */
export function awardsOf(party: Party): AwardView[] {
  const claims = AWARD_IDS.map((award) => claimsTo(award, party));
  const given = party.night ? spread(claims) : claims.flat().filter(({ merit }) => merit === 1);
  const records = recordsSoFar(party).filter((record) => !isVoid(record));
  return given.map((claim) => ({
    award: claim.award,
    seatId: claim.seatId,
    count: claim.count,
    ...storyOf(claim, records),
  }));
}
