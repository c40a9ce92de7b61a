import type { PackProblem } from "../../../common/protocol/pack-problems.ts";
import { LANGUAGE_RULES } from "../../words/languages.ts";
import { meaningOf } from "./headers.ts";
import { filled, holdsForMost, type Row } from "./grid.ts";

const MOST_TITLE_ROWS = 3;
const ALL_RULES = Object.values(LANGUAGE_RULES);
const TITLE_WORDS = ALL_RULES.flatMap(({ titleWords }) => titleWords.map((word) => ` ${word.toLowerCase()} `));
const NAMES_FOR_WORD = ALL_RULES.map(({ headers }) => headers.word[0]?.toLowerCase());

const isAlone = (row: Row): boolean => filled(row).length === 1;
const endsInColon = (row: Row): boolean => /[:：]$/.test(filled(row).at(-1) ?? "");

/** "Party words", or a header such as "word, lookalike" of which we know only the first name. */
function speaksOfWords(row: Row): boolean {
  const first = (filled(row)[0] ?? "").toLowerCase();
  const spaced = ` ${first.split(/\P{L}+/u).join(" ")} `;
  return NAMES_FOR_WORD.includes(first) || TITLE_WORDS.some((word) => spaced.includes(word));
}

/** The number of rows above the only empty line of a list, if they are few. */
function rowsSetApart(rows: Row[]): number {
  const gaps = rows.flatMap((row, index) => (row.line > (rows[index - 1]?.line ?? row.line) + 1 ? [index] : []));
  const [gap = 0] = gaps;
  return gaps.length === 1 && gap <= 2 && rows.length > gap * 2 + 1 ? gap : 0;
}

/** How many rows at the top of a list without a header are its title. */
export function countTitleRows(rows: Row[]): number {
  const ofPairs = holdsForMost(rows.slice(1), (row) => !isAlone(row));
  const ofBullets = holdsForMost(rows.slice(1), (row) => row.listed);
  const apart = rowsSetApart(rows);
  const isTitle = (row: Row, index: number): boolean => {
    if (row.listed) return false;
    if (ofBullets || endsInColon(row) || (index === 0 && speaksOfWords(row))) return true;
    return isAlone(row) && (ofPairs || index < apart);
  };
  const count = rows.slice(0, MOST_TITLE_ROWS + 1).findIndex((row, index) => !isTitle(row, index));
  return Math.max(0, count);
}

/** Says which rows were dropped as a title, unless they could be nothing else. */
export function titleWarnings(rows: Row[]): PackProblem[] {
  const isPlainly = (row: Row): boolean =>
    endsInColon(row) || (isAlone(row) && meaningOf(filled(row)[0] ?? "") === "word");
  return rows.filter((row) => !isPlainly(row)).map(({ line }) => ({ kind: "title", line }));
}
