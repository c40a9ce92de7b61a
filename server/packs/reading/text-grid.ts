import type { PackProblem } from "../../../common/protocol/pack-problems.ts";
import { isOtherDocument } from "./junk.ts";
import { gridOf } from "./layout.ts";
import { withoutListMarks } from "./list-marks.ts";
import {
  commonestSeparator,
  declaredSeparator,
  headerLine,
  headerSeparator,
  NO_SEPARATOR,
  SEPARATORS,
  SPACE,
  splitsInTwo,
  type Separator,
} from "./separators.ts";
import { countOf, filled, holdsForMost, isProblem, MOST_ROWS, type Row, type Grid } from "./grid.ts";

const SAMPLE = { lines: 300, lineLength: 1000 };
const SURE_SEPARATORS = SEPARATORS.filter(({ inWords }) => !inWords);

function sampleOf(lines: string[]): string {
  const start = lines.filter(Boolean).slice(0, SAMPLE.lines);
  return start.map((line) => line.slice(0, SAMPLE.lineLength)).join("\n");
}

/** A row of one cell that another separator would have split. A word in quotation marks is beyond doubt. */
function usesOtherSeparator(row: Row, line: string): boolean {
  const [only = "", second] = filled(row);
  if (second || /^\W{0,3}["“„«]/.test(line)) return false;
  return SURE_SEPARATORS.some((other) => splitsInTwo(other, only.slice(0, SAMPLE.lineLength)));
}

/** "Fruit: apple, pear" and "Paris, France / Rome, Italy" can each be split in two ways. */
function hasRival({ decisive }: Separator, rows: Row[]): boolean {
  const sample = rows.slice(0, SAMPLE.lines).map((row) => filled(row).slice(0, 2));
  const everyRow = (test: (cell: string) => boolean): boolean => sample.every((cells) => cells.some(test));
  if (decisive || sample.length < 2) return false;
  return (
    everyRow((cell) => cell.includes(": ")) ||
    SURE_SEPARATORS.some((other) => everyRow((cell) => splitsInTwo(other, cell.slice(0, SAMPLE.lineLength))))
  );
}

/** Reads CSV, TSV or a typed list. */
export function textGrid(text: string): Grid | PackProblem {
  const rawLines = text.split("\n");
  // A quoted cell may run over a few lines, so the exact count comes later.
  if (countOf(rawLines, (line) => /[^\s,;]/.test(line)) > MOST_ROWS * 5) return { kind: "too-many-entries" };
  const declared = declaredSeparator(rawLines[0] ?? "");
  const { lines, listed } = withoutListMarks(declared ? rawLines.with(0, "") : rawLines);
  const sample = sampleOf(lines);
  const separator = headerSeparator(sample) ?? declared ?? commonestSeparator(sample) ?? NO_SEPARATOR;

  const { rows, openQuote } = separator.split(lines.join("\n"));
  if (rows.length > MOST_ROWS) return { kind: "too-many-entries" };
  for (const row of rows) {
    row.listed = listed.has(row.line);
    row.unclear = usesOtherSeparator(row, lines[row.line - 1] ?? "");
  }
  const grid = gridOf(rows);
  const named = !isProblem(grid) && grid.named;
  if (!named && rows.length > 0 && isOtherDocument(rows)) return { kind: "not-a-list" };
  if (openQuote) return { kind: "open-quote", line: openQuote };
  if (isProblem(grid)) return grid;

  const spacedHeader = separator === NO_SEPARATOR && headerLine(SPACE, sample) === 1;
  const mixed = holdsForMost(grid.rows, (row) => row.unclear);
  if (mixed || (!named && (spacedHeader || hasRival(separator, grid.rows))))
    return { kind: "unclear-columns", line: (mixed ? grid.rows.find((row) => row.unclear) : rows[0])?.line };
  return grid;
}
