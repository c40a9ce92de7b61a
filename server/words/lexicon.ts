/* oxlint-disable import/no-nodejs-modules -- The lists never change, so reading them keeps the rules pure. */
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { z } from "zod";
import type { Language } from "../../common/protocol/vocabulary.ts";
import { LANGUAGE_RULES } from "./languages.ts";

// Which words exist. Each list is read from its package when first asked about, which most parties never do.

export const requirePackage = createRequire(import.meta.url);
const { resolve } = requirePackage;

const LONGEST_WORD = 60;
const COMMON_WORDS = 10_000;

/** The start of a package's list in JSON, which is not kept whole as an imported one would be. */
export function listFromPackage(path: string, most = Infinity): string[] {
  const all: unknown = JSON.parse(readFileSync(resolve(path), "utf8"));
  return z.array(z.string()).parse(Array.isArray(all) ? all.slice(0, most) : all);
}

export function perLanguage<T>(make: (language: Language) => T): (language: Language) => T {
  const made: Partial<Record<Language, T>> = {};
  return (language) => (made[language] ??= make(language));
}

/** Place 0 is the commonest word. These lists come from film subtitles, so they hold names and misspellings too. */
const places = perLanguage((language) => {
  const words = listFromPackage(LANGUAGE_RULES[language].commonWords, COMMON_WORDS);
  return new Map(words.map((word, place) => [word, place]));
});

const openingOf = (text: string, at = 0): number => text.charCodeAt(at) * 0x10000 + text.charCodeAt(at + 1);

/** Only the lines that open as a word does are read, since reading them all would hold the server up. */
const headwords = perLanguage((language) => {
  const { dictionary } = LANGUAGE_RULES[language];
  const text = dictionary ? readFileSync(join(dirname(resolve(dictionary)), "index.dic"), "utf8") : "";
  const starts = new Map<number, number[]>();
  for (let at = text.indexOf("\n") + 1; at > 0; at = text.indexOf("\n", at) + 1) {
    const opening = openingOf(text, at);
    if (!starts.get(opening)?.push(at)) starts.set(opening, [at]);
  }
  const read = new Map<number, Set<string>>();
  const wordAt = (at: number): string => /^[^/\s]*/.exec(text.slice(at, at + LONGEST_WORD))?.[0] ?? "";
  return {
    has(word: string): boolean {
      if (word.length === 1) return ["/", "\n"].some((end) => starts.has(openingOf(word + end)));
      const opening = openingOf(word);
      if (starts.has(opening) && !read.has(opening)) read.set(opening, new Set(starts.get(opening)?.map(wordAt)));
      return read.get(opening)?.has(word) ?? false;
    },
  };
});

function stemsOf(word: string, language: Language): string[] {
  return [word, ...LANGUAGE_RULES[language].stems(word)];
}

export function isAmongCommonest(count: number, word: string, language: Language): boolean {
  return (places(language).get(word) ?? Infinity) < count;
}

/** Words are in lower case, with their accents. Without a dictionary, only the common ones are known. */
export function isInDictionary(word: string, language: Language): boolean {
  if (!LANGUAGE_RULES[language].dictionary) return places(language).has(word);
  return stemsOf(word, language).some((stem) => headwords(language).has(stem));
}

/** As "fliegen" is, going by "fliegt", and "katzen" is not. */
export function isCommonVerb(word: string, language: Language): boolean {
  const forms = LANGUAGE_RULES[language].conjugated?.(word);
  if (!forms) return false;
  // A rarer present tense is too often a noun, or belongs to a verb that is rarer than the plural.
  return isAmongCommonest(3000, forms.present, language) || isAmongCommonest(Infinity, forms.participle, language);
}

export function isProperName(word: string, language: Language): boolean {
  return stemsOf(word, language).some((stem) => headwords(language).has(stem.charAt(0).toUpperCase() + stem.slice(1)));
}

/** Someone who types "foret" or "pina" does not mean the rare word that a dictionary has under it. */
export function isEverydayWord(word: string, language: Language): boolean {
  const { dictionary, lookalikes } = LANGUAGE_RULES[language];
  const isCommon = (stem: string): boolean => isAmongCommonest(dictionary ? 6000 : Infinity, stem, language);
  const stems = stemsOf(word, language);
  return stems.some((stem) => lookalikes.includes(stem)) || (stems.some(isCommon) && isInDictionary(word, language));
}
