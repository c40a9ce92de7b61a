import type { ColumnUse, PackChoices, PackPreview } from "./pack-choices.ts";
import type { AnswerKind } from "./vocabulary.ts";

/** Why a whole file is no pack. Only the last three name a line, and "bad-json" may lack one. */
type PackRefusalKind =
  | "too-large"
  | "too-slow"
  | "too-many-entries"
  | "no-words"
  | "not-text"
  | "not-a-list"
  | "bad-workbook"
  | "bad-choice"
  | "bad-json"
  | "open-quote"
  | "unclear-columns";

/** What was odd in a pack that was read. All but "other-sheets" name a line. */
type PackWarningKind =
  | "duplicate"
  | "no-twin"
  | "not-a-word"
  | "unclear-row"
  | "title"
  | "section"
  | "other-sheets"
  | "lone-question"
  | "long-question"
  | "mixed-questions"
  | "open-question"
  | "unsure-question"
  | "bad-answer"
  | "more";

/** What the reader guessed where there was a doubt. It is a warning too, until that choice is made. */
type PackAssumptionKind =
  | "assumed-columns"
  | "assumed-heading"
  | "assumed-no-heading"
  | "assumed-separator"
  | "assumed-run"
  | "assumed-encoding";

export type PackProblemKind = PackRefusalKind | PackWarningKind | PackAssumptionKind;

/** It never holds a word from the file: the host reads it, and plays too. */
export interface PackProblem {
  kind: PackProblemKind;
  /** A line of the text, or a row of the sheet, counted from 1. */
  line?: number;
  /** Where a duplicate first appears. It equals `line` when a word is its own twin. */
  otherLine?: number;
  /** What was assumed. */
  columns?: ColumnUse[];
  separator?: string;
  encoding?: string;
  /** Which choice cannot be followed. */
  choice?: keyof PackChoices;
}

export const isAssumption = ({ kind }: PackProblem): boolean => kind.startsWith("assumed-");

/** What the server understood of an uploaded pack. `entries` and `preview` hold words, and are sent only when asked for. */
export interface PackReport {
  pairs: number;
  singles: number;
  /** How many of the pairs are questions, if any are. */
  questions?: Record<AnswerKind, number>;
  warnings: PackProblem[];
  entries?: { word: string; twin: string }[];
  preview?: PackPreview;
}
