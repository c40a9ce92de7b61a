import { LIMITS } from "../../../common/protocol/limits.ts";
import type { ColumnUse, PackPreview } from "../../../common/protocol/pack-choices.ts";
import type { PackProblem } from "../../../common/protocol/pack-problems.ts";

/** A line or a sheet's row that holds something. Its cells are trimmed, and otherwise as found. */
export interface Row {
  line: number;
  cells: string[];
  /** What it is listed under. */
  section?: string;
  /** It had a number or a bullet in front. */
  listed?: boolean;
  /** Its separator or its number of cells is not that of the rest. */
  unclear?: boolean;
}

/** What every format comes down to. */
export interface Table extends Omit<PackPreview, "columns" | "rows" | "more"> {
  rows: Row[];
  warnings: PackProblem[];
  /** The format leaves open what its columns are. */
  doubtful?: boolean;
  /** Each line opens with what it lists: "Fruit: apple, pear, plum". */
  labelled?: boolean;
  /** Why it is no pack as it stands. Another choice may cure that, so the rows are still shown. */
  problem?: PackProblem;
}

/** A table's rows of words, and what each column holds. */
export interface Grid extends Table {
  columns: ColumnUse[];
  /** The file or the host names the columns, so it is meant as a pack and its words get the benefit of the doubt. */
  named: boolean;
  /** Most of its words are questions. */
  asks: boolean;
}

export const HEADING_WITHIN_ROWS = 30;
/** Past this many, no title or heading can bring the rest under the limit. */
export const MOST_ROWS = LIMITS.packEntries + HEADING_WITHIN_ROWS;
export const MOST_COLUMNS = 100;
/** Stands for a value that cannot be a word, such as a date. */
export const NO_WORD = "#VALUE!";

export const isProblem = (result: object): result is PackProblem => "kind" in result;
export const refused = (problem: PackProblem): Table => ({ rows: [], warnings: [], problem });
export const filled = ({ cells }: Row): string[] => cells.filter(Boolean);
export const isAlone = (row: Row): boolean => filled(row).length === 1;
export const holdsForMost = <Item>(items: Item[], test: (item: Item) => unknown): boolean =>
  items.filter(test).length * 2 > items.length;
