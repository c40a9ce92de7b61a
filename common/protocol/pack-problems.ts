/** Why a whole file is no pack. Only the last three name a line, and "bad-json" may lack one. */
type PackRefusalKind =
  | "too-large"
  | "too-slow"
  | "too-many-entries"
  | "no-words"
  | "not-text"
  | "not-a-list"
  | "bad-workbook"
  | "bad-json"
  | "open-quote"
  | "unclear-columns";

/** What was odd in a pack that was read. All but "other-sheets" name a line. */
type PackWarningKind = "duplicate" | "no-twin" | "not-a-word" | "unclear-row" | "title" | "other-sheets" | "more";

export type PackProblemKind = PackRefusalKind | PackWarningKind;

/** It never holds a word from the file: the host reads it, and plays too. */
export interface PackProblem {
  kind: PackProblemKind;
  /** A line of the text, or a row of the sheet, counted from 1. */
  line?: number;
  /** Where a duplicate first appears. It equals `line` when a word is its own twin. */
  otherLine?: number;
}

/** What the server understood of an uploaded pack. `entries` is sent only when asked for. */
export interface PackReport {
  pairs: number;
  singles: number;
  warnings: PackProblem[];
  entries?: { word: string; twin: string }[];
}
