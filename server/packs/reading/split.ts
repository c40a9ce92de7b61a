import { unguarded } from "../formula-guard.ts";
import { MOST_COLUMNS, MOST_ROWS, type Row } from "./grid.ts";

export interface Split {
  rows: Row[];
  /** The first line with a quotation mark that is never closed. */
  openQuote?: number;
}

const QUOTED = String.raw`=?"([^"]*(?:""[^"]*)*)"|[“„«]([^“”„«»\n]*)[”“»]|'([^'\n]+)'`;

/**
 * Splits text into rows at a separator, given as a pattern. Unlike a CSV library it takes spaces round a quoted cell,
 * curly quotation marks and separators such as " – ", which typed lists are full of.
 */
export function splitter(separator: string): (text: string) => Split {
  const quotedCell = new RegExp(
    String.raw`[ \u00a0]{0,80}(?:${QUOTED})(?:[ \u00a0]{0,80}?(${separator})|[ \t\u00a0]*(\n|$))`,
    "yu",
  );
  const cellEnd = new RegExp(String.raw`\n|${separator}|$`, "gu");

  return (text) => {
    const split: Split = { rows: [] };
    let [at, line] = [0, 1];
    let row: Row = { line, cells: [] };
    while (at <= text.length && split.rows.length <= MOST_ROWS) {
      if (row.cells.length === 0 && text[at] === "\n") {
        at++;
        row.line = ++line;
        continue;
      }
      quotedCell.lastIndex = cellEnd.lastIndex = at;
      const quoted = quotedCell.exec(text);
      const found = quoted ?? cellEnd.exec(text);
      if (!found) break;
      const end = quoted ? (quoted[4] ?? quoted[5]) : found[0];
      const cell = quoted
        ? (quoted[1]?.replaceAll('""', '"') ?? quoted[2] ?? quoted[3] ?? "")
        : text.slice(at, found.index);
      if (quoted) line += cell.split("\n").length - 1;
      else if (/^\s*"[^"]*$/.test(cell)) split.openQuote ??= line;
      if (row.cells.length < MOST_COLUMNS) row.cells.push(unguarded(cell.trim()));
      at = found.index + found[0].length;
      if (end && end !== "\n") continue;
      if (row.cells.some(Boolean)) split.rows.push(row);
      if (!end) break;
      row = { line: ++line, cells: [] };
    }
    return split;
  };
}
