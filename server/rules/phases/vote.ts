import type { Secret, SeatView } from "../../../common/protocol/view.ts";
import type { Chance } from "../chance.ts";
import { idsInPlay, withEvent, type Match } from "../match.ts";
import type { Ballot } from "../stages.ts";
import { inSuspenseOrder, leadersOf } from "../tally.ts";
import { otherBallots, twistOf } from "../twists/index.ts";
import type { At, Next, Phase, PhaseView } from "./phase.ts";
import { closeVote, openAmong } from "./voting.ts";

function votersIn(match: Match): string[] {
  return twistOf(match)?.voters?.(match) ?? idsInPlay(match);
}

function optionsIn(match: At<"vote">): string[] {
  return [...match.stage.candidates, ...otherBallots(match)];
}

function ballotOf({ stage }: At<"vote">, seatId: string): Ballot | undefined {
  return stage.ballots.find(({ voterId }) => voterId === seatId);
}

function close(match: At<"vote">, chance: Chance): Next {
  const { revote, candidates, ballots } = match.stage;
  const ordered = inSuspenseOrder(ballots, optionsIn(match));
  return closeVote(match, { revote, candidates, ballots: ordered, leaders: leadersOf(ballots, candidates) }, chance);
}

function closeIfComplete(match: At<"vote">, chance: Chance): Next {
  return match.stage.ballots.length === votersIn(match).length ? close(match, chance) : match;
}

/** Takes a seat's ballot out of the vote, if one is open. */
export function withoutBallotOf(match: Match, seatId: string): Match {
  const { stage } = match;
  if (stage.phase !== "vote") return match;
  return { ...match, stage: { ...stage, ballots: stage.ballots.filter(({ voterId }) => voterId !== seatId) } };
}

/** Secret ballots, which can be changed until the last is in. */
export const vote: Phase<At<"vote">> = {
  open: (match) => openAmong(match, match.stage.candidates),
  awaits: (match) => votersIn(match).filter((id) => !ballotOf(match, id)),
  moves: {
    vote: {
      whyNot: (match, seatId) => (votersIn(match).includes(seatId) ? null : "not-in-play"),
      play(match, { seatId: voterId, chance }, { seatId: suspectId }) {
        if (voterId === suspectId) return "self-vote";
        if (!optionsIn(match).includes(suspectId)) return "not-a-candidate";
        const ballots = [...match.stage.ballots.filter((ballot) => ballot.voterId !== voterId), { voterId, suspectId }];
        return closeIfComplete({ ...match, stage: { ...match.stage, ballots } }, chance);
      },
    },
    reveal: {
      whyNot: ({ stage }) => (stage.ballots.length === 0 ? "no-ballots" : null),
      play(match, { chance }) {
        const [count, total] = [match.stage.ballots.length, votersIn(match).length];
        return close(withEvent(match, { kind: "closed-vote", count, total }), chance);
      },
    },
  },
  onLeave(match, { seatId, chance }) {
    const candidates = match.stage.candidates.filter((id) => id !== seatId);
    if (candidates.length < 2) return openAmong(match, []);
    const ballots = match.stage.ballots.filter((ballot) => ballot.voterId !== seatId && ballot.suspectId !== seatId);
    return closeIfComplete({ ...match, stage: { ...match.stage, candidates, ballots } }, chance);
  },
  view: ({ stage: { candidates, revote, ballots } }): PhaseView => ({
    phase: "vote",
    candidates,
    revote,
    ballotsCast: ballots.length,
  }),
  seatView: (match, seatId): Partial<SeatView> => ({ voted: ballotOf(match, seatId) !== undefined }),
  secret: (match, seatId): Partial<Secret> => ({
    vote: ballotOf(match, seatId)?.suspectId ?? "",
    targets: votersIn(match).includes(seatId) ? optionsIn(match).filter((id) => id !== seatId) : [],
  }),
};
