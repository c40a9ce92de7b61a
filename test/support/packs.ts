import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { LANGUAGES, PICTURES_PACK, QUESTIONS_PACK } from "../../common/protocol/vocabulary.ts";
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

const traceable = (word) => ({ ...word, outline: "10 10 90 10 90 90 10 90" });

const drawnEntry = (_, at) => {
  const { word, twin, ...category } = fullEntry(100 + at);
  return { word: traceable(word), twin: traceable(twin), ...category, drawable: true };
};

/** Odd ones ask for a player, and even ones for a number. */
export function questionEntry(at) {
  const asks = at % 2 === 0 ? { kind: "number", range: [2, 9] } : { kind: "player" };
  const { word, twin } = fullEntry(500 + at);
  const question = ({ text, translations }) => ({ text, also: [], translations, asks });
  return { word: question(word), twin: question(twin), category: "" };
}

/** What Sketch and Odd Question deal from, marked as the words are. */
export const WORDLESS_PACKS = [
  { ...packOf(PICTURES_PACK, []), entries: Array.from({ length: 20 }, drawnEntry) },
  { ...packOf(QUESTIONS_PACK, []), entries: Array.from({ length: 20 }, (_, at) => questionEntry(at)) },
];

export const EVERY_GAMES_PACKS = [MARKED_PACK, ...WORDLESS_PACKS];

/** Flags that give a server process a marked pack, as `extra/marked`. */
export function markedPackFlags(pairs = 300) {
  const folder = scratchFolder();
  writeFileSync(join(folder, "marked.csv"), markedPairs(pairs).join("\n"));
  return ["--packs", folder];
}
