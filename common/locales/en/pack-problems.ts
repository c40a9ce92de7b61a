import { LIMITS } from "../../protocol/limits.ts";
import type { PackProblem, PackProblemKind } from "../../protocol/pack-problems.ts";

/** Every problem with a pack file, as a sentence that names the cause and the fix. */
export const packProblems: Record<PackProblemKind, (problem: PackProblem) => string> = {
  "too-large": () =>
    `This is too large: a pack can be at most ${LIMITS.packBytes / 1_000_000} MB, and a workbook can’t unpack to far more. Split it, or save only the words as CSV.`,
  "too-slow": () =>
    `This took over ${LIMITS.packReadSeconds} seconds to read. Split it, or save only the words as CSV.`,
  "too-many-entries": () =>
    `This has too many entries: a pack can have at most ${LIMITS.packEntries.toLocaleString("en")}. Split it into smaller packs.`,
  "no-words": () => "There are no words in this. Put one pair on each line, with a comma between its two words.",
  "not-text": () =>
    "This is not text that can be read: it may be a PDF, a picture or a document, or have a damaged encoding. Paste the words, or save them as CSV (UTF-8).",
  "not-a-list": () =>
    "This looks like sentences, a web page, code or numbers, not a list of words. Put one word or pair on each line.",
  "bad-workbook": () =>
    "This workbook can’t be opened: it is an old .xls, another format, locked or damaged. Save it as .xlsx or CSV.",
  "bad-json": ({ line }) =>
    `This JSON ${line ? `breaks at line ${line}` : "is broken, or holds no list of words"}. Make it one list of words or pairs, with every bracket and quotation mark closed.`,
  "open-quote": ({ line }) => `Line ${line} has a quotation mark that is not closed. Close it or remove it.`,
  "unclear-columns": ({ line }) =>
    `It is unclear which columns hold the words on line ${line}. Use one separator throughout, and start with a header such as: word, twin, category.`,
  duplicate: ({ line, otherLine }) =>
    line === otherLine
      ? `Line ${line} was left out: its word and twin are the same. Change one of them.`
      : `Line ${line} was left out: it repeats a word of line ${otherLine}. Change or remove one of them.`,
  "no-twin": ({ line }) => `Line ${line} has only one word, so it serves only Impostor. Add its twin.`,
  "not-a-word": ({ line }) =>
    `Line ${line} was left out: its word or twin is missing, is not a word, or is over ${LIMITS.guessLength} characters. Correct or remove it.`,
  "unclear-row": ({ line }) =>
    `Line ${line} was left out: its columns don’t match the other lines. Use the same separator, and put quotation marks round a word that holds it.`,
  title: ({ line }) =>
    `Line ${line} was taken for a title and left out. If it is not one, write it like the other lines.`,
  "other-sheets": () => "Only one sheet of this workbook was read. Move the words of the others onto it.",
  more: ({ line }) => `There are more problems from line ${line} on. Fix those above, then check again.`,
};
