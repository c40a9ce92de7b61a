import { LIMITS } from "../../../common/protocol/limits.ts";
import type { PackProblem } from "../../../common/protocol/pack-problems.ts";
import type { Language } from "../../../common/protocol/vocabulary.ts";
import { spellingKeysOf } from "../../words/compare.ts";
import type { Entry } from "../../words/word.ts";
import { entriesOf, tidy } from "./entries.ts";
import { holdsForMost, isProblem, type Grid } from "./grid.ts";
import { likelyUseOf, useOf } from "./headers.ts";
import { isOtherDocument } from "./junk.ts";
import { isQuestion } from "../../words/questions.ts";

export type Reading = { entries: Entry[]; warnings: PackProblem[] };

const MOST_WARNINGS = 100;

export function refusalOf({ columns, rows, names, named, separator, problem }: Grid): PackProblem | undefined {
  if (rows.length > LIMITS.packEntries) return { kind: "too-many-entries" };
  if (rows.length === 0) return problem ?? { kind: "no-words" };
  // Beside single words, a column that is passed over and has no name that we know shows a table of something else.
  const next = columns.includes("twin") ? -1 : columns.indexOf("word") + 1;
  const isTelling = (at: number): boolean =>
    /^(?:word|twin)$/.test(columns[at] ?? "") || (at === next && columns[at] === "ignore" && !names?.some(likelyUseOf));
  const words = rows.map(({ cells }) => cells.filter((cell, at) => isTelling(at) && !isQuestion(cell)).map(tidy));
  // Lines of "word: beach" and "twin: pool".
  const isOfFields = separator === "colon" && rows[2] && holdsForMost(rows, ({ cells }) => useOf(cells[0] ?? ""));
  if (isOfFields || (!named && isOtherDocument(words))) return { kind: "not-a-list" };
  if (columns.includes("word")) return problem;
  return named || names?.some(useOf) ? { kind: "unclear-columns", line: rows[0]?.line } : { kind: "not-a-list" };
}

/** Keeps each entry that repeats no earlier one, and reports the rest. A word may be in several pairs. */
export function readingOf(grid: Grid, language: Language): Reading | PackProblem {
  const refusal = refusalOf(grid);
  if (refusal) return refusal;
  const lineByKey = new Map<string, number>();
  const { entries, warnings }: Reading = { entries: [], warnings: [] };
  for (const row of grid.rows) {
    const { line } = row;
    for (const entry of entriesOf(row, grid)) {
      const keys = isProblem(entry) ? [] : spellingKeysOf(entry, language).toSorted();
      const otherLine = keys[0] === keys[1] ? line : lineByKey.get(keys.join("\n"));
      if (isProblem(entry)) warnings.push(entry);
      else if (otherLine) warnings.push({ kind: "duplicate", line, otherLine });
      else {
        if (!entry.twin) warnings.push({ kind: "no-twin", line });
        for (const key of [...keys, keys.join("\n")]) lineByKey.set(key, line);
        if (entries.push(entry) > LIMITS.packEntries) return { kind: "too-many-entries" };
      }
    }
  }
  const isGarbled = grid.warnings.some(({ kind }) => kind === "assumed-encoding");
  if (entries.length === 0) return isGarbled ? { kind: "not-text" } : (warnings[0] ?? { kind: "no-words" });
  // With no pair at all it is a list of single words, whatever its heading says, and those serve every game.
  const hasPairs = entries.some(({ twin }) => twin);
  const all = [...grid.warnings, ...warnings.filter(({ kind }) => hasPairs || kind !== "no-twin")];
  const hidden = all[MOST_WARNINGS];
  return { entries, warnings: hidden ? [...all.slice(0, MOST_WARNINGS), { kind: "more", line: hidden.line }] : all };
}
