import type { Moment } from "../../common/protocol/vocabulary.ts";
import { beginRound } from "./clues.ts";
import { gameOf } from "./games/index.ts";
import { forfeitGuess } from "./guess.ts";
import { changePlayer, enter, finish, lastVote, playerIn, type Match } from "./match.ts";
import { openRevote } from "./vote.ts";

const MOMENT_MS: Record<Moment, number> = {
  count: 4800,
  decider: 800,
  tie: 2600,
  draw: 2200,
  accused: 1400,
  unmask: 2200,
  guess: 2400,
  verdict: 2200,
};
/** Shorter, so that a revote that needs a draw still fits in ten seconds. */
const RECOUNT_MS = 3200;

/** The moments that tell an outcome. Skipping the build-up stops at the next of these. */
export const PUNCHLINES: readonly Moment[] = ["tie", "unmask", "verdict"];

export function momentMs(match: Match, moment: Moment): number {
  return moment === "count" && lastVote(match).revote ? RECOUNT_MS : MOMENT_MS[moment];
}

function show(match: Match, moment: Moment): Match {
  return enter(match, { phase: "reveal", moment });
}

function finishOr(match: Match, goOn: (match: Match) => Match): Match {
  const ending = gameOf(match).ending(match);
  return ending ? finish(match, ending) : goOn(match);
}

function afterUnmask(match: Match, accusedId: string): Match {
  const accused = playerIn(match, accusedId);
  if (accused?.role !== gameOf(match).guesser) return finishOr(match, beginRound);
  return accused.left ? forfeitGuess(match, accusedId) : enter(match, { phase: "guess", guesserId: accusedId });
}

export function nextMoment(match: Match, moment: Moment): Match {
  const { revote, leaders, accusedId } = lastVote(match);
  switch (moment) {
    case "count":
      return show(match, "decider");
    case "decider":
      if (leaders.length === 1) return show(match, "accused");
      return show(match, accusedId ? "draw" : "tie");
    case "tie":
      return revote ? finish(match, "second-tie") : finishOr(match, (tied) => openRevote(tied, leaders));
    case "draw":
      return show(match, "accused");
    case "accused":
      return show(changePlayer(match, accusedId, { inPlay: false, shown: true }), "unmask");
    case "unmask":
      return afterUnmask(match, accusedId);
    case "guess":
      return show(match, "verdict");
    case "verdict":
      return match.guess?.right ? finish(match, "right-guess") : finishOr(match, beginRound);
  }
}
