import { LIMITS } from "../../common/protocol/limits.ts";
import type { ActionRefusal } from "../../common/protocol/refusals.ts";
import { cleanText, lengthOf } from "../words/text.ts";
import { holdsOwnWord } from "../words/translated.ts";
import { playerIn, type Match } from "./match.ts";
import type { Mover } from "./phases/phase.ts";
import type { Clue } from "./stages.ts";

export function turnOf({ round, lap }: Match, seatId: string): Pick<Clue, "seatId" | "round" | "lap"> {
  return { seatId, round, lap };
}

/** What a player has typed, as their clue for this lap. Where clues are spoken they need type nothing. */
export function clueFrom(match: Match, { seatId, language }: Mover, typed: string): Clue | ActionRefusal {
  const text = cleanText(typed);
  if (!text) return match.settings.clues === "typed" ? "clue-missing" : { kind: "spoken", ...turnOf(match, seatId) };
  if (lengthOf(text) > LIMITS.clueLength) return "clue-too-long";
  // Only a word that they have seen: refusing any other would tell them what it is.
  const { card, sealed } = playerIn(match, seatId) ?? {};
  if (!sealed && card?.kind === "word" && holdsOwnWord(text, card.word, match.settings.language, language))
    return "own-word";
  return { kind: "text", text, ...turnOf(match, seatId) };
}
