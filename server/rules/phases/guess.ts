import { LIMITS } from "../../../common/protocol/limits.ts";
import { cleanText, lengthOf } from "../../words/text.ts";
import { isRightInAnyLanguage } from "../../words/translated.ts";
import { playerIn, withEvent } from "../match.ts";
import { done, type At, type Next, type Phase, type PhaseView } from "./phase.ts";
import { countedVote } from "./reveal.ts";

function guessed(match: At<"guess">, text: string): Next {
  const right = text !== "" && isRightInAnyLanguage(text, match.entry.word, match.settings.language);
  return done({ ...match, guess: { seatId: match.stage.seatId, text, right, judged: false, round: match.round } });
}

function forfeitIfGone(match: At<"guess">): Next {
  return playerIn(match, match.stage.seatId)?.left ? guessed(match, "") : match;
}

/** A player who was put out has one try at the table's word. */
export const guess: Phase<At<"guess">> = {
  open: forfeitIfGone,
  awaits: ({ stage }) => [stage.seatId],
  moves: {
    guess: {
      whyNot: ({ stage }, seatId) => (stage.seatId === seatId ? null : "not-your-guess"),
      play(match, _, fields) {
        const text = cleanText(fields.text);
        if (!text) return "guess-missing";
        return lengthOf(text) > LIMITS.guessLength ? "guess-too-long" : guessed(match, text);
      },
    },
    skip: { play: (match) => guessed(withEvent(match, { kind: "skipped-guess", seatId: match.stage.seatId }), "") },
  },
  followsVote: true,
  onLeave: forfeitIfGone,
  view(match): PhaseView {
    const { seatId } = match.stage;
    return { phase: "guess", ...countedVote(match), candidates: [], accusedId: seatId, guesserId: seatId };
  },
};
