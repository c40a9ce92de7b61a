import { LIMITS } from "../../../common/protocol/limits.ts";
import type { ActionRefusal } from "../../../common/protocol/refusals.ts";
import { holdsWord } from "../../words/compare.ts";
import { cleanText, lengthOf } from "../../words/text.ts";
import { playerIn, waitAt, withEvent, type Clue, type Match } from "../match.ts";
import { done, type At, type Next, type Phase, type PhaseView } from "./phase.ts";

function nextTurn(match: Match, fromIndex: number): Next {
  const speaker = match.players.slice(fromIndex).find((player) => player.inPlay);
  if (speaker) return waitAt(match, { phase: "clues", speakerId: speaker.id });
  return match.lap < match.settings.laps ? nextTurn({ ...match, lap: match.lap + 1 }, 0) : done(match);
}

function turnOf({ stage, round, lap }: At<"clues">): Pick<Clue, "seatId" | "round" | "lap"> {
  return { seatId: stage.speakerId, round, lap };
}

function endTurn(match: Match, clue: Clue): Next {
  const place = match.players.findIndex((player) => player.id === clue.seatId);
  return nextTurn({ ...match, clues: [...match.clues, clue] }, place + 1);
}

function pass(match: At<"clues">, kind: "passed" | "ended-turn"): Next {
  return endTurn(withEvent(match, { kind, seatId: match.stage.speakerId }), { kind: "pass", ...turnOf(match) });
}

function giveClue(match: At<"clues">, typed: string): Next | ActionRefusal {
  const text = cleanText(typed);
  if (!text)
    return match.settings.clues === "typed" ? "clue-missing" : endTurn(match, { kind: "spoken", ...turnOf(match) });
  if (lengthOf(text) > LIMITS.clueLength) return "clue-too-long";
  // Only a word that they have seen: refusing any other would tell them what it is.
  const { card, sealed } = playerIn(match, match.stage.speakerId) ?? {};
  if (!sealed && card?.kind === "word" && holdsWord(text, card.word, match.settings.language)) return "own-word";
  return endTurn(match, { kind: "text", text, ...turnOf(match) });
}

/** Each player in play gives a clue in turn, for one lap or two. */
export const clues: Phase<At<"clues">> = {
  open: (match) => nextTurn(match, 0),
  awaits: ({ stage }) => [stage.speakerId],
  moves: {
    clue: {
      whyNot: ({ stage }, seatId) => (stage.speakerId === seatId ? null : "not-your-turn"),
      play: (match, _, { text = "" }) => giveClue(match, text),
    },
    skip: { play: (match) => pass(match, "ended-turn") },
  },
  waitMs: ({ settings }) => settings.turnSeconds * 1000,
  timeUp: (match) => pass(match, "passed"),
  onLeave: (match, { seatId }) => (match.stage.speakerId === seatId ? pass(match, "passed") : match),
  view: ({ stage }): PhaseView => ({ phase: "clues", speakerId: stage.speakerId }),
};
