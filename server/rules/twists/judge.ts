import { gameOf } from "../games/index.ts";
import { lastVote, withEvent, type Match } from "../match.ts";
import { endingWith, voting } from "../stages.ts";
import { givePower, type Twist } from "./twist.ts";

function withRuling(match: Match, accusedId: string): Match {
  return {
    ...withEvent(match, { kind: "accused", seatId: accusedId }),
    votes: [...match.votes.slice(0, -1), { ...lastVote(match), accusedId, by: "judge" }],
    pending: [{ phase: "count", moment: "accused" }, ...match.pending],
  };
}

function withRevote(match: Match): Match {
  // Someone may have left while the Judge was thinking.
  const ending = gameOf(match).ending(match);
  return { ...match, pending: ending ? endingWith(ending) : [...voting(lastVote(match).leaders), ...match.pending] };
}

/** Known to all. Settles a first tie in place of the revote, even when out, unless they are among the tied. */
export const judge: Twist = {
  minPlayers: 5,
  hasOpenPower: true,
  deal: (match, chance) => givePower(match, "judge", match.players, chance),
  onTie({ players }, tied) {
    const seatId = players.find(({ id, power, left }) => power === "judge" && !left && !tied.includes(id))?.id;
    return seatId ? [{ phase: "choice", seatId, candidates: tied }] : undefined;
  },
  onChoice: (match, seatId) => (seatId ? withRuling(match, seatId) : withRevote(match)),
};
