import { BLANK_VIEW } from "../../../common/protocol/blank.ts";
import type { ClueView, PartyView } from "../../../common/protocol/view.ts";
import { keepingEach, keepingLast } from "../../remembering.ts";
import { isBeforeFirstClue } from "../../rules/deal.ts";
import { isOver } from "../../rules/flow.ts";
import { gameOf } from "../../rules/games/index.ts";
import { idsInPlay, type Match } from "../../rules/match.ts";
import { whyNoMove } from "../../rules/moves.ts";
import { phaseOf } from "../../rules/phases/index.ts";
import { numberedBallots } from "../../rules/phases/reveal.ts";
import type { Clue } from "../../rules/stages.ts";
import type { Seat } from "../party.ts";

function textOf(clue: Clue, seats: Seat[]): string {
  if (clue.kind !== "answer") return clue.kind === "text" ? clue.text : "";
  return typeof clue.answer === "number"
    ? String(clue.answer)
    : (seats.find(({ id }) => id === clue.answer)?.name ?? "");
}

const clueView = keepingEach((clue: Clue, seats: Seat[]): ClueView => {
  const { seatId, round, lap, kind } = clue;
  const struck = kind === "struck";
  const answerId = clue.kind === "answer" && typeof clue.answer === "string" ? clue.answer : "";
  return { seatId, round, lap, text: textOf(clue, seats), passed: struck || kind === "pass", struck, answerId };
});

const eventViews = keepingEach((events: Match["events"]) =>
  events.map(({ kind, round, seatId = "" }) => ({ kind, round, seatId })),
);

const playerIds = keepingEach((players: Match["players"]) => ({
  lineup: players.map(({ id }) => id),
  order: idsInPlay({ players }),
}));

const NO_MATCH: PartyView = { ...BLANK_VIEW, phase: "lobby" };

/** The part of a match that the whole room may know, on a blank view. The Inspector and the screens ask for it in turn. */
export const matchView = keepingLast((match: Match | null, seats: Seat[]): PartyView => {
  if (!match) return NO_MATCH;
  const { guess, votes } = match;
  const phase = phaseOf(match);
  const { lineup, order } = playerIds(match.players);
  const view: PartyView = {
    ...BLANK_VIEW,
    game: match.settings.game,
    twist: match.twist ?? "",
    round: match.round,
    lap: match.lap,
    category: match.settings.categoryHint ? match.entry.category : "",
    lineup,
    order,
    clues: match.clues.map((clue) => clueView(clue, seats)),
    events: eventViews(match.events),
    canDealAgain: isBeforeFirstClue(match),
    canAcceptGuess: !whyNoMove(match, "acceptGuess", ""),
    earlierBallots: isOver(match) ? [] : numberedBallots(match, phase.followsVote ? votes.slice(0, -1) : votes),
    ...gameOf(match).view?.(match),
    ...phase.view(match),
  };
  if (guess)
    view.guess = {
      seatId: guess.seatId,
      text: guess.text,
      verdict: !guess.judged ? "" : guess.right ? "right" : "wrong",
    };
  return view;
});
