import { LIMITS } from "../../common/protocol/limits.ts";
import type { PackPreview } from "../../common/protocol/pack-choices.ts";
import { cutTo } from "../words/text.ts";
import { entriesOf, tidy } from "./reading/entries.ts";
import { isProblem, type Grid } from "./reading/grid.ts";

/** Enough to tell the columns by. The host plays too. */
const ROWS_SHOWN = 3;

export function previewOf(grid: Grid): PackPreview {
  const { columns, heading, separator, sheet, sheets, encoding } = grid;
  const shown = (cells: string[]): string[] => columns.map((_, at) => cutTo(tidy(cells[at]), LIMITS.questionLength));
  const rows = grid.rows.slice(0, ROWS_SHOWN).map((row) => {
    const [entry] = entriesOf(row, grid);
    return { cells: shown(row.cells), asks: entry && !isProblem(entry) ? entry.word.asks?.kind : undefined };
  });
  const [names, more] = [grid.names && shown(grid.names), grid.rows.length - rows.length];
  return { columns, heading, separator, sheet, sheets, encoding, names, rows, more };
}
