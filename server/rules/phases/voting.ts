import { pick, type Chance } from "../chance.ts";
import { gameOf } from "../games/index.ts";
import { idsInPlay, waitAt, withEvent, type ClosedVote, type Match } from "../match.ts";
import { done, type Next } from "./phase.ts";

// What a secret vote and an open one share.

/** A revote, for as long as two of the tied are still in play. */
export function openAmong(match: Match, tied: string[]): Match {
  const stillTied = idsInPlay(match).filter((id) => tied.includes(id));
  const revote = stillTied.length > 1;
  const candidates = revote ? stillTied : idsInPlay(match);
  return waitAt(
    withEvent(match, { kind: revote ? "revote" : "vote" }),
    match.settings.voting === "open"
      ? { phase: "fingers", revote, candidates, counting: !revote }
      : { phase: "vote", revote, candidates, ballots: [] },
  );
}

export function closeVote(match: Match, vote: Omit<ClosedVote, "round" | "accusedId">, chance: Chance): Next {
  const { leaders, revote } = vote;
  const settles = leaders.length === 1 || (leaders.length > 1 && revote && gameOf(match).secondTie === "chance");
  const closed = { round: match.round, accusedId: settles ? pick(leaders, chance) : "", ...vote };
  return done({ ...match, votes: [...match.votes, closed] });
}
