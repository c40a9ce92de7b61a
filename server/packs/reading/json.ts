import { LIMITS } from "../../../common/protocol/limits.ts";
import type { PackProblem } from "../../../common/protocol/pack-problems.ts";
import { COLUMNS } from "../../words/columns.ts";
import { meaningOf } from "./headers.ts";
import { itemLines } from "./json-lines.ts";
import { isOtherData, isOtherDocument } from "./junk.ts";
import { gridOf } from "./layout.ts";
import { MOST_COLUMNS, MOST_ROWS, NO_WORD, type Row, type Grid } from "./grid.ts";

const LIST_KEY = /^(?:entries|(?:word_?)?pairs|items|data|rows|(?:word_?)?list|paires|parejas|paare)$/i;

interface Item {
  value: unknown;
  line: number;
  category: string;
}

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);
const isList = (value: unknown): value is unknown[] => Array.isArray(value);

/** The JSON of a text, without the fence or comments that come with a paste. A title such as "[Animals]" is none. */
export function jsonIn(text: string): string | null {
  const json = text.replace(/^[ \t]*(?:```|\/\/|# ).*/gm, "");
  const opensAsJson = /^\s*(?:\{|\[\s*(?:["'[\]{]|-?\d+\s*[,.]|\d+\]\s*$|null|true|false|$))/.test(json);
  return opensAsJson || /[{[]\s*"\w+": ?["[]/.test(json) ? json : null;
}

function textOf(value: unknown): string {
  if (typeof value === "string" || typeof value === "number") return String(value).trim();
  return value === null || value === undefined ? "" : NO_WORD;
}

/** Either one list under a name such as "entries", or a list for each category. */
function listsIn(root: unknown): { key: string; list: unknown[]; category: string }[] {
  if (isList(root)) return [{ key: "", list: root, category: "" }];
  const fields = isRecord(root) ? Object.entries(root) : [];
  const lists = fields.flatMap(([key, list]) => (isList(list) ? [{ key, list, category: key }] : []));
  const main = lists.find(({ key }) => LIST_KEY.test(key) || meaningOf(key) === "word");
  if (main) return lists.some(({ key }) => meaningOf(key) === "twin") ? [] : [{ ...main, category: "" }];
  return lists.length === fields.length ? lists : [];
}

function itemsOf(text: string): Item[] | null {
  const lists = listsIn(JSON.parse(text));
  if (lists.length === 0) return null;
  const lines = itemLines(text);
  return lists.flatMap(({ key, list, category }) =>
    list.slice(0, MOST_ROWS + 1).map((value, index) => ({ value, category, line: lines.get(key)?.[index] ?? 0 })),
  );
}

/** JSON Lines: an entry on each line, with no list round them. */
function itemsByLine(text: string): Item[] | null {
  try {
    const lines = text.split("\n");
    return lines.flatMap((json, at) => (json.trim() ? [{ value: JSON.parse(json), line: at + 1, category: "" }] : []));
  } catch {
    return null;
  }
}

function parse(text: string): Item[] | PackProblem {
  try {
    return itemsOf(text) ?? { kind: "bad-json" };
  } catch (error) {
    const position = /at position (\d+)/.exec(String(error))?.[1];
    const where = position && { line: text.slice(0, Number(position)).split("\n").length };
    return itemsByLine(text) ?? { kind: "bad-json", ...where };
  }
}

function cellsOf({ value, category }: Item): string[] {
  if (!isRecord(value)) {
    const [word = "", twin = "", own = "", ...rest] = (isList(value) ? value.slice(0, MOST_COLUMNS) : [value]).map(
      textOf,
    );
    return [word, twin, own || category, ...rest];
  }
  const fields = new Map(Object.entries(value).map(([key, field]) => [meaningOf(key), field]));
  return COLUMNS.map((name) => {
    const field = fields.get(name);
    const text =
      isList(field) && name.includes("_")
        ? field.map(textOf).join(name.endsWith("meaning") ? "; " : "|")
        : textOf(field);
    return name === "category" ? text || category : text;
  });
}

/** Reads a list of words, of pairs or of objects. */
export function jsonGrid(text: string): Grid | PackProblem {
  const items = parse(text);
  if (!isList(items)) return items;
  if (items.length > MOST_ROWS) return { kind: "too-many-entries" };
  // Where entries share a line, their place in the list says more.
  const hasOwnLines = new Set(items.map(({ line }) => line)).size === items.length;
  const all = items.map((item, index): Row => ({ line: hasOwnLines ? item.line : index + 1, cells: cellsOf(item) }));
  const named = items.some(({ value }) => isRecord(value));
  const rows = all.filter(({ cells }, index) => cells.some(Boolean) || isRecord(items[index]?.value));
  const [first] = rows;
  if (first && !named && first.cells.filter((cell) => meaningOf(cell)).length > 1) return gridOf(rows);

  if (rows.length > LIMITS.packEntries) return { kind: "too-many-entries" };
  const words = rows.map(({ cells }) => cells.slice(0, 2));
  if (named && !words.flat().some(Boolean)) return { kind: "unclear-columns", line: first?.line };
  if (first && !named && (isOtherDocument(rows) || isOtherData(words))) return { kind: "not-a-list" };
  const hasTwins = words.some(([, twin]) => twin);
  const columns = COLUMNS.slice(0, named ? undefined : 3).map((name) => (name === "twin" && !hasTwins ? null : name));
  return { columns, rows, named, warnings: [] };
}
