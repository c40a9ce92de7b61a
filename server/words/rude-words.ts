import { cuss as english } from "cuss";
import { cuss as spanish } from "cuss/es";
import { cuss as french } from "cuss/fr";
import type { Language } from "../../common/protocol/vocabulary.ts";
import { CORRECTIONS } from "./filter-corrections.ts";
import { isAmongCommonest, isInDictionary, listFromPackage, perLanguage } from "./lexicon.ts";
import { unaccented } from "./text.ts";

const RATED: Partial<Record<Language, Record<string, number>>> = { en: english, fr: french, es: spanish };
const MOST_LIKELY_RUDE = 2;

export const withEnglish = (language: Language): Language[] => (language === "en" ? ["en"] : [language, "en"]);

/** The French and Spanish ratings count slang senses of "chat" and "leche", so a word in the dictionary is left out. */
function isOrdinary(word: string, language: Language): boolean {
  if (language === "en") return false;
  return word.includes(" ") || isInDictionary(word, language) || isAmongCommonest(Infinity, word, language);
}

export const plainWords = (text: string): string =>
  unaccented(text.toLowerCase())
    .replaceAll("ß", "ss")
    .replace(/[\s'_-]+/g, " ");

const joined = (entry: string): string => plainWords(entry).replaceAll(" ", "");

/** A language's rude words, without accents or spaces. The `core` leaves out the rated list, with its many rare words. */
export const rudeWords = perLanguage((language) => {
  const { ordinary, missing } = CORRECTIONS[language];
  const isKept = (entry: string): boolean => !ordinary.has(entry.toLowerCase());
  const listed = listFromPackage(`naughty-words/${language}.json`);
  const entries = [...listed, ...missing].filter(isKept);
  const core = new Set(entries.map(joined));
  const rated = new Map<string, string[]>();
  for (const [word, rating] of Object.entries(RATED[language] ?? {}))
    if (rating === MOST_LIKELY_RUDE && word.length > 2 && isKept(word))
      rated.set(joined(word), [word, ...(rated.get(joined(word)) ?? [])]);
  // The dictionary is asked only on a match, since asking about them all would hold the server up.
  const has = (plain: string): boolean =>
    core.has(plain) || (rated.get(plain)?.some((word) => !isOrdinary(word, language)) ?? false);
  return {
    core,
    has,
    matches: (pattern: RegExp): boolean => [...core, ...rated.keys()].some((word) => pattern.test(word) && has(word)),
    phrases: entries.map(plainWords).filter((entry) => entry.includes(" ")),
  };
});

/** As it stands, or with one of the language's endings. */
export function isListed(plain: string, language: Language, which: "core" | "all"): boolean {
  const words = which === "core" ? rudeWords(language).core : rudeWords(language);
  const hasStem = (ending: string): boolean =>
    plain.length - ending.length > 3 && plain.endsWith(ending) && words.has(plain.slice(0, -ending.length));
  return words.has(plain) || CORRECTIONS[language].endings.some(hasStem);
}
