import type { Outcome } from "../../common/protocol/refusals.ts";
import { beginRound, passTurn } from "./clues.ts";
import { forfeitGuess } from "./guess.ts";
import type { Match } from "./match.ts";
import { momentMs, nextMoment, PUNCHLINES } from "./reveal.ts";

/** How long the present wait lasts, or 0 if only a person can end it. */
export function waitMs(match: Match): number {
  const { stage } = match;
  if (stage.phase === "clues") return match.settings.turnSeconds * 1000;
  return stage.phase === "reveal" ? momentMs(match, stage.moment) : 0;
}

export function timeUp(match: Match): Match {
  const { stage } = match;
  if (stage.phase === "clues") return passTurn(match, stage.speakerId);
  return stage.phase === "reveal" ? nextMoment(match, stage.moment) : match;
}

function isBuildUp({ stage }: Match): boolean {
  return stage.phase === "reveal" && !PUNCHLINES.includes(stage.moment);
}

export function skip(match: Match): Outcome<Match> {
  switch (match.stage.phase) {
    case "deal":
      return beginRound(match);
    case "clues":
    case "reveal": {
      let next = timeUp(match);
      while (isBuildUp(next)) next = timeUp(next);
      return next;
    }
    case "guess":
      return forfeitGuess(match, match.stage.guesserId);
    case "vote":
    case "result":
      return "wrong-phase";
  }
}
