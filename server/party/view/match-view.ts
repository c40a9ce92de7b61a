import type { ClueView, PartyView } from "../../../common/protocol/view.ts";
import { isBeforeFirstClue } from "../../rules/deal.ts";
import { isOver } from "../../rules/flow.ts";
import { idsInPlay, type Match } from "../../rules/match.ts";
import { whyNoMove } from "../../rules/moves.ts";
import { phaseOf } from "../../rules/phases/index.ts";
import { numberedBallots } from "../../rules/phases/reveal.ts";
import type { Clue } from "../../rules/stages.ts";

function clueView(clue: Clue): ClueView {
  const { seatId, round, lap, kind } = clue;
  const struck = kind === "struck";
  return { seatId, round, lap, text: clue.kind === "text" ? clue.text : "", passed: struck || kind === "pass", struck };
}

/** The part of a match that the whole room may know. */
export function matchView(match: Match): Partial<PartyView> {
  const { guess, votes } = match;
  const phase = phaseOf(match);
  const view: Partial<PartyView> = {
    game: match.settings.game,
    twist: match.twist ?? "",
    round: match.round,
    lap: match.lap,
    category: match.settings.categoryHint ? match.entry.category : "",
    lineup: match.players.map((player) => player.id),
    order: idsInPlay(match),
    clues: match.clues.map(clueView),
    events: match.events.map(({ kind, round, seatId = "" }) => ({ kind, round, seatId })),
    canDealAgain: isBeforeFirstClue(match),
    canAcceptGuess: !whyNoMove(match, "acceptGuess", ""),
    earlierBallots: isOver(match) ? [] : numberedBallots(match, phase.followsVote ? votes.slice(0, -1) : votes),
    ...phase.view(match),
  };
  if (guess)
    view.guess = {
      seatId: guess.seatId,
      text: guess.text,
      verdict: !guess.judged ? "" : guess.right ? "right" : "wrong",
    };
  return view;
}
