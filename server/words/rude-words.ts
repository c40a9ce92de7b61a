import { cuss as english } from "cuss";
import { cuss as spanish } from "cuss/es";
import { cuss as french } from "cuss/fr";
import { z } from "zod";
import type { Language } from "../../common/protocol/vocabulary.ts";
import { CORRECTIONS } from "./filter-corrections.ts";
import { isAmongCommonest, isInDictionary, perLanguage, readFromPackage } from "./lexicon.ts";
import { unaccented } from "./text.ts";

const RATED: Partial<Record<Language, Record<string, number>>> = { en: english, fr: french, es: spanish };
const MOST_LIKELY_RUDE = 2;

/** The French and Spanish ratings count slang senses of "chat" and "leche", so a word in the dictionary is left out. */
function ratedRude(language: Language): string[] {
  const isOrdinary = (word: string): boolean =>
    word.includes(" ") || isInDictionary(word, language) || isAmongCommonest(Infinity, word, language);
  return Object.entries(RATED[language] ?? {})
    .filter(([word, rating]) => rating === MOST_LIKELY_RUDE && word.length > 2)
    .map(([word]) => word)
    .filter((word) => language === "en" || !isOrdinary(word));
}

export const plainWords = (text: string): string =>
  unaccented(text.toLowerCase())
    .replaceAll("ß", "ss")
    .replace(/[\s'_-]+/g, " ");

/** A language's rude words, without accents or spaces. The `core` leaves out the rated list, with its many rare words. */
export const rudeWords = perLanguage((language) => {
  const { ordinary, missing } = CORRECTIONS[language];
  const kept = (entries: string[]): string[] =>
    entries.filter((entry) => !ordinary.has(entry.toLowerCase())).map(plainWords);
  const listed = z.array(z.string()).parse(JSON.parse(readFromPackage(`naughty-words/${language}.json`)));
  const core = kept([...listed, ...missing]);
  const joined = (entries: string[]): Set<string> => new Set(entries.map((entry) => entry.replaceAll(" ", "")));
  return {
    core: joined(core),
    all: joined([...core, ...kept(ratedRude(language))]),
    phrases: core.filter((entry) => entry.includes(" ")),
  };
});
