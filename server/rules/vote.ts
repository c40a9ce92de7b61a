import type { Outcome } from "../../common/protocol/refusals.ts";
import { pick, type Chance } from "./chance.ts";
import { gameOf } from "./games/index.ts";
import { enter, idsInPlay, type Match, type Stage } from "./match.ts";
import { inSuspenseOrder, leadersOf } from "./tally.ts";

type OpenVote = Extract<Stage, { phase: "vote" }>;

export function openVote(match: Match): Match {
  return enter(match, { phase: "vote", revote: false, candidates: idsInPlay(match), ballots: [] });
}

export function openRevote(match: Match, tied: string[]): Match {
  const candidates = idsInPlay(match).filter((id) => tied.includes(id));
  return candidates.length < 2
    ? openVote(match)
    : enter(match, { phase: "vote", revote: true, candidates, ballots: [] });
}

function close(match: Match, { revote, candidates, ballots }: OpenVote, chance: Chance): Match {
  const leaders = leadersOf(ballots, candidates);
  const settles = leaders.length === 1 || (revote && gameOf(match).secondTie === "chance");
  const accusedId = settles ? pick(leaders, chance) : "";
  const closed = { revote, candidates, ballots: inSuspenseOrder(ballots, candidates), leaders, accusedId };
  return enter({ ...match, votes: [...match.votes, closed] }, { phase: "reveal", moment: "count" });
}

function closeIfComplete(match: Match, vote: OpenVote, chance: Chance): Match {
  return vote.ballots.length === idsInPlay(match).length ? close(match, vote, chance) : { ...match, stage: vote };
}

export function castBallot(match: Match, voterId: string, suspectId: string, chance: Chance): Outcome<Match> {
  const vote = match.stage;
  if (vote.phase !== "vote") return "wrong-phase";
  if (!idsInPlay(match).includes(voterId)) return "not-in-play";
  if (voterId === suspectId) return "self-vote";
  if (!vote.candidates.includes(suspectId)) return "not-a-candidate";
  const ballots = [...vote.ballots.filter((ballot) => ballot.voterId !== voterId), { voterId, suspectId }];
  return closeIfComplete(match, { ...vote, ballots }, chance);
}

export function closeVoteEarly(match: Match, chance: Chance): Outcome<Match> {
  if (match.stage.phase !== "vote") return "wrong-phase";
  return match.stage.ballots.length === 0 ? "no-ballots" : close(match, match.stage, chance);
}

export function withdrawFromVote(match: Match, vote: OpenVote, seatId: string, chance: Chance): Match {
  const candidates = vote.candidates.filter((id) => id !== seatId);
  if (candidates.length < 2) return openVote(match);
  const ballots = vote.ballots.filter((ballot) => ballot.voterId !== seatId && ballot.suspectId !== seatId);
  return closeIfComplete(match, { ...vote, candidates, ballots }, chance);
}
