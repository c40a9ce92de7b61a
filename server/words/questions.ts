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

/** "1 to 10", "0-5" or "out of 20", in any of the languages. */
const SCALE = /\b[01] (?:(?:to|a|al|bis|and|et|y|und) )?\d|\b(?:out of|sur|sobre) (?:5|10|20|100)\b/;

function kindOf(question: string): AnswerKind | "words" | "unknown" {
  if (PLACES.map((place) => place.exec(question)).find(Boolean)?.[1]) return "player";
  const plain = question
    .toLowerCase()
    .replaceAll("ß", "ss")
    .normalize("NFD")
    .replace(/\p{M}/gu, "")
    .replace(/[^\p{L}\d]+/gu, " ")
    .trim();
  const shows = (sign: "number" | "words"): boolean =>
    RULES.some(({ questionSigns }) => questionSigns[sign].test(plain));
  if (SCALE.test(plain) || shows("number")) return "number";
  return shows("words") ? "words" : "unknown";
}

/** A number can be asked for in more ways than can be listed, so a pair with no sign of its kind is kept, with a warning. */
export const isTakenForNumber = ({ word, twin }: Entry, said: string): boolean =>
  !said && [word, twin].some((side) => side?.asks && kindOf(side.text) === "unknown");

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
  const kinds = said ? [] : [kindOf(word.text), kindOf(twin.text)];
  const forPlayer = kinds.includes("player");
  if (kinds.includes("words") || (forPlayer && kinds.includes("unknown"))) return "open-question";
  if (forPlayer && kinds.includes("number")) return "mixed-questions";
  const both: Word["asks"] = said ? asksIn(said) : { kind: forPlayer ? "player" : "number" };
  return both ? { ...entry, word: { ...word, asks: both }, twin: { ...twin, asks: both } } : "bad-answer";
}
