import type { AnswerKind } from "./vocabulary.ts";

/** The columns of a pack, in the order that they have with no heading. */
export const COLUMNS = [
  "word",
  "twin",
  "category",
  "word_also",
  "twin_also",
  "word_clues",
  "twin_clues",
  "word_meaning",
  "twin_meaning",
  "asks",
] as const;
export type Column = (typeof COLUMNS)[number];
export type ColumnUse = Column | "ignore";

export const SEPARATOR_NAMES = [
  "comma",
  "semicolon",
  "tab",
  "bar",
  "slash",
  "dash",
  "hyphen",
  "colon",
  "equals",
  "arrow",
  "vs",
  "symbol",
  "question-mark",
  "spaces",
  "space",
  "none",
] as const;
export type SeparatorName = (typeof SEPARATOR_NAMES)[number];
export const isSeparatorName = (text: string): text is SeparatorName => SEPARATOR_NAMES.some((name) => name === text);
export const LONGEST_SEPARATOR = 10;

/** How a list is to be read. The reader guesses whatever is not chosen. */
export interface PackChoices {
  columns?: ColumnUse[];
  /** Whether the first row names the columns. */
  heading?: boolean;
  /** One of `SEPARATOR_NAMES`, or the very characters. */
  separator?: string;
  /** Counted from 1, among the sheets that show and are not empty. */
  sheet?: number;
  encoding?: string;
}

/** The top of a list as it was read, with each choice that its format has, whether made or guessed. */
export interface PackPreview extends PackChoices {
  columns: ColumnUse[];
  /** The heading, or the keys of JSON. */
  names?: string[];
  rows: { cells: string[]; asks?: AnswerKind }[];
  /** How many rows follow these. */
  more: number;
  sheets?: string[];
}
