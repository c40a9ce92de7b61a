import { LIMITS } from "../../protocol/limits.ts";
import { COLUMNS, isSeparatorName, LONGEST_SEPARATOR } from "../../protocol/pack-choices.ts";
import type { PackProblem, PackProblemKind } from "../../protocol/pack-problems.ts";
import { packNames } from "./pack-names.ts";

const BAD_CHOICES = {
  columns: `Each column must be one of: ${[...COLUMNS, "ignore"].join(", ")}.`,
  heading: "The heading must be true or false.",
  separator: `The separator must be a name such as tab, or 1 to ${LONGEST_SEPARATOR} characters.`,
  sheet: "There is no such sheet. Give its number, counted from 1.",
  encoding: "This encoding is not known. Give a name such as utf-8 or windows-1252.",
};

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
    `It is unclear which columns hold the words on line ${line}. Choose the separator and a column of words, or start with a heading such as: word, twin, category.`,
  duplicate: ({ line, otherLine }) =>
    line === otherLine
      ? `Line ${line} was left out: its word and twin are the same. Change one of them.`
      : `Line ${line} was left out: it repeats line ${otherLine}. Change or remove one of them.`,
  "no-twin": ({ line }) => `Line ${line} has only one word, so it serves only Impostor. Add its twin.`,
  "not-a-word": ({ line }) =>
    `Line ${line} was left out: its word or twin is missing, is not a word, or is over ${LIMITS.guessLength} characters. Correct or remove it.`,
  "unclear-row": ({ line }) =>
    `Line ${line} was left out: its columns don’t match the other lines. Use the same separator, and put quotation marks round a word that holds it.`,
  title: ({ line }) =>
    `Line ${line} was taken for a title and left out. If it is not one, write it like the other lines.`,
  "other-sheets": () =>
    "Only one sheet of this workbook was read. Choose another sheet, or move all the words onto one.",
  more: ({ line }) => `There are more problems from line ${line} on. Fix those above, then check again.`,
  "bad-choice": ({ choice = "columns" }) => BAD_CHOICES[choice],
  section: ({ line }) =>
    `Line ${line} was taken for the category of the lines under it. If it is a word, add its twin.`,
  "lone-question": ({ line }) =>
    `Line ${line} was left out: a question needs a twin, which is a second question with similar answers. Add one beside it.`,
  "long-question": ({ line }) =>
    `Line ${line} was left out: a question can have at most ${LIMITS.questionLength} characters. Shorten it.`,
  "mixed-questions": ({ line }) =>
    `Line ${line} was left out: one question asks for a player and the other for a number. Reword one, or add “player” or “number” as a third column.`,
  "open-question": ({ line }) =>
    `Line ${line} was left out: a question on it seems to ask for neither a number nor a player, and those are the only answers. Start it with “How many” or “Who”, or add “number” or “player” as a third column.`,
  "unsure-question": ({ line }) =>
    `Line ${line} will be answered with a number, but may not ask for one. Start its questions with “How many” or “Who”, or add “number” or “player” as a third column.`,
  "bad-answer": ({ line }) =>
    `Line ${line} was left out: its kind of answer is not known. Write “player”, “number” or a range such as 0-12.`,
  "assumed-heading": ({ line }) =>
    `Line ${line} was taken for a heading and left out. If it holds words, choose no heading.`,
  "assumed-no-heading": ({ line }) =>
    `Line ${line} was read as words, but may be a heading. If it is, choose a heading.`,
  "assumed-columns": ({ columns = [] }) =>
    `The columns were taken for: ${columns.map((use) => packNames.columns[use]).join(", ")}. If that is wrong, choose what each holds.`,
  "assumed-separator": ({ separator = "" }) =>
    `The separator was taken to be: ${isSeparatorName(separator) ? packNames.separators[separator] : separator}. If the lines split elsewhere, choose another.`,
  "assumed-run": () =>
    "The entries were not one on each line, so where each ends was guessed. If that is wrong, put one on each line.",
  "assumed-encoding": ({ encoding }) =>
    `The encoding was taken to be ${encoding}. If the letters look wrong, choose another.`,
};
