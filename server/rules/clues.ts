import { LIMITS } from "../../common/protocol/limits.ts";
import type { Outcome } from "../../common/protocol/refusals.ts";
import { holdsWord } from "../words/compare.ts";
import { cleanText, lengthOf } from "../words/text.ts";
import { enter, playerIn, wordOf, type Match } from "./match.ts";
import { openVote } from "./vote.ts";

function nextTurn(match: Match, fromIndex: number): Match {
  const speaker = match.players.slice(fromIndex).find((player) => player.inPlay);
  if (speaker) return enter(match, { phase: "clues", speakerId: speaker.id });
  return match.lap < match.settings.laps ? nextTurn({ ...match, lap: match.lap + 1 }, 0) : openVote(match);
}

function endTurn(match: Match, seatId: string, text: string, passed: boolean): Match {
  const clues = [...match.clues, { seatId, round: match.round, lap: match.lap, text, passed }];
  return nextTurn({ ...match, clues }, match.players.findIndex((player) => player.id === seatId) + 1);
}

export function beginRound(match: Match): Match {
  return nextTurn({ ...match, round: match.round + 1, lap: 1 }, 0);
}

export function passTurn(match: Match, speakerId: string): Match {
  return endTurn(match, speakerId, "", true);
}

export function giveClue(match: Match, seatId: string, typed: string): Outcome<Match> {
  if (match.stage.phase !== "clues") return "wrong-phase";
  const speaker = playerIn(match, seatId);
  if (!speaker || match.stage.speakerId !== seatId) return "not-your-turn";
  const text = cleanText(typed);
  if (!text && match.settings.clues === "typed") return "clue-missing";
  if (lengthOf(text) > LIMITS.clueLength) return "clue-too-long";
  // Only their own word: refusing any other would tell them what it is.
  const ownWord = wordOf(match, speaker);
  if (ownWord && holdsWord(text, ownWord, match.settings.language)) return "own-word";
  return endTurn(match, seatId, text, false);
}

export function goStraightToVote(match: Match): Outcome<Match> {
  return match.stage.phase === "clues" ? openVote(match) : "wrong-phase";
}
