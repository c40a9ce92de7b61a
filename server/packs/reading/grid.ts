import { LIMITS } from "../../../common/protocol/limits.ts";
import type { PackProblem } from "../../../common/protocol/pack-problems.ts";
import type { Column } from "../../words/columns.ts";

/** A line or a sheet's row that holds something. Its cells are trimmed, and otherwise as found. */
export interface Row {
  line: number;
  cells: string[];
  /** It had a number or a bullet in front. */
  listed?: boolean;
  /** It seems to use another separator than the rest. */
  unclear?: boolean;
}

/** What every format comes down to. */
export interface Grid {
  /** Null for a column that is not read. */
  columns: (Column | null)[];
  rows: Row[];
  /** The file names its columns, so it is meant as a pack and its words get the benefit of the doubt. */
  named: boolean;
  warnings: PackProblem[];
}

/** How far down a header is looked for. */
export const HEADER_WITHIN_ROWS = 30;
/** Past this many, no title or header can bring the rest under the limit. */
export const MOST_ROWS = LIMITS.packEntries + HEADER_WITHIN_ROWS;
export const MOST_COLUMNS = 100;
/** Stands for a value that cannot be a word, such as a date. */
export const NO_WORD = "#VALUE!";

export function isProblem(result: object): result is PackProblem {
  return "kind" in result;
}

export function filled({ cells }: Row): string[] {
  return cells.filter(Boolean);
}

export function countOf<Item>(items: Item[], test: (item: Item) => unknown): number {
  return items.filter(test).length;
}

export function holdsForMost<Item>(items: Item[], test: (item: Item) => unknown): boolean {
  return countOf(items, test) * 2 > items.length;
}
