import Papa from "papaparse";
import { LANGUAGES, PICTURES_PACK, type Language } from "../../common/protocol/vocabulary.ts";
import type { Entry, Spellings, Word } from "../words/word.ts";
import type { Pack } from "./pack.ts";

const NAMES: Record<Language, string> = { en: "Pictures", fr: "Images", es: "Imágenes", de: "Bilder" };

type Row = Record<string, string>;

function rowsOf(csv: string): Row[] {
  return Papa.parse<Row>(csv, { header: true, delimiter: ",", skipEmptyLines: true }).data;
}

function cellOf(row: Row, column: string): string {
  const cell = row[column];
  if (!cell) throw new TypeError(`The picture pack has no "${column}" in the row ${Object.values(row).join()}.`);
  return cell;
}

function byLanguage<Value>(valueIn: (language: Language) => Value): Partial<Record<Language, Value>> {
  return Object.fromEntries(LANGUAGES.map((language) => [language, valueIn(language)]));
}

function spellingsIn(cell: string): Spellings {
  const [text = "", ...also] = cell.split("|");
  return { text, also };
}

function wordOf(row: Row, prefix: string, language: Language): Word {
  return {
    ...spellingsIn(cellOf(row, prefix + language)),
    picture: cellOf(row, `${prefix}picture`),
    translations: byLanguage((other) => spellingsIn(cellOf(row, prefix + other))),
  };
}

/** The picture pack once for each language that a party can have, and always under the same id. */
export function picturePacks(pairsCsv: string, categoriesCsv: string): Pack[] {
  const categories = new Map(rowsOf(categoriesCsv).map((row) => [row.category, row]));
  const pairs = rowsOf(pairsCsv);
  const entryOf = (row: Row, language: Language): Entry => {
    const category = categories.get(row.category);
    if (!category) throw new TypeError(`The picture pack has no category "${row.category}".`);
    return {
      word: wordOf(row, "", language),
      twin: wordOf(row, "twin_", language),
      category: cellOf(category, language),
      categoryTranslations: byLanguage((other) => cellOf(category, other)),
    };
  };
  return LANGUAGES.map((language) => ({
    id: PICTURES_PACK,
    name: NAMES[language],
    language,
    entries: pairs.map((row) => entryOf(row, language)),
  }));
}
