import { unguarded } from "../formula-guard.ts";
import { MOST_COLUMNS, MOST_ROWS, type Row, type Table } from "./grid.ts";

const QUOTED = String.raw`=?"([^"]*(?:""[^"]*)*)"|[“„«]([^“”„«»\n]*)[”“»]|'([^'\n]+)'|\x60([^\x60\n]+)\x60`;

/**
 * Splits text into rows at a separator, given as a pattern. Unlike a CSV library it takes spaces round a quoted cell,
 * curly quotation marks and separators such as " – ", which typed lists are full of.
 */
export function split(text: string, separator: string): Pick<Table, "rows" | "problem"> {
  const cells = RegExp(
    String.raw`(?:[ \u00a0]{0,80}(?:${QUOTED})[ \t\u00a0]{0,80}?|([^\n]*?))(?:\n|${separator})`,
    "guy",
  );
  const rows: Row[] = [];
  let [line, openQuote] = [1, 0];
  let row: Row = { line, cells: [] };
  for (const [whole, doubled, curly, single, ticked, bare = ""] of `${text}\n`.matchAll(cells)) {
    const cell = doubled?.replaceAll('""', '"') ?? curly ?? single ?? ticked ?? bare;
    if (row.cells.length < MOST_COLUMNS) row.cells.push(unguarded(cell.trim()));
    if (/^\s*"[^"]*$/.test(bare)) openQuote ||= line;
    line += whole.split("\n").length - 1;
    if (!whole.endsWith("\n")) continue;
    if (row.cells.some(Boolean) && rows.push(row) > MOST_ROWS) break;
    row = { line, cells: [] };
  }
  return { rows, problem: openQuote ? { kind: "open-quote", line: openQuote } : undefined };
}
