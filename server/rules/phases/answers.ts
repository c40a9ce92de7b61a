import type { ActionFields } from "../../../common/protocol/actions.ts";
import { LIMITS } from "../../../common/protocol/limits.ts";
import type { Outcome } from "../../../common/protocol/refusals.ts";
import type { Secret, SeatView } from "../../../common/protocol/view.ts";
import { idsInPlay, withEvent, type Match } from "../match.ts";
import type { Clue } from "../stages.ts";
import { turnOf } from "../typed-clue.ts";
import { done, type At, type Next, type Phase, type PhaseView } from "./phase.ts";
import { withQuestionShown } from "./placards.ts";

function asksForPlayer({ entry }: Match): boolean {
  return entry.word.asks?.kind === "player";
}

function answerFrom(match: Match, by: string, { number, seatId = "" }: ActionFields["answer"]): Outcome<Clue> {
  const given = { kind: "answer", ...turnOf(match, by) } as const;
  if (asksForPlayer(match)) return idsInPlay(match).includes(seatId) ? { ...given, answer: seatId } : "player-needed";
  const fits = number !== undefined && Number.isInteger(number) && number >= 0 && number <= LIMITS.largestAnswer;
  return fits ? { ...given, answer: number } : "number-needed";
}

function answerOf({ stage }: At<"answers">, seatId: string): Clue | undefined {
  return stage.given.find((clue) => clue.seatId === seatId);
}

function others({ stage }: At<"answers">, seatId: string): Clue[] {
  return stage.given.filter((clue) => clue.seatId !== seatId);
}

function unanswered(match: At<"answers">): string[] {
  return idsInPlay(match).filter((id) => !answerOf(match, id));
}

function withPlacardsUp(match: At<"answers">): Match {
  const clues = idsInPlay(match).map((id): Clue => answerOf(match, id) ?? { kind: "pass", ...turnOf(match, id) });
  return withEvent({ ...match, clues }, { kind: "placards" });
}

function closeIfComplete(match: At<"answers">): Next {
  return unanswered(match).length === 0 ? done(withPlacardsUp(match)) : match;
}

/** Everyone answers their question in secret, and can change their answer until the last is in. */
export const answers: Phase<At<"answers">> = {
  awaits: unanswered,
  moves: {
    answer: {
      whyNot: (match, seatId) => (idsInPlay(match).includes(seatId) ? null : "not-in-play"),
      play(match, { seatId }, fields) {
        const answer = answerFrom(match, seatId, fields);
        if (typeof answer === "string") return answer;
        const given = [...others(match, seatId), answer];
        return closeIfComplete({ ...match, stage: { phase: "answers", given } });
      },
    },
    skip: { play: (match) => done(withPlacardsUp(withEvent(match, { kind: "ended-answers" }))) },
  },
  waitMs: ({ settings }) => settings.turnSeconds * 1000,
  handsOver: true,
  timeUp: (match) => done(withPlacardsUp(match)),
  wrapUp: (match) => withQuestionShown(withPlacardsUp(match)),
  isBeforeFirstClue: () => true,
  // Their seat may go to anyone who gives its name.
  onLeave: (match, { seatId }) =>
    closeIfComplete({ ...match, stage: { phase: "answers", given: others(match, seatId) } }),
  view: (): PhaseView => ({ phase: "answers" }),
  seatView: (match, seatId): Partial<SeatView> => ({ ready: answerOf(match, seatId) !== undefined }),
  secret(match, seatId): Partial<Secret> {
    const given = answerOf(match, seatId);
    return {
      answer: given?.kind === "answer" ? String(given.answer) : "",
      targets: asksForPlayer(match) && idsInPlay(match).includes(seatId) ? idsInPlay(match) : [],
    };
  },
};
