import { LANGUAGES, PICTURES_PACK, type Language } from "../../common/protocol/vocabulary.ts";
import type { Entry, Spellings, Word } from "../words/word.ts";
import { byLanguage, cellOf, rowsOf, type Row } from "./built-in-table.ts";
import type { Pack } from "./pack.ts";

const NAMES: Record<Language, string> = { en: "Pictures", fr: "Images", es: "Imágenes", de: "Bilder" };

function spellingsIn(cell: string): Spellings {
  const [text = "", ...also] = cell.split("|");
  return { text, also };
}

/** Each word holds all its translations, so the packs of the four languages share them. */
const translationsOf = (row: Row, prefix: string): Word["translations"] =>
  byLanguage((language) => spellingsIn(cellOf(row, prefix + language)));

/** The picture pack once for each language that a party can have, and always under the same id. */
export function picturePacks(pairsCsv: string, categoriesCsv: string, outlinesCsv = "", cluesCsv = ""): Pack[] {
  const clues = new Map(rowsOf(cluesCsv).map((row) => [row.picture, row]));
  const outlines = new Map(rowsOf(outlinesCsv).map((row) => [row.picture, row.outline]));
  const categories = new Map(rowsOf(categoriesCsv).map((row) => [row.category, row]));
  const pairs = rowsOf(pairsCsv).map((row) => {
    const category = categories.get(row.category);
    if (!category) throw new TypeError(`The picture pack has no category "${row.category}".`);
    const translations = { "": translationsOf(row, ""), twin_: translationsOf(row, "twin_") };
    const categoryTranslations = byLanguage((language) => cellOf(category, language));
    const wordOf = (prefix: "" | "twin_", language: Language): Word => {
      const { text, also } = spellingsIn(cellOf(row, prefix + language));
      const picture = cellOf(row, `${prefix}picture`);
      const forBots = {
        clues: clues.get(picture)?.[language]?.split("|"),
        ...(row.drawable && { outline: outlines.get(picture) }),
      };
      return { text, also, picture, translations: translations[prefix], ...forBots };
    };
    return (language: Language): Entry => ({
      word: wordOf("", language),
      twin: wordOf("twin_", language),
      category: cellOf(category, language),
      categoryTranslations,
      ...(row.drawable && { drawable: true }),
    });
  });
  return LANGUAGES.map((language) => ({
    id: PICTURES_PACK,
    name: NAMES[language],
    language,
    entries: pairs.map((entryIn) => entryIn(language)),
  }));
}
