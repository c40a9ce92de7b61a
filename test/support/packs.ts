import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { LANGUAGES } from "../../common/protocol/vocabulary.ts";
import { Catalogue } from "../../server/packs/catalogue.ts";
import { Deck } from "../../server/packs/deck.ts";
import { scratchFolder } from "./scratch.ts";

const wordOf = (text) => (text ? { text, also: [] } : null);

export function packOf(id, rows) {
  const entries = rows.map(([word, twin, category = "Places"]) => ({
    word: wordOf(word),
    twin: wordOf(twin),
    category,
  }));
  return { id, name: id, language: null, entries };
}

/** Pairs that a computer player can play, each word with six clues of its own. */
export function cluedPack(id, length) {
  const clued = (text) => ({ text, also: [], clues: Array.from({ length: 6 }, (_, clue) => `c${clue}${text}x`) });
  const entryAt = (_, at) => ({ word: clued(`${id}a${at}`), twin: clued(`${id}b${at}`), category: "" });
  return { id, name: id, language: null, entries: Array.from({ length }, entryAt) };
}

export const deckOf = (packs) => new Deck(new Catalogue(packs));

/** Words that cannot turn up in a frame, a page or a log by accident. */
const markedPairs = (length) => Array.from({ length }, (_, index) => [`zqleft${index}w`, `zqright${index}w`]);

export const MARKED_PACK = packOf("marked", markedPairs(300));

export const MARKED_WORDS = /zq(?:left|right)\d+w/g;

const inEachLanguage = (valueIn) => Object.fromEntries(LANGUAGES.map((language) => [language, valueIn(language)]));

/** A pair with all that a word can carry. The picture, the meaning and each translation are marked, and all differ. */
export function fullEntry(mark) {
  const word = (side) => ({
    text: `zq${side}${mark}enw`,
    also: [],
    picture: `zq${side}${mark}picturew`,
    meaning: `zq${side}${mark}meaningw`,
    translations: inEachLanguage((language) => ({ text: `zq${side}${mark}${language}w`, also: [] })),
  });
  const categoryTranslations = inEachLanguage((language) => `Kind ${mark} ${language}`);
  return { word: word("left"), twin: word("right"), category: categoryTranslations.en, categoryTranslations };
}

export const FULL_PACK = { ...packOf("full", []), entries: Array.from({ length: 40 }, (_, at) => fullEntry(at)) };

/** Flags that give a server process a marked pack, as `extra/marked`. */
export function markedPackFlags(pairs = 300) {
  const folder = scratchFolder();
  writeFileSync(join(folder, "marked.csv"), markedPairs(pairs).join("\n"));
  return ["--packs", folder];
}
