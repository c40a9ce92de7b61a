import type { BallotView, PartyView } from "../../../common/protocol/view.ts";
import { lastVote, withEvent, type ClosedVote, type Match } from "../match.ts";
import type { Ballot } from "../stages.ts";
import type { Next, Phase } from "./phase.ts";

// What the count, the unmasking and the verdict share. Screens know all three as the phase `reveal`.

/** Moments that the server paces, and that the host can skip. */
export function paced<Some extends Match>(
  nextMoment: (match: Some) => Next,
): Pick<Phase<Some>, "moves" | "timeUp" | "followsVote"> {
  return {
    moves: { skip: { play: (match) => nextMoment(withEvent(match, { kind: "skipped-reveal" })) } },
    timeUp: nextMoment,
    followsVote: true,
  };
}

function shownBallots({ settings }: Match, ballots: Ballot[]): BallotView[] {
  return ballots.map(({ voterId, suspectId }) => ({ voterId: settings.showVoters ? voterId : "", suspectId }));
}

export function numberedBallots(match: Match, votes: ClosedVote[]): PartyView["pastBallots"] {
  return votes.flatMap(({ ballots }, index) =>
    shownBallots(match, ballots).map((ballot) => ({ vote: index + 1, ...ballot })),
  );
}

/** The last vote, with every ballot landed. */
export function countedVote(
  match: Match,
): Pick<PartyView, "revote" | "candidates" | "ballots" | "ballotsCast" | "tied"> {
  const { revote, candidates, ballots, leaders } = lastVote(match);
  const tied = leaders.length > 1 ? leaders : [];
  return { revote, candidates, ballots: shownBallots(match, ballots), ballotsCast: ballots.length, tied };
}
