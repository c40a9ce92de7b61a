import Papa from "papaparse";
import { LIMITS } from "../../common/protocol/limits.ts";
import { spellingKey } from "./compare.ts";
import { decodeText } from "./decode.ts";
import type { Entry, Word } from "./pack.ts";
import { cleanText, lengthOf } from "./text.ts";

export interface Reading {
  entries: Entry[];
  warnings: string[];
}

interface Row {
  line: number;
  cells: string[];
}

interface Table {
  /** The header's names, as spelling keys. */
  columns: string[];
  rows: Row[];
}

export const TOO_LARGE = `A pack can be at most ${LIMITS.packBytes / 1_000_000} MB.`;
const SEPARATORS = [",", ";", "\t", "|"];
const HEADER_WITHIN_LINES = 20;

function findHeader(lines: string[]): { index: number; delimiter: string } | undefined {
  const candidates = lines
    .slice(0, HEADER_WITHIN_LINES)
    .flatMap((line, index) =>
      SEPARATORS.map((delimiter) => ({ index, delimiter, names: line.split(delimiter).map(spellingKey) })),
    );
  const naming = (...wanted: string[]): (typeof candidates)[number] | undefined =>
    candidates.find(({ names }) => wanted.every((name) => names.includes(name)));
  return naming("word", "twin") ?? naming("word", "category") ?? naming("word");
}

function tableOf(text: string): Table | string {
  const lines = text.split("\n");
  const header = findHeader(lines);
  if (!header) return "No header was found. The first line should be: word,twin,category";
  const body = lines.slice(header.index).join("\n");
  const { data, errors } = Papa.parse<string[]>(body, { delimiter: header.delimiter, newline: "\n" });
  let nextLine = header.index + 1;
  const rows = data.map((cells): Row => {
    const line = nextLine;
    nextLine += cells.join("").split("\n").length;
    return { line, cells: cells.map((cell) => cleanText(cell).replace(/^"(.*)"$/, "$1")) };
  });
  if (errors[0]) return `Line ${rows[errors[0].row ?? 0]?.line}: a quotation mark is not closed where its cell ends.`;
  return {
    columns: rows[0]?.cells.map(spellingKey) ?? [],
    rows: rows.slice(1).filter(({ cells }) => cells.some(Boolean)),
  };
}

function entryOf(cells: string[], columns: string[]): Entry | string {
  const cell = (name: string): string => cells[columns.indexOf(name)] ?? "";
  const wordIn = (name: string): Word => ({
    text: cell(name),
    also: cell(`${name}also`).split("|").map(cleanText).filter(Boolean),
  });
  if (cells.slice(columns.length).some(Boolean)) return "it has more cells than the header";
  if (!cell("word")) return "it has no word";
  if (cells.every((text, index) => spellingKey(text) === columns[index])) return "it repeats the header";
  if (spellingKey(cell("word")) === spellingKey(cell("twin"))) return "the word and its twin are the same";
  for (const text of [cell("word"), cell("twin")].filter(Boolean)) {
    if (!spellingKey(text) || text.startsWith("#")) return `"${text}" is not a word`;
    if (lengthOf(text) > LIMITS.guessLength) return `a word is longer than ${LIMITS.guessLength} characters`;
  }
  return { word: wordIn("word"), twin: cell("twin") ? wordIn("twin") : null, category: cell("category") };
}

/** Reads a pack from the bytes of a CSV file, or says why it is none. */
export function readPack(bytes: Uint8Array): Reading | string {
  if (bytes.length > LIMITS.packBytes) return TOO_LARGE;
  const text = decodeText(bytes);
  if (text === null) return "This is not a text file. Save the pack as CSV.";
  const table = tableOf(text);
  if (typeof table === "string") return table;
  if (table.rows.length > LIMITS.packEntries) return `A pack can have at most ${LIMITS.packEntries} entries.`;

  const reading: Reading = { entries: [], warnings: [] };
  const lineByKey = new Map<string, number>();
  for (const { line, cells } of table.rows) {
    const entry = entryOf(cells, table.columns);
    if (typeof entry === "string") {
      reading.warnings.push(`Line ${line} was left out: ${entry}.`);
      continue;
    }
    const keys = [entry.word, entry.twin].flatMap((word) => (word ? spellingKey(word.text) : []));
    const earlier = keys.map((key) => lineByKey.get(key)).find(Boolean);
    if (earlier) {
      reading.warnings.push(`Line ${line} was left out: it repeats a word of line ${earlier}.`);
      continue;
    }
    if (!entry.twin && table.columns.includes("twin"))
      reading.warnings.push(`Line ${line} has no twin, so it serves only Impostor.`);
    for (const key of keys) lineByKey.set(key, line);
    reading.entries.push(entry);
  }
  return reading.entries.length > 0 ? reading : ["The file has no words.", ...reading.warnings.slice(0, 1)].join(" ");
}
