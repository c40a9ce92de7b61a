import { LIMITS } from "../../common/protocol/limits.ts";
import type { PackProblemKind } from "../../common/protocol/pack-problems.ts";
import { ANSWER_KINDS, type AnswerKind } from "../../common/protocol/vocabulary.ts";
import { spellingKey } from "./compare.ts";
import { LANGUAGE_RULES } from "./languages.ts";
import { lengthOf } from "./text.ts";
import type { Entry, Word } from "./word.ts";

const RULES = Object.values(LANGUAGE_RULES);
const wordsFor = (kind: AnswerKind): string[] => RULES.flatMap(({ questionWords }) => questionWords[kind]);
const ASKING = String.raw`(?:(${wordsFor("player").join("|")})|${wordsFor("number").join("|")})(?!\p{L})`;
// "Who snores" is a question with no mark, and "rate card" is not.
const OPENS = new RegExp(String.raw`^¿?(?:${ASKING}(?:\S* \S+){2}|(?:${wordsFor("player").join("|")}) \S)`, "iu");
// In "Of those who came, how many left?" the question word is the one that opens a clause.
const PLACES = [String.raw`(?:^|[,:¿]) ?(?:\S{1,5} )??`, String.raw`(?<!\p{L})`].map(
  (place) => new RegExp(place + ASKING, "iu"),
);

/** A pattern for the capitalised word with which a question starts. */
export const QUESTION_START = ANSWER_KINDS.flatMap(wordsFor)
  .map((word) => `${word.replace(/^./, (initial) => initial.toUpperCase())} `)
  .join("|");

/** A pattern for the same word, with or without its capital. */
export const ANY_QUESTION_START = `${QUESTION_START}|${ANSWER_KINDS.flatMap(wordsFor).join(" |")} `;

export const isQuestion = (text: string): boolean => /\s.{0,200}\?$|.？$/.test(text.slice(-200)) || OPENS.test(text);

function kindOf(question: string): AnswerKind {
  return PLACES.map((place) => place.exec(question)).find(Boolean)?.[1] ? "player" : "number";
}

/** What a cell such as "player", "Zahl" or "0-12" says of the answers. */
export function asksIn(cell: string): Word["asks"] {
  const [, low = NaN, high = NaN] = /^(\d+) ?(?:[-–—]|\.\.|to|à|a|bis) ?(\d+)$/.exec(cell)?.map(Number) ?? [];
  if (low < high && high <= LIMITS.largestAnswer) return { kind: "number", range: [low, high] };
  const isCell = (name: string): boolean => spellingKey(name) === spellingKey(cell.slice(0, LIMITS.guessLength));
  const kind = ANSWER_KINDS.find((kind) => RULES.some(({ answerNames }) => answerNames[kind].some(isCell)));
  return kind && { kind };
}

/** The opposite of `asksIn`. */
export const asksText = ({ asks }: Word): string => asks?.range?.join("-") ?? asks?.kind ?? "";

/**
 * The entry as a pair of questions, or why it cannot be one, or null if it is of words. `said` is what its row says of
 * the answers. Among questions, a sentence is one too, whatever it ends in.
 */
export function asQuestions(entry: Entry, said: string, amongQuestions: boolean): Entry | PackProblemKind | null {
  const { word, twin } = entry;
  const asks = ({ text }: Word): boolean => isQuestion(text) || (amongQuestions && text.split(" ").length > 3);
  const count = [word, twin].filter((side) => side && asks(side)).length;
  if (!said && count < (amongQuestions ? 1 : 2)) return null;
  if (!twin || (!said && count < 2)) return "lone-question";
  if (Math.max(lengthOf(word.text), lengthOf(twin.text)) > LIMITS.questionLength) return "long-question";
  if (!said && kindOf(word.text) !== kindOf(twin.text)) return "mixed-questions";
  const both = said ? asksIn(said) : { kind: kindOf(word.text) };
  return both ? { ...entry, word: { ...word, asks: both }, twin: { ...twin, asks: both } } : "bad-answer";
}
