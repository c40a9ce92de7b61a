import { waitAt, withEvent, type Match } from "../match.ts";
import { done, type At, type Next, type Phase, type PhaseView } from "./phase.ts";

const ANSWERS_MS = 2500;
const QUESTION_MS = 3500;

export function isQuestionShown({ events }: Match): boolean {
  return events.some(({ kind }) => kind === "question");
}

export function withQuestionShown(match: Match): Match {
  return isQuestionShown(match) ? match : withEvent(match, { kind: "question" });
}

function nextMoment(match: At<"placards">): Next {
  return isQuestionShown(match) ? done(match) : waitAt(withQuestionShown(match), match.stage);
}

/** The answers are shown together, and then the table's question. */
export const placards: Phase<At<"placards">> = {
  moves: { skip: { play: (match) => nextMoment(withEvent(match, { kind: "skipped-reveal" })) } },
  waitMs: (match) => (isQuestionShown(match) ? QUESTION_MS : ANSWERS_MS),
  timeUp: nextMoment,
  wrapUp: withQuestionShown,
  view: (): PhaseView => ({ phase: "placards" }),
};
