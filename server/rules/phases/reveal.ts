import type { BallotView, PartyView } from "../../../common/protocol/view.ts";
import { lastVote, withEvent, type Match } from "../match.ts";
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

export function shownBallots({ settings }: Match, ballots: Ballot[]): BallotView[] {
  return ballots.map(({ voterId, suspectId }) => ({ voterId: settings.showVoters ? voterId : "", suspectId }));
}

/** The last vote, with every ballot landed. */
export function countedVote(
  match: Match,
): Pick<PartyView, "revote" | "candidates" | "ballots" | "ballotsCast" | "tied"> {
  const { revote, candidates, ballots, leaders } = lastVote(match);
  const tied = leaders.length > 1 ? leaders : [];
  return { revote, candidates, ballots: shownBallots(match, ballots), ballotsCast: ballots.length, tied };
}
