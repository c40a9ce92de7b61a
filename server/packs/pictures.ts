import { LANGUAGES, PICTURES_PACK, type Language } from "../../common/protocol/vocabulary.ts";
import type { Entry, Spellings, Word } from "../words/word.ts";
import { byLanguage, cellOf, rowsOf, type Row } from "./built-in-table.ts";
import type { Pack } from "./pack.ts";

const NAMES: Record<Language, string> = { en: "Pictures", fr: "Images", es: "Imágenes", de: "Bilder" };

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
export function picturePacks(pairsCsv: string, categoriesCsv: string, outlinesCsv = "", cluesCsv = ""): Pack[] {
  const clues = new Map(rowsOf(cluesCsv).map((row) => [row.picture, row]));
  const outlines = new Map(rowsOf(outlinesCsv).map((row) => [row.picture, row.outline]));
  const categories = new Map(rowsOf(categoriesCsv).map((row) => [row.category, row]));
  const pairs = rowsOf(pairsCsv);
  const entryOf = (row: Row, language: Language): Entry => {
    const category = categories.get(row.category);
    if (!category) throw new TypeError(`The picture pack has no category "${row.category}".`);
    const forBots = (word: Word): Word => ({
      ...word,
      clues: clues.get(word.picture)?.[language]?.split("|"),
      ...(row.drawable && { outline: outlines.get(word.picture) }),
    });
    return {
      word: forBots(wordOf(row, "", language)),
      twin: forBots(wordOf(row, "twin_", language)),
      category: cellOf(category, language),
      ...(row.drawable && { drawable: true }),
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
