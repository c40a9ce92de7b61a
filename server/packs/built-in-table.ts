import Papa from "papaparse";
import { LANGUAGES, type Language } from "../../common/protocol/vocabulary.ts";

// The picture and question packs are tables of ours, with a column for each language.

export type Row = Record<string, string>;

export function rowsOf(csv: string): Row[] {
  return Papa.parse<Row>(csv, { header: true, delimiter: ",", skipEmptyLines: true }).data;
}

export function cellOf(row: Row, column: string): string {
  const cell = row[column];
  if (!cell) throw new TypeError(`A built-in pack has no "${column}" in the row ${Object.values(row).join()}.`);
  return cell;
}

export function byLanguage<Value>(valueIn: (language: Language) => Value): Partial<Record<Language, Value>> {
  return Object.fromEntries(LANGUAGES.map((language) => [language, valueIn(language)]));
}
