import { COLUMNS, type ColumnUse, type PackChoices } from "../../../common/protocol/pack-choices.ts";
import { asksIn, isQuestion } from "../../words/questions.ts";
import { tidy } from "./entries.ts";
import { holdsForMost, MOST_ROWS, refused, type Grid, type Row, type Table } from "./grid.ts";
import { likelyUseOf, useOf } from "./headers.ts";
import { withHeading } from "./heading.ts";
import { isData, isId, isOtherWriting } from "./junk.ts";

/** A row this long is a category and its words, not a word and its clues. */
const WORDS_OF_A_CATEGORY = 12;

type Guess = { name: string; cells: string[]; use?: ColumnUse };

const kindsIn = ({ cells }: Guess): number => new Set(cells).size;
const mostly = ({ cells }: Guess, test: (cell: string) => unknown): boolean => holdsForMost(cells.slice(0, 200), test);
const isLong = (cell: string): boolean => isOtherWriting(tidy(cell)) || cell.split(" ").length > 4;
const isCapital = (cell: string): boolean => /^\p{Lu}/u.test(cell);
const shareOf = ({ cells }: Guess, test: (cell: string) => boolean): number =>
  cells.filter(test).length / (cells.length || 1);
const standsOut = (column: Guess, all: Guess[], test: (cell: string) => boolean): boolean =>
  all.every((other) => other === column || shareOf(column, test) - shareOf(other, test) > 0.5);

/** Whether a column with no name can hardly be anything else. */
function isPlain(column: Guess, at: number, all: Guess[]): boolean {
  const { use, cells } = column;
  if (use === "category") return all.some(({ use }) => use === "twin") && kindsIn(column) < cells.length;
  if (use !== "word" && use !== "twin") return cells.length === 0 || use === "asks" || (use === "ignore" && at === 0);
  const isUnlikeWord = standsOut(column, all, isCapital) || standsOut(column, all, (cell) => cell.includes(" "));
  return !(use === "twin" && cells[1] && isUnlikeWord) && kindsIn(column) > cells.length * (cells[3] ? 0.75 : 0.5);
}

/** Gives each column a use, by its name or else by what it holds. True if that leaves a doubt. */
function guessUses(all: Guess[], { rows: { length: rows }, labelled }: Table): boolean {
  const has = (use: ColumnUse): boolean => all.some((column) => column.use === use);
  const open = (test: (cell: string) => unknown = Boolean): Guess[] =>
    all.filter((one) => !one.use && mostly(one, test));
  const full = (): Guess[] => open((cell) => !cell.includes("|")).filter(({ cells }) => cells.length * 2 > rows);
  const give = (use?: ColumnUse, column?: Guess): void => {
    if (use && column && (use === "ignore" || !has(use))) column.use = use;
  };

  if (open(isQuestion).length > 0) give("asks", open(asksIn)[0]);
  for (const column of all.filter(({ use }) => !use)) {
    const [use, { cells }] = [useOf(column.name), column];
    const holdsIds = !use && column === all[0] && all[2] && kindsIn(column) === rows && cells.every(isId);
    const isFigures = rows > 1 && use !== "category" && use !== column.name && (holdsIds || cells.every(isData));
    give(isFigures ? "ignore" : use, column);
  }
  if (has("word") && (has("twin") || open().length === 0)) return open().some(({ name }) => useOf(name));
  for (const column of open(isQuestion)) give(has("word") ? "twin" : "word", column);
  for (const column of open()) give(likelyUseOf(column.name), column);

  // Words differ from row to row, and categories do not.
  const [most, hasNames] = [Math.max(...all.map(kindsIn)), all.some(({ name }) => name)];
  for (const column of full())
    if (most >= 3 && kindsIn(column) * 2 <= Math.min(most, column.cells.length))
      give(has("category") ? "ignore" : "category", column);
  for (const column of full())
    if (full().length === 3 && (labelled || standsOut(column, all, isCapital))) give("category", column);
  const meaning = full().find((column) => mostly(column, isLong) && (has("word") || column !== full()[0]));
  give("word_meaning", meaning);
  // A meaning that is not in quotation marks may hold the separator.
  if (meaning && !hasNames && !has("category")) all.splice(all.indexOf(meaning) + 1);

  const words = full();
  if (!has("word") && words.length > 3) {
    const areWords = labelled || words.length >= WORDS_OF_A_CATEGORY;
    give(areWords ? "category" : "word", words[0]);
    for (const column of open()) column.use = areWords ? "word" : "word_clues";
  }
  // Beside a named word, only the next column may be its twin.
  const next = all[all.findIndex(({ use }) => use === "word") + 1];
  const rest = hasNames ? full().filter((column) => !has("word") || column === next) : open();
  for (const use of COLUMNS.slice(0, hasNames ? 2 : 7)) if (!has(use)) give(use, rest.shift());
  return hasNames || words.length > 3 || !all.every(isPlain);
}

/** Follows the host's choices, and guesses the rest. What rows are listed under becomes their first column. */
export function gridOf(found: Table, choices: PackChoices): Grid {
  const table = found.rows[MOST_ROWS] ? refused({ kind: "too-many-entries" }) : withHeading(found, choices.heading);
  const { rows, names = [], warnings } = table;
  const widths = rows.map(({ cells }) => cells.length).toSorted((a, b) => a - b);
  const [usual, widest] = [widths[Math.floor(rows.length / 2)] ?? 1, Math.max(names.length, ...widths)];
  const width = names.length || (usual > 3 ? widest : usual);
  const cellsAt = (at: number): string[] => rows.flatMap(({ cells }) => cells[at] || []);
  const all = Array.from({ length: width }, (_, at): Guess => ({ name: names[at] ?? "", cells: cellsAt(at) }));
  const isDoubt = guessUses(all, table) || table.doubtful;
  const uses = all.map(({ use }) => use ?? "ignore");
  const hasSections = rows.some(({ section }) => section);
  if (hasSections) uses.unshift(uses.includes("word") ? "category" : "word");
  if (isDoubt && !choices.columns) warnings.unshift({ kind: "assumed-columns", columns: uses });

  const [last, endsInMeaning] = [all.length - 1, uses.at(-1) === "word_meaning" && !choices.columns];
  // A host who is told to add "number" to one line adds it to no other, nor to the heading.
  const addsKind = ({ cells }: Row): boolean =>
    uses.at(-1) === "twin" &&
    asksIn(cells[width]?.trim() ?? "") !== undefined &&
    cells.slice(0, width).some(isQuestion);
  const isKindAdded = !uses.includes("asks") && rows.some(addsKind);
  for (const row of rows) {
    if (endsInMeaning) row.cells.push(row.cells.splice(last).filter(Boolean).join(", "));
    row.unclear ||= !choices.columns && row.cells.slice(isKindAdded && addsKind(row) ? width + 1 : width).some(Boolean);
    if (hasSections) row.cells.unshift(row.section ?? "");
  }
  if (isKindAdded) uses.push("asks");
  const length = widest + Number(hasSections);
  const columns = Array.from({ length }, (_, at) => (choices.columns ?? uses)[at] ?? "ignore");
  const named = Boolean(choices.columns) || names.some((name) => useOf(name) === "word");
  const asks = holdsForMost(rows, ({ cells }) => isQuestion(cells[columns.indexOf("word")] ?? ""));
  return { ...table, columns, named, asks, names: table.names && (hasSections ? ["", ...names] : names) };
}
