import { LIMITS } from "../../../common/protocol/limits.ts";
import type { PackProblem } from "../../../common/protocol/pack-problems.ts";
import type { Language } from "../../../common/protocol/vocabulary.ts";
import { spellingKeysOf } from "../../words/compare.ts";
import type { Column } from "../../words/columns.ts";
import type { Entry, Word } from "../../words/word.ts";
import { cleanText, cutTo, lengthOf } from "../../words/text.ts";
import { isOtherWriting, isWord } from "./junk.ts";
import { isProblem, NO_WORD, type Row, type Grid } from "./grid.ts";

export interface Reading {
  entries: Entry[];
  warnings: PackProblem[];
}

const MOST_WARNINGS = 100;
const MOST_IN_A_LIST = 30;
const CATEGORY_LENGTH = 60;
const MEANING_LENGTH = 120;
/** Normalising a long run of accents takes quadratic time, and no word is near this long. */
const LONGEST_CELL = 400;

const tidy = (cell: string): string => cleanText(cell.slice(0, LONGEST_CELL));

function listIn(cell: string): string[] {
  return cell ? cell.split("|", MOST_IN_A_LIST).map(tidy).filter(Boolean) : [];
}

function meaningIn(cell: string): string {
  const meaning = cell === NO_WORD ? "" : tidy(cell);
  return lengthOf(meaning) > MEANING_LENGTH ? `${cutTo(meaning, MEANING_LENGTH - 1).trimEnd()}…` : meaning;
}

function entryOf({ line, cells, unclear }: Row, { columns, named }: Grid): Entry | PackProblem {
  if (unclear || cells.slice(columns.length).some(Boolean)) return { kind: "unclear-row", line };
  const cell = (name: Column): string => cells[columns.indexOf(name)] ?? "";
  const wordOn = (side: "word" | "twin"): Word => {
    const clues = listIn(cell(`${side}_clues`)).filter((clue) => lengthOf(clue) <= LIMITS.clueLength);
    const text = cell(side).length > LONGEST_CELL ? NO_WORD : tidy(cell(side));
    const [also, meaning] = [listIn(cell(`${side}_also`)).filter(isWord), meaningIn(cell(`${side}_meaning`))];
    return { text, also, ...(clues.length > 0 && { clues }), ...(meaning && { meaning }) };
  };
  const words = [wordOn("word"), wordOn("twin")].filter(({ text }) => text);
  const isJunk = ({ text }: Word): boolean => !isWord(text) || (!named && (isOtherWriting(text) || text.endsWith(":")));
  const [word, twin = null] = words;
  if (!word || words.some(isJunk)) return { kind: "not-a-word", line };
  const category = cutTo(tidy(cell("category")), CATEGORY_LENGTH).trimEnd();
  return { word, twin, category: category === NO_WORD ? "" : category };
}

function capped(warnings: PackProblem[]): PackProblem[] {
  const firstHidden = warnings[MOST_WARNINGS];
  return firstHidden ? [...warnings.slice(0, MOST_WARNINGS), { kind: "more", line: firstHidden.line }] : warnings;
}

/** Keeps each row that is a word or a pair and repeats no earlier word, and reports the rest. */
export function readEntries(grid: Grid, language: Language): Reading | PackProblem {
  const entries: Entry[] = [];
  const warnings = [...grid.warnings];
  const lineByKey = new Map<string, number>();
  for (const row of grid.rows) {
    const { line } = row;
    const entry = entryOf(row, grid);
    if (isProblem(entry)) {
      warnings.push(entry);
      continue;
    }
    const keys = spellingKeysOf(entry, language);
    const otherLine = keys[0] === keys[1] ? line : keys.map((key) => lineByKey.get(key)).find(Boolean);
    if (otherLine) {
      warnings.push({ kind: "duplicate", line, otherLine });
      continue;
    }
    if (!entry.twin && grid.columns.includes("twin")) warnings.push({ kind: "no-twin", line });
    for (const key of keys) lineByKey.set(key, line);
    entries.push(entry);
  }
  // With no pair at all it is a list of single words, whatever its header says, and those serve every game.
  const hasPairs = entries.some(({ twin }) => twin);
  if (entries.length > 0)
    return { entries, warnings: capped(warnings.filter(({ kind }) => hasPairs || kind !== "no-twin")) };
  return warnings.find(({ kind }) => kind !== "title" && kind !== "other-sheets") ?? { kind: "no-words" };
}
