import { LANGUAGES, QUESTIONS_PACK, type Language } from "../../common/protocol/vocabulary.ts";
import { wordSchema, type Word } from "../words/word.ts";
import { byLanguage, cellOf, rowsOf, type Row } from "./built-in-table.ts";
import type { Pack } from "./pack.ts";

const NAMES: Record<Language, string> = { en: "Questions", fr: "Questions", es: "Preguntas", de: "Fragen" };

/** One of a row's two questions, as a function of the party's language. */
function questionOf(row: Row, prefix: string): (language: Language) => Word {
  const written = row[`${prefix}range`];
  const asks = wordSchema.shape.asks.parse({
    kind: row.kind,
    ...(written && { range: written.split("-").map(Number) }),
  });
  const translations = byLanguage((language) => ({ text: cellOf(row, prefix + language), also: [] }));
  return (language) => ({ text: cellOf(row, prefix + language), also: [], asks, translations });
}

/** The question pack once for each language that a party can have, and always under the same id. */
export function questionPacks(pairsCsv: string): Pack[] {
  const pairs = rowsOf(pairsCsv).map((row) => ({ word: questionOf(row, ""), twin: questionOf(row, "twin_") }));
  return LANGUAGES.map((language) => ({
    id: QUESTIONS_PACK,
    name: NAMES[language],
    language,
    entries: pairs.map(({ word, twin }) => ({ word: word(language), twin: twin(language), category: "" })),
  }));
}
