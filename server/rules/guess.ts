import { LIMITS } from "../../common/protocol/limits.ts";
import type { Outcome } from "../../common/protocol/refusals.ts";
import { WINNER_BY_ENDING } from "../../common/protocol/vocabulary.ts";
import { isRightGuess } from "../words/compare.ts";
import { cleanText, lengthOf } from "../words/text.ts";
import { enter, finish, guessThisRound, playerIn, type Match } from "./match.ts";

export function makeGuess(match: Match, seatId: string, typed: string): Outcome<Match> {
  if (match.stage.phase !== "guess") return "wrong-phase";
  if (match.stage.guesserId !== seatId) return "not-your-guess";
  const text = cleanText(typed);
  if (!text) return "guess-missing";
  if (lengthOf(text) > LIMITS.guessLength) return "guess-too-long";
  const guess = {
    seatId,
    text,
    right: isRightGuess(text, match.entry.word, match.settings.language),
    round: match.round,
  };
  return enter({ ...match, guess }, { phase: "reveal", moment: "guess" });
}

export function forfeitGuess(match: Match, seatId: string): Match {
  const guess = { seatId, text: "", right: false, round: match.round };
  return enter({ ...match, guess }, { phase: "reveal", moment: "verdict" });
}

/** True where a wrong guess ended the match. */
export function canAcceptGuess(match: Match): boolean {
  const guess = guessThisRound(match);
  if (!guess || match.stage.phase !== "result" || WINNER_BY_ENDING[match.stage.ending] !== "table") return false;
  return !playerIn(match, guess.seatId)?.left;
}

export function acceptGuess(match: Match): Outcome<Match> {
  if (!match.guess || !canAcceptGuess(match)) return "no-guess-to-accept";
  return finish({ ...match, guess: { ...match.guess, right: true } }, "right-guess");
}
