import { isQuestion } from "../../words/questions.ts";
import { filled, holdsForMost, isAlone, MOST_ROWS, refused, type Row, type Table } from "./grid.ts";
import { isSureHeading } from "./headers.ts";
import { withoutListMarks } from "./list-marks.ts";
import { holdsSeparator, separatorOf } from "./separators.ts";
import { split } from "./split.ts";

/** Excel's "sep=;", and Anki's "#separator:tab" or "#tags column:3". */
const SETTING = /^\s*"?(sep)=(.)"?[,;\s]*$|^#(separator|html|tags|columns|deck|notetype|if matches|\w+ column):(.*)/i;
const BETWEEN_ENTRIES = [/\s\d+[.、)](?!\d)/, /[;；]+/, /\|+/, /(?<=\)),? ?(?=\()/, /[,，、]|。$/, /\t/, /[^\S\t]+/];
const LABEL = /(?:^|[,;|/，\s]{1,3})(\p{L}+(?: (?:[Ww]ord|[12AB]))?)(?:: |：)/gu;
/** "Pets: cat / dog", but not "Alien: Covenant / Tron: Legacy". */
const ONE_LABEL = /^[\p{L}\p{N} &']{1,40}(?:: |：)[^:：]+$/u;
const PERHAPS_A_PAIR = /^\S+ \S+$| (?:and|or|et|ou|y|o|und|oder|x|to) |" \S+ "|.[-&和与一・]./;
const ONE_TITLE = /^\p{Lu}[\p{L} ]{0,20} \p{Ll}+ \p{Lu}\p{L}+$/u;

/** Lines such as "a, b, c, d" or "a-b; c-d; e-f" hold several entries, which are numbered by their place. */
function runOf(lines: string[], chosen?: string): Table | undefined {
  for (const between of lines.length > 100 || chosen === "none" ? [] : BETWEEN_ENTRIES) {
    const pieces = withoutListMarks(lines.flatMap((line) => line.split(between, MOST_ROWS + 1))).lines.filter(Boolean);
    const { name, source } = separatorOf(pieces, chosen);
    const { rows } = split(pieces.join("\n"), source);
    // "Rome, Italy; Oslo, Norway" is one pair, if more lines are like it.
    const arePlain = between === BETWEEN_ENTRIES[0] || /^(?:slash|dash)$/.test(name);
    const fewest = Math.max(lines.length, arePlain ? 0 : (lines.length - 1) * 3);
    const isTitle = (row: Row): boolean => row.line === 1 && isAlone(row) && pieces[0] === lines[0];
    const arePairs = rows.length > fewest && rows.every((row) => filled(row).length === 2 || isTitle(row));
    const asks = /[?？]/.test(lines.join()) || lines.every(isQuestion);
    // "ice cream / hot dog" is one entry, and so is "Lord of the Rings".
    const isOne = ONE_TITLE.test(lines.join()) || holdsSeparator(lines.join().split(between, 100).join(" "));
    const areWords = lines.length === 1 && !asks && rows.length > 3 && rows.every(isAlone);
    if (arePairs || (areWords && !isOne)) return { rows, separator: name, warnings: [{ kind: "assumed-run" }] };
  }
  return undefined;
}

/** Reads CSV, TSV, a flashcard export or a typed list. */
export function textTable(text: string, chosen?: string): Table {
  const rawLines = text.split("\n");
  // A quoted cell may run over a few lines, so the exact count comes later.
  if (rawLines.filter((line) => /[^\s,;]/.test(line))[MOST_ROWS * 5]) return refused({ kind: "too-many-entries" });
  const settings = rawLines.slice(0, 10).map((line) => SETTING.exec(line)?.slice(1).filter(Boolean) ?? []);
  const declared = settings.find(([name = ""]) => /^sep/i.test(name))?.[1]?.toLowerCase();
  const unread = settings.flatMap(([name, value]) => (name?.endsWith(" column") ? [Number(value) - 1] : []));
  const { lines, listed } = withoutListMarks(rawLines.map((line, at) => (settings[at]?.[0] ? "" : line)));
  // "Civilian: kettle, Spy: teapot"
  for (const [at, line] of lines.slice(0, MOST_ROWS).entries())
    if (isSureHeading([...line.slice(0, 300).matchAll(LABEL)].map(([, name = ""]) => name)))
      lines[at] = line.replace(LABEL, "\t");
  const written = lines.filter(Boolean);
  const { name, trust, source } = separatorOf(written, chosen ?? declared?.replace("pipe", "bar"));
  const labelled = name === "comma" && holdsForMost(written, (line) => /^[^,，、]{1,40}(?:: |：)/.test(line));
  const opensAll = /^(?:slash|dash|bar|vs|arrow)$/.test(name) && written.every((line) => ONE_LABEL.test(line));
  const { rows, problem } = split(lines.join("\n"), opensAll ? `${source}|: |：` : source);
  const run = runOf(written, chosen);
  if (run && !(labelled && run.rows.every(isAlone))) return run;
  // Flashcards may have each side on a line, and an empty line between cards.
  const areCards = rows[3] && rows.every(({ line }, at) => line === 1 + at + Math.floor(at / 2) && !listed[line - 1]);
  if (areCards && name === "none" && !chosen)
    return { ...textTable(text.replace(/(.)\n(?=.)/g, "$1\t")), warnings: [{ kind: "assumed-run" }] };

  const hasOther = (row: Row): boolean =>
    !chosen && !/^\W{0,3}["“„«]/.test(lines[row.line - 1] ?? "") && filled(row).slice(0, 2).some(holdsSeparator);
  // Typed pairs may be lined up with as many tabs as each needs.
  const areLinedUp =
    name === "tab" && unread.length === 0 && rows.every((row) => filled(row).length === 2 && row.cells.at(-1));
  for (const row of rows) {
    row.cells = areLinedUp ? filled(row) : row.cells.filter((_, at) => !unread.includes(at));
    row.listed = listed[row.line - 1];
    row.unclear = isAlone(row) && hasOther(row);
  }
  const table: Table = { rows, separator: name, labelled: labelled || opensAll, problem, warnings: [] };
  // "Paris, France / Rome, Italy" can be split in two ways, and "ice cream" may be two words.
  const mayBePairs = holdsForMost(written, (line) => (name === "none" ? PERHAPS_A_PAIR : /\)$/).test(line));
  const isDoubt = trust === "weak" || (rows[1] && (mayBePairs || (trust !== "decisive" && rows.every(hasOther))));
  if (isDoubt && !chosen) table.warnings.push({ kind: "assumed-separator", separator: name });
  if (holdsForMost(rows, (row) => row.unclear)) table.problem ??= { kind: "unclear-columns", line: rows[0]?.line };
  return table;
}

/** A list that was pasted into one column of a sheet, or into strings, still has its separators and numbers. */
export function splitColumn(rows: Row[], chosen?: string): Table {
  const table = textTable(rows.map(({ cells }) => cells.join("").replace(/[\r\n]/g, " ")).join("\n"), chosen);
  if (table.rows.length > rows.length) return table;
  return { ...table, rows: table.rows.map((row) => ({ ...row, ...rows[row.line - 1], cells: row.cells })) };
}
