import readExcelFile from "read-excel-file/universal";
import { LIMITS } from "../../../common/protocol/limits.ts";
import type { PackChoices } from "../../../common/protocol/pack-choices.ts";
import type { PackProblem } from "../../../common/protocol/pack-problems.ts";
import { unguarded } from "../formula-guard.ts";
import { shownSheets } from "./archive.ts";
import { gridOf } from "./columns.ts";
import { isAlone, isProblem, MOST_COLUMNS, MOST_ROWS, NO_WORD, type Row, type Grid } from "./grid.ts";
import { refusalOf } from "./reading.ts";
import { splitColumn } from "./text.ts";

/** Cells can share one long text, so a small workbook can hold a great deal. */
const MOST_CHARACTERS = LIMITS.packBytes * 2;

type Sheet = { sheet: string; data: unknown[][] };

async function sheetsOf(bytes: Uint8Array): Promise<Sheet[] | PackProblem> {
  try {
    const sheets = shownSheets(bytes);
    if (isProblem(sheets)) return sheets;
    // The library's types leave out `sheets`.
    const options = { trim: false, sheets };
    return await readExcelFile(new Uint8Array(bytes).buffer, options);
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

function rowsOf({ data }: Sheet): Row[] {
  return data.flatMap((values, index) => {
    const cells = values.slice(0, MOST_COLUMNS).map(textOf);
    return cells.some(Boolean) ? [{ line: index + 1, cells }] : [];
  });
}

function sheetGrid(rows: Row[], choices: PackChoices): Grid | PackProblem {
  if (rows.length > MOST_ROWS) return { kind: "too-many-entries" };
  const table = rows.every(isAlone) ? splitColumn(rows, choices.separator) : { rows, warnings: [] };
  return isProblem(table) ? table : gridOf(table, choices);
}

/** Reads the chosen sheet, or the first that has a heading, or the first that holds a list. */
export async function workbookGrid(bytes: Uint8Array, choices: PackChoices): Promise<Grid | PackProblem> {
  const all = await sheetsOf(bytes);
  if (isProblem(all)) return all;
  const texts = all.flatMap(({ data }) => data.flat()).filter((value) => typeof value === "string");
  if (texts.reduce((sum, { length }) => sum + length, 0) > MOST_CHARACTERS) return { kind: "too-large" };
  const sheets = all.map((sheet) => ({ name: sheet.sheet, rows: rowsOf(sheet) })).filter(({ rows }) => rows.length > 0);
  const grids = sheets.map(({ rows }) => sheetGrid(rows, choices));
  const worth = grids.map((grid) => (isProblem(grid) ? 3 : refusalOf(grid) ? 0 : 1 + Number(grid.named)));
  const sheet = choices.sheet ?? worth.indexOf(Math.max(...worth)) + 1;
  const grid = grids[sheet - 1] ?? (choices.sheet ? { kind: "bad-choice", choice: "sheet" } : { kind: "no-words" });
  if (isProblem(grid) || sheets.length === 1) return grid;
  const others: PackProblem[] = choices.sheet ? [] : [{ kind: "other-sheets" }];
  return { ...grid, sheet, sheets: sheets.map(({ name }) => name), warnings: [...others, ...grid.warnings] };
}
