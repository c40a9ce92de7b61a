import type { BallotView, GuessView, MatchView } from "../../common/protocol/view.ts";
import { WINNER_BY_ENDING, type Moment } from "../../common/protocol/vocabulary.ts";
import { isBeforeFirstClue } from "../rules/deal.ts";
import { canAcceptGuess } from "../rules/guess.ts";
import { idsInPlay, lastVote, type Ballot, type Match } from "../rules/match.ts";
import { ballotsBeforeDecider } from "../rules/tally.ts";

const NO_GUESS: GuessView = { seatId: "", text: "", verdict: "" };

const NOTHING_YET: MatchView = {
  phase: "lobby",
  round: 0,
  lap: 0,
  category: "",
  lineup: [],
  order: [],
  speakerId: "",
  clues: [],
  candidates: [],
  revote: false,
  moment: "",
  ballots: [],
  ballotsCast: 0,
  tied: [],
  accusedId: "",
  guesserId: "",
  guess: NO_GUESS,
  winner: "",
  ending: "",
  word: "",
  twin: "",
  pastBallots: [],
  canDealAgain: false,
  canAcceptGuess: false,
};

function shownBallots({ settings }: Match, ballots: Ballot[]): BallotView[] {
  return ballots.map(({ voterId, suspectId }) => ({ voterId: settings.showVoters ? voterId : "", suspectId }));
}

function shownGuess({ guess, stage }: Match): GuessView {
  if (!guess) return NO_GUESS;
  const heldBack = stage.phase === "reveal" && stage.moment === "guess";
  return { seatId: guess.seatId, text: guess.text, verdict: heldBack ? "" : guess.right ? "right" : "wrong" };
}

/** Each moment adds to the one before, so that no field runs ahead of the TV. */
function voteAsOf(match: Match, moment: Moment): Partial<MatchView> {
  const { revote, candidates, ballots, leaders, accusedId } = lastVote(match);
  const landed = moment === "count" ? ballots.slice(0, ballotsBeforeDecider(ballots, candidates)) : ballots;
  const counting = { revote, candidates, ballots: shownBallots(match, landed), ballotsCast: ballots.length };
  if (moment === "count" || moment === "decider") return counting;
  const counted = { ...counting, tied: leaders.length > 1 ? leaders : [] };
  return moment === "tie" || moment === "draw" ? counted : { ...counted, accusedId };
}

function stageView(match: Match): Partial<MatchView> {
  const { stage } = match;
  switch (stage.phase) {
    case "deal":
      return {};
    case "clues":
      return { speakerId: stage.speakerId };
    case "vote":
      return { candidates: stage.candidates, revote: stage.revote, ballotsCast: stage.ballots.length };
    case "reveal":
      return { moment: stage.moment, ...voteAsOf(match, stage.moment) };
    case "guess":
      return { ...voteAsOf(match, "unmask"), candidates: [], guesserId: stage.guesserId };
    case "result":
      return {
        winner: WINNER_BY_ENDING[stage.ending],
        ending: stage.ending,
        word: match.entry.word.text,
        twin: match.entry.twin?.text ?? "",
        pastBallots: match.votes.flatMap(({ ballots }, index) =>
          shownBallots(match, ballots).map(({ voterId, suspectId }) => ({ vote: index + 1, voterId, suspectId })),
        ),
        canAcceptGuess: canAcceptGuess(match),
      };
  }
}

/** The part of a match that the whole room may know. */
export function matchView(match: Match | null): MatchView {
  if (!match) return NOTHING_YET;
  return {
    ...NOTHING_YET,
    phase: match.stage.phase,
    round: match.round,
    lap: match.lap,
    category: match.settings.categoryHint ? match.entry.category : "",
    lineup: match.players.map((player) => player.id),
    order: idsInPlay(match),
    clues: match.clues,
    guess: shownGuess(match),
    canDealAgain: isBeforeFirstClue(match),
    ...stageView(match),
  };
}
