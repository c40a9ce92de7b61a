import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from "obscenity";
import type { Language } from "../../common/protocol/vocabulary.ts";
import { unaccented } from "./text.ts";

// The library finds its terms inside any word, and so flags Anushka, Dickson and Shital. A match counts here only
// where the rest of the word is one of these.
const BEFORE = /^(|bull|horse|dog|dip|dumb|jack|smart|mother|cluster|big|fat)$/;
const AFTER = /^(|e|e?s|[a-z]?(er|ers|ing|in|ed|y|ies)|(head|face|hole|wit|bag|wad|sucker|off|you|u)s?)$/;

/** Names that are, letter for letter, also rude. */
const REAL_NAMES = /^(dick|dicky|dickie|cumming|cummings|cummin|cummins|fuku|titu|titi|dyke|kike)$/;

/** The library's list is English. These are the commonest of the other three languages. */
const OTHER_LANGUAGES =
  /^(merde|putain|pute|salope|connard|connasse|encule|enculer|couille|mierda|puta|puto|joder|gilipollas|cabron|pendejo|maricon|chingar|verga|scheisse|scheiss|arsch|arschloch|fotze|ficken|wichser|hure|hurensohn|schlampe)s?$/;

/** Everyday words that the English list takes for rude ones. */
const INNOCENT: Record<Language, RegExp> = {
  en: /^fu$/,
  fr: /^(fu|rapes?|rape[er]|retards?)$/,
  es: /^(fu|negr[oa]s?|panal(es)?|rapes?)$/,
  de: /^(fu|dick(e|er|es)?|asse?)$/,
};

let matcher: RegExpMatcher | undefined;

function isRudeWord(word: string, language: Language): boolean {
  if (INNOCENT[language].test(word)) return false;
  if (OTHER_LANGUAGES.test(word)) return true;
  matcher ??= new RegExpMatcher({ ...englishDataset.build(), ...englishRecommendedTransformers });
  return matcher
    .getAllMatches(word)
    .some(({ startIndex, endIndex }) => BEFORE.test(word.slice(0, startIndex)) && AFTER.test(word.slice(endIndex + 1)));
}

function wordsOf(text: string): string[] {
  const plain = unaccented(text).toLowerCase().replaceAll("ß", "ss");
  const words = plain.match(/[\p{L}\p{N}@$*]+/gu) ?? [];
  // Spelled out, as in "w o r d".
  return words.every((word) => word.length === 1) ? [words.join("")] : words;
}

export function isRude(text: string, language: Language): boolean {
  return wordsOf(text).some((word) => isRudeWord(word, language));
}

export function isRudeName(name: string, language: Language): boolean {
  return wordsOf(name).some((word) => !REAL_NAMES.test(word) && isRudeWord(word, language));
}
