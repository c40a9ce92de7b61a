import Papa from "papaparse";
import { COLUMNS, type Column } from "../../common/protocol/pack-choices.ts";
import { guarded } from "./formula-guard.ts";
import type { Steps } from "../slices.ts";
import { asksText } from "../words/questions.ts";
import type { Entry } from "../words/word.ts";

/** Without it, Excel takes UTF-8 for the computer's own code page. */
const BYTE_ORDER_MARK = "\ufeff";

function cellsOf({ word, twin, category }: Entry): Record<Column, string> {
  return {
    word: word.text,
    twin: twin?.text ?? "",
    category,
    word_also: word.also.join("|"),
    twin_also: twin?.also.join("|") ?? "",
    word_clues: word.clues?.join("|") ?? "",
    twin_clues: twin?.clues?.join("|") ?? "",
    word_meaning: word.meaning ?? "",
    twin_meaning: twin?.meaning ?? "",
    asks: asksText(word),
  };
}

export type Separator = "," | ";";

/** Excel expects semicolons wherever numbers are written with a decimal comma, and otherwise shows one column. */
export function separatorFor(languageTag: string): Separator {
  try {
    return (0.5).toLocaleString(languageTag).includes(",") ? ";" : ",";
  } catch {
    return ",";
  }
}

/** A CSV file for Excel, which `readPack` reads back as the same entries. */
export function* writingPack(entries: Entry[], separator: Separator = ","): Steps<string> {
  const rows: Record<Column, string>[] = [];
  for (const entry of entries) {
    rows.push(cellsOf(entry));
    yield;
  }
  // Two columns at the least, so that the header settles the separator.
  const columns = COLUMNS.filter((name) => name === "word" || name === "category" || rows.some((row) => row[name]));
  const lines = [columns.join(separator)];
  for (const row of rows) {
    // In quotation marks, a word cannot pass for a list's number, a bullet or a comment.
    lines.push(Papa.unparse([columns.map((name) => guarded(row[name]))], { quotes: true, delimiter: separator }));
    yield;
  }
  return `${BYTE_ORDER_MARK}${lines.join("\r\n")}\r\n`;
}
