import type { ActionFields, MoveName } from "../../common/protocol/actions.ts";
import type { ActionRefusal, Outcome } from "../../common/protocol/refusals.ts";
import { finish, goOnWith, isOver, settle, timeUp, wrappedUp } from "./flow.ts";
import { playerIn, withEvent, type Match } from "./match.ts";
import { phaseOf } from "./phases/index.ts";
import type { Move, Mover, Moves, Phase } from "./phases/phase.ts";
import { strike } from "./strikes.ts";
import { tip } from "./tips.ts";
import { winnerOf } from "./winners.ts";

function placeOfVote({ pending }: Match): number {
  return pending.findIndex((stage) => stage.phase === "vote");
}

function endedOnWrongGuess(match: Match): boolean {
  const { guess } = match;
  return guess?.round === match.round && winnerOf(match) === "table" && !playerIn(match, guess.seatId)?.left;
}

/** What belongs to no one phase: a tip, and the host's ways to change the course of a match. */
const ANY_PHASE: Moves<Match> = {
  tip,
  strike,
  openVote: {
    whyNot: (match) => (placeOfVote(match) < 0 ? "wrong-phase" : null),
    play: (match) =>
      goOnWith(withEvent(wrappedUp(match), { kind: "opened-vote" }), match.pending.slice(placeOfVote(match))),
  },
  abandon: {
    whyNot: (match) => (isOver(match) ? "wrong-phase" : null),
    play: (match) => finish(withEvent(match, { kind: "abandoned" }), "abandoned"),
  },
  acceptGuess: {
    whyNot: (match) => (endedOnWrongGuess(match) ? null : "no-guess-to-accept"),
    play(match) {
      const guess = match.guess && { ...match.guess, right: true };
      return finish(withEvent({ ...match, guess }, { kind: "accepted-guess", seatId: guess?.seatId }), "right-guess");
    },
  },
};

function moveIn<Name extends MoveName>(match: Match, name: Name): Move<Match, ActionFields[Name]> | undefined {
  return phaseOf(match).moves[name] ?? ANY_PHASE[name];
}

export function hasMove(phase: Phase<Match>, name: MoveName): boolean {
  return name in phase.moves || name in ANY_PHASE;
}

export function whyNoMove(match: Match, name: MoveName, seatId: string): ActionRefusal | null {
  const move = moveIn(match, name);
  return move ? (move.whyNot?.(match, seatId) ?? null) : "wrong-phase";
}

/** For a move that `whyNoMove` allows. */
export function play<Name extends MoveName>(
  match: Match,
  name: Name,
  fields: ActionFields[Name],
  mover: Mover,
): Outcome<Match> {
  const played = moveIn(match, name)?.play(match, mover, fields) ?? "wrong-phase";
  if (typeof played === "string") return played;
  let next = settle(played);
  if (name === "skip") while (phaseOf(next).isBuildUp?.(next)) next = timeUp(next);
  return next;
}
