import { LIMITS } from "../../../common/protocol/limits.ts";
import type { PackProblem } from "../../../common/protocol/pack-problems.ts";
import { UNNAMED_COLUMNS, type Column } from "../../words/columns.ts";
import { headerOf, isHeaderWithoutWord, meaningOf, type Header } from "./headers.ts";
import { isOtherData, isOtherDocument } from "./junk.ts";
import { countOf, filled, HEADER_WITHIN_ROWS, holdsForMost, type Row, type Grid } from "./grid.ts";
import { countTitleRows, titleWarnings } from "./titles.ts";

const MOST_ROWS_ABOVE_A_LONE_NAME = 2;
const hasPair = (row: Row): boolean => filled(row).length > 1;

function findHeader(rows: Row[]): (Header & { index: number }) | undefined {
  const headers = rows.slice(0, HEADER_WITHIN_ROWS).flatMap((row, index) => {
    const header = headerOf(row.cells);
    return header ? [{ ...header, index, row }] : [];
  });
  // Sorting a sheet moves its header down among the words.
  const isOnTop = (index: number): boolean => countOf(rows.slice(0, index), hasPair) < rows.length - index;
  const certain = headers.find(({ certain, index }) => certain && isOnTop(index));
  const namesTheRest = ({ certain, index, row }: (typeof headers)[number]): boolean =>
    !certain &&
    !row.listed &&
    index <= MOST_ROWS_ABOVE_A_LONE_NAME &&
    index * 2 < rows.length &&
    !rows.slice(0, index).some(hasPair) &&
    !holdsForMost(rows.slice(index + 1), (below) => filled(below).length > filled(row).length);
  return certain ?? headers.find(namesTheRest);
}

function namedTable(
  rows: Row[],
  { columns, index, certain, ambiguous }: Header & { index: number },
): Grid | PackProblem {
  const { line, cells: names = [] } = rows[index] ?? {};
  // With no twin named, a column beside the word that we do not know may well be it.
  const second = names[columns.indexOf("word") + 1];
  const hasUnknownSecond = !columns.includes("twin") && second && !meaningOf(second);
  if (ambiguous || hasUnknownSecond) return { kind: "unclear-columns", line };
  const isRepeat = ({ cells }: Row): boolean => names.every((name, at) => name === (cells[at] ?? ""));
  const couldBeEntry = (row: Row): boolean =>
    certain
      ? hasPair(row) && row.cells.length === names.length && !filled(row).some((cell) => /\d|:$/.test(cell))
      : !filled(row)[0]?.includes(" ");
  return {
    columns,
    rows: rows.slice(index + 1).filter((row) => !isRepeat(row)),
    named: true,
    warnings: titleWarnings(rows.slice(0, index).filter(couldBeEntry)),
  };
}

/** Words differ from row to row, and categories do not. */
function findCategory(columns: string[][]): number {
  const kinds = columns.map((cells) => new Set(cells.filter(Boolean)).size);
  const most = Math.max(...kinds);
  const repeats = (cells: string[], at: number): boolean =>
    most >= 3 && holdsForMost(cells, Boolean) && (kinds[at] ?? 0) * 2 <= Math.min(most, countOf(cells, Boolean));
  return columns.findLastIndex(repeats);
}

function guessColumns(rows: Row[]): (Column | null)[] | null {
  const width = rows.map(({ cells }) => cells.length).toSorted((a, b) => a - b)[Math.floor(rows.length / 2)] ?? 1;
  const all = Array.from({ length: width }, (_, at) => rows.map(({ cells }) => cells[at] ?? ""));
  const isMargin = (cells: string[]): boolean =>
    !cells.some(Boolean) || (rows.length > 1 && cells.every((cell) => /^\d{1,5}[.)]?$/.test(cell)));
  const margin = Math.max(
    0,
    all.findIndex((cells) => !isMargin(cells)),
  );
  const used = all.slice(margin, all.findLastIndex((cells) => cells.some(Boolean)) + 1);

  const category = findCategory(used.slice(0, 3));
  const extras = used
    .slice(3)
    .filter((cells) => holdsForMost(cells, Boolean) && !cells.some((cell) => cell.includes("|")));
  if (used.length > UNNAMED_COLUMNS.length || extras.length > 0) return null;
  const names: Column[] = UNNAMED_COLUMNS.filter((name) => name !== "category");
  names.splice(category < 0 ? 2 : category, 0, "category");
  return [...Array<null>(margin).fill(null), ...names.slice(0, used.length)];
}

function unnamedGrid(all: Row[]): Grid | PackProblem {
  const titles = all.slice(0, countTitleRows(all));
  const rows = all.slice(titles.length).filter((row) => !headerOf(row.cells.slice(0, 3))?.certain);
  if (rows.length === 0) return { kind: "no-words" };
  const columns = guessColumns(rows);
  const isRead = (at: number): boolean => (columns ? columns[at] === "word" || columns[at] === "twin" : at < 3);
  const words = rows.map(({ cells }) => cells.filter((_, at) => isRead(at)));
  if (isOtherDocument(rows) || isOtherData(words)) return { kind: "not-a-list" };
  // Lines of "word: beach" and "twin: pool".
  if (rows.length > 2 && holdsForMost(rows, (row) => hasPair(row) && meaningOf(filled(row)[0] ?? "")))
    return { kind: "not-a-list" };
  if (!columns || isHeaderWithoutWord(rows[0]?.cells ?? [])) return { kind: "unclear-columns", line: rows[0]?.line };
  return { columns, rows, named: false, warnings: titleWarnings(titles) };
}

/** Tells the title, the header and the entries apart, and what each column holds. */
export function gridOf(rows: Row[]): Grid | PackProblem {
  const header = findHeader(rows);
  const grid = header ? namedTable(rows, header) : unnamedGrid(rows);
  return "rows" in grid && grid.rows.length > LIMITS.packEntries ? { kind: "too-many-entries" } : grid;
}
