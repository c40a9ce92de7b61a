import { text } from "../locales/text.ts";
import { LIMITS } from "../protocol/limits.ts";
import { awaited, nameOf } from "../protocol/read-view.ts";
import type { PartyView } from "../protocol/view.ts";
import { publicWordsFor } from "./reader.ts";

// What both pages say of questions and their answers.

/** One of the two questions in this screen's language, or "" until it is public. */
export function ownQuestion(view: PartyView, which: "word" | "twin"): string {
  const secret = publicWordsFor(view);
  if (!secret)
    return view.audience.questions.find(({ language }) => language === text.question.language)?.[which] ?? "";
  return which === "word" ? secret.tableQuestion : secret.oddQuestion;
}

export function tableQuestion(view: PartyView): string {
  return view.question && (ownQuestion(view, "word") || view.question);
}

export function answeredSoFar(view: PartyView): string {
  return text.question.soFar(view.order.length - awaited(view).length, view.order.length);
}

/** A sentence for each placard. */
export function answersAloud(view: PartyView): string[] {
  const { says, blank } = text.question;
  return view.clues.map(({ seatId, text: answer }) =>
    answer ? `${nameOf(view, seatId)} ${says} ${answer}` : `${nameOf(view, seatId)}: ${blank}`,
  );
}

const DIGIT = /\p{Nd}/u;

/** Unicode keeps each script's digits in a run from 0 to 9. */
function valueOf(digit: string): string {
  const code = digit.codePointAt(0) ?? 0;
  let before = 0;
  while (DIGIT.test(String.fromCodePoint(code - before - 1))) before += 1;
  return String(before % 10);
}

/** The answer in what was typed, in any script's digits and with any mark for thousands. Nothing is rounded or guessed. */
export function numberIn(typed: string): number | undefined {
  const digits = Array.from(typed.trim(), (letter) => (DIGIT.test(letter) ? valueOf(letter) : letter))
    .join("")
    .replace(/^([1-9])[\s,.'’٬](\d{3})$/, "$1$2");
  return /^\d+$/.test(digits) && Number(digits) <= LIMITS.largestAnswer ? Number(digits) : undefined;
}
