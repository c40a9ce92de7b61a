import readExcelFile from "read-excel-file/universal";
import { LIMITS } from "../../../common/protocol/limits.ts";
import type { PackProblem } from "../../../common/protocol/pack-problems.ts";
import { unguarded } from "../formula-guard.ts";
import { shownSheets } from "./archive.ts";
import { gridOf } from "./layout.ts";
import { filled, isProblem, MOST_COLUMNS, MOST_ROWS, NO_WORD, type Row, type Grid } from "./grid.ts";
import { textGrid } from "./text-grid.ts";

/** Cells can share one long text, so a small workbook can hold a great deal. */
const MOST_CHARACTERS = LIMITS.packBytes * 2;

type Sheet = unknown[][];

async function sheetsOf(bytes: Uint8Array): Promise<Sheet[] | PackProblem> {
  try {
    const sheets = shownSheets(bytes);
    if (isProblem(sheets)) return sheets;
    // The library's types leave out `sheets`.
    const options = { trim: false, sheets };
    return (await readExcelFile(new Uint8Array(bytes).buffer, options)).map(({ data }) => data);
  } catch {
    return { kind: "bad-workbook" };
  }
}

function textOf(value: unknown): string {
  if (typeof value === "string") return unguarded(value.trim());
  if (typeof value === "number" || typeof value === "boolean") return String(value);
  // What was typed before Excel made a date of it is lost.
  return value instanceof Object ? NO_WORD : "";
}

function rowsOf(sheet: Sheet): Row[] {
  return sheet.flatMap((values, index) => {
    const cells = values.slice(0, MOST_COLUMNS).map(textOf);
    return cells.some(Boolean) ? [{ line: index + 1, cells }] : [];
  });
}

function sheetGrid(rows: Row[]): Grid | PackProblem {
  if (rows.length > MOST_ROWS) return { kind: "too-many-entries" };
  if (rows.some((row) => filled(row).length > 1)) return gridOf(rows);
  // A list that was pasted into one column still has its separators and numbers.
  const lines = rows.map((row, index) => {
    const gap = "\n".repeat(row.line - (rows[index - 1]?.line ?? 1));
    return (
      gap +
      filled(row)
        .join("")
        .replace(/[\r\n]/g, " ")
    );
  });
  return textGrid(lines.join(""));
}

function charactersIn(sheets: Sheet[]): number {
  return sheets.flat(2).reduce<number>((sum, value) => sum + (typeof value === "string" ? value.length : 0), 0);
}

/** Reads the first sheet that has a header, or else the first that holds a list. */
export async function workbookGrid(bytes: Uint8Array): Promise<Grid | PackProblem> {
  const sheets = await sheetsOf(bytes);
  if (isProblem(sheets)) return sheets;
  if (charactersIn(sheets) > MOST_CHARACTERS) return { kind: "too-large" };
  const results = sheets
    .map(rowsOf)
    .filter((rows) => rows.length > 0)
    .map(sheetGrid);
  const tooMany = results.find((result) => isProblem(result) && result.kind === "too-many-entries");
  const tables = results.flatMap((result) => (isProblem(result) ? [] : [result]));
  const grid = tooMany ?? tables.find(({ named }) => named) ?? tables[0] ?? results[0] ?? { kind: "no-words" };
  if (isProblem(grid) || results.length === 1) return grid;
  return { ...grid, warnings: [{ kind: "other-sheets" }, ...grid.warnings] };
}
