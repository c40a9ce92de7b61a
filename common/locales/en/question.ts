import { lit } from "../emphasis.ts";

/** Odd Question, on both pages. */
export const question = {
  /** The language to look for, among a question’s translations. */
  language: "en",
  card: { lead: "Your question is", advice: "Someone has a different one. It may be you." },
  yours: `Your ${lit("question")}`,
  oneDiffers: "Someone has a different one.",
  allButOne: "Everyone has the same question, except one of you.",
  yourNumber: "Your answer, a whole number",
  keypad: "Keypad",
  erase: "Delete a digit",
  pickSomeone: "Pick someone",
  send: "That’s my answer",
  sendName: (name: string) => `My answer: ${name}`,
  isIn: `Answer ${lit("sent")}`,
  youAnswered: (answer: string) => `You answered ${answer}.`,
  change: "Change my answer",
  answered: "Answered",
  soFar: (count: number, total: number) => `${count} of ${total} answered`,
  lateWarning: (names: string) => `No answer yet from ${names}. That will show as a blank.`,
  /** Between a name and their answer, for a screen reader. */
  says: "answered",
  blank: "No answer",
  butWhat: "But what was the question?",
  real: `The ${lit("real")} question`,
  askedElse: "One of you was asked something else.",
  explain: "Explain yourselves.",
  /** At the result, beside a name. */
  held: { word: "Real question", twin: "Odd question" },
  /** What the how-to-play’s actors hold up. Neither question is in a pack. */
  example: { word: "Legs on a cat?", twin: "Days in May?", clues: ["4", "4", "31"] },
};
