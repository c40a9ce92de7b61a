import type { AwardView } from "../../common/protocol/view.ts";
import { AWARD_IDS } from "../../common/protocol/vocabulary.ts";
import { isImpostor, playerIn, type Match } from "../rules/match.ts";
import { winnerIds, winnerOf } from "../rules/winners.ts";
import { seated, type Party, type Seat, type Tally } from "./party.ts";

export const EMPTY_TALLY: Tally = {
  score: 0,
  "best-bluffer": 0,
  "sharpest-eye": 0,
  "wrongly-accused": 0,
  "mind-reader": 0,
};

/** What a seat takes from a match: nothing until it has a result, and nothing if it is void. */
export function earned(match: Match | null, seatId: string): Tally {
  const player = match && playerIn(match, seatId);
  if (!player || (winnerOf(match) ?? "void") === "void") return EMPTY_TALLY;

  const won = winnerIds(match).includes(seatId);
  const impostorIds = new Set(match.players.filter(isImpostor).map(({ id }) => id));
  const ballots = match.votes.flatMap((vote) => vote.ballots);
  // Counting a player's right ballots would tell how they voted, where the host chose counts only.
  const hits = match.settings.showVoters
    ? ballots.filter((b) => b.voterId === seatId && impostorIds.has(b.suspectId))
    : [];
  return {
    score: Number(won),
    "best-bluffer": Number(won && isImpostor(player) && player.inPlay),
    "sharpest-eye": isImpostor(player) ? 0 : hits.length,
    "wrongly-accused": isImpostor(player) ? 0 : ballots.filter((ballot) => ballot.suspectId === seatId).length,
    "mind-reader": Number(match.guess?.seatId === seatId && match.guess.right),
  };
}

/** The present match is added on top of the bank, so counting a guess as right never has points to take back. */
export function tallyOf(party: Party, seat: Seat): Tally {
  const gained = earned(party.match, seat.id);
  const total = { ...seat.banked, score: seat.banked.score + gained.score };
  for (const award of AWARD_IDS) total[award] += gained[award];
  return total;
}

/** Each award goes to whoever did its deed most often, and is shared on a tie. */
export function awardsOf(party: Party): AwardView[] {
  const tallies = seated(party).map((seat) => ({ seatId: seat.id, tally: tallyOf(party, seat) }));
  return AWARD_IDS.flatMap((award) => {
    const count = Math.max(1, ...tallies.map(({ tally }) => tally[award]));
    return tallies.filter(({ tally }) => tally[award] === count).map(({ seatId }) => ({ award, seatId, count }));
  });
}
