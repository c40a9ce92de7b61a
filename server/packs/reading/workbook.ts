import { LIMITS } from "../../../common/protocol/limits.ts";
import type { PackChoices } from "../../../common/protocol/pack-choices.ts";
import type { PackProblem } from "../../../common/protocol/pack-problems.ts";
import { unguarded } from "../formula-guard.ts";
import { shownSheets } from "./archive.ts";
import { gridOf } from "./columns.ts";
import { isAlone, isProblem, MOST_COLUMNS, NO_WORD, type Grid } from "./grid.ts";
import { refusalOf } from "./reading.ts";
import { splitColumn } from "./text.ts";

/** Cells can share one long text, so a small workbook can hold a great deal. */
const MOST_CHARACTERS = LIMITS.packBytes * 2;

function textOf(value: unknown): string {
  if (typeof value === "string") return unguarded(value.trim());
  // What was typed before Excel made a date of it is lost.
  if (value instanceof Object) return NO_WORD;
  return typeof value === "number" || typeof value === "boolean" ? String(value) : "";
}

function sheetGrid(data: unknown[][], choices: PackChoices): Grid {
  const all = data.map((values, at) => ({ line: at + 1, cells: values.slice(0, MOST_COLUMNS).map(textOf) }));
  const rows = all.filter(({ cells }) => cells.some(Boolean));
  return gridOf(rows.every(isAlone) ? splitColumn(rows, choices.separator) : { rows, warnings: [] }, choices);
}

/** Reads the chosen sheet, or the first that has a heading, or the first that holds a list. */
export async function workbookGrid(bytes: Uint8Array, choices: PackChoices): Promise<Grid | PackProblem> {
  const all = await shownSheets(bytes).catch((): PackProblem => ({ kind: "bad-workbook" }));
  if (isProblem(all)) return all;
  const texts = all.flatMap(({ data }) => data.flat()).filter((value) => typeof value === "string");
  if (texts.reduce((sum, { length }) => sum + length, 0) > MOST_CHARACTERS) return { kind: "too-large" };
  const sheets = all.filter(({ data }) => data.some((values) => values.some(textOf)));
  const grids = sheets.map(({ data }) => sheetGrid(data, choices));
  const isTooLong = (grid: Grid): boolean => refusalOf(grid)?.kind === "too-many-entries";
  const worth = grids.map((grid) => (isTooLong(grid) ? 3 : refusalOf(grid) ? 0 : 1 + Number(grid.named)));
  const sheet = choices.sheet ?? worth.indexOf(Math.max(...worth)) + 1;
  const grid = grids[sheet - 1];
  if (!grid) return choices.sheet ? { kind: "bad-choice", choice: "sheet" } : { kind: "no-words" };
  if (sheets.length > 1 && !choices.sheet) grid.warnings.unshift({ kind: "other-sheets" });
  return sheets.length > 1 ? { ...grid, sheet, sheets: sheets.map((each) => each.sheet) } : grid;
}
