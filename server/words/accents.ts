import type { Language } from "../../common/protocol/vocabulary.ts";
import { LANGUAGE_RULES } from "./languages.ts";
import { isAmongCommonest, isEverydayWord, isInDictionary } from "./lexicon.ts";
import { unaccented } from "./text.ts";

// Whether two spellings that match but for their accents are two words. Both are in lower case.

const hasAccent = (word: string): boolean => unaccented(word) !== word.normalize("NFKD");

/** An accent is typed on purpose, so a rare word counts if it has one. */
export function isWordAsTyped(word: string, language: Language): boolean {
  const { accentsAreOptional, lookalikes } = LANGUAGE_RULES[language];
  if (accentsAreOptional) return lookalikes.includes(unaccented(word).replace(/s$/, ""));
  if (isEverydayWord(word, language)) return true;
  return hasAccent(word) && (isInDictionary(word, language) || isAmongCommonest(Infinity, word, language));
}

/** One may be the other's plural, so only the letters that both have are looked at. */
function differInAccents(one: string, other: string, language: Language): boolean {
  const { letters, pluralMovesAccent } = LANGUAGE_RULES[language];
  // It never moves to the ending: "japonés" is no plural of "Japón".
  if (pluralMovesAccent && Math.abs(one.length - other.length) > 1)
    return (one.length > other.length ? one : other).endsWith("és");
  return Array.from(one).some((letter, at) => {
    const facing = other.charAt(at);
    return letter !== facing && !letters[letter] && !letters[facing] && unaccented(letter) === unaccented(facing);
  });
}

/** A pack, too, may be written without accents: its "ecole" is "école". */
export function isAnotherWord(typed: string, word: string, language: Language): boolean {
  const { accentsAreOptional, dictionary, pluralMovesAccent, reformed = String } = LANGUAGE_RULES[language];
  if (!differInAccents(reformed(typed), reformed(word), language)) return false;
  // "inglés" is no plural of "ingle", however rare a word that is, but "cafés" is one of "café".
  if (pluralMovesAccent && /[áéíóú]s$/.test(word) && typed === unaccented(word).slice(0, -1))
    return !isInDictionary(word.slice(0, -1), language);
  if (!isWordAsTyped(typed, language)) return false;
  return (
    hasAccent(word) ||
    isWordAsTyped(word, language) ||
    (!accentsAreOptional && !!dictionary && isInDictionary(word, language))
  );
}
