import type { Language } from "../../common/protocol/vocabulary.ts";
import { LANGUAGE_RULES } from "./languages.ts";
import type { LanguageRules } from "./languages/language.ts";
import { partsOf, plainSpelling } from "./spelling.ts";
import type { Entry, Word } from "./word.ts";

/** How many letters a singular can have beyond its plural: from "Haus" and "Haeusern" to "cactus" and "cacti". */
const SINGULAR_LENGTHS = [-5, -4, -3, -2, -1, 0, 1];

/** Typed text run together, with the offsets at which a word may begin and end in it. */
interface Typed {
  letters: string;
  starts: number[];
  ends: number[];
}

/** Each of these is spelled the same wherever it stands. */
const WESTERN = /^[a-zA-Z\d À-ÖØ-öø-ÿ'-]*$/;
const keysOfLetters: Partial<Record<Language, Record<string, string>>> = {};

/** Equal for two spellings that differ only in case, accents, spaces and punctuation. */
export function spellingKey(text: string, language: Language = "en"): string {
  const rules = LANGUAGE_RULES[language];
  // Most words can go letter by letter, which is several times quicker, and a party's packs can hold a great many.
  const known = (keysOfLetters[language] ??= {});
  const key = WESTERN.test(text)
    ? text.replace(/[^a-z\d]/g, (letter) => (known[letter] ??= partsOf(letter, rules).join("")))
    : partsOf(text, rules).join("");
  return key || plainSpelling(text, rules).replace(/\s/g, "");
}

/** Two entries that share one of these repeat a word, both to the reader and to the deck. */
export function spellingKeysOf({ word, twin }: Entry, language: Language): string[] {
  return [word, twin].flatMap((side) => (side ? spellingKey(side.text, language) : []));
}

function pluralsOf(singular: string, rules: LanguageRules): string[] {
  return singular.length < 2 ? [] : rules.plurals(singular).filter((form) => !rules.notPlurals.includes(form));
}

function withAndWithoutArticle(parts: string[], rules: LanguageRules): string[][] {
  const lengths = [1, 2].filter((n) => n < parts.length && rules.articles.includes(parts.slice(0, n).join(" ")));
  return [0, ...lengths].map((length) => parts.slice(length));
}

/** Where the part ends, in either number, if it begins at one of the starts. */
function endsOf(part: string, letters: string, starts: number[], rules: LanguageRules): number[] {
  const forms = [part, ...pluralsOf(part, rules)];
  const ends = starts.flatMap((start) => {
    const guesses = SINGULAR_LENGTHS.map((extra) => letters.slice(start, start + Math.max(0, part.length + extra)));
    const singulars = guesses.filter((text) => mayBeSingular(text, part) && pluralsOf(text, rules).includes(part));
    return [...forms.filter((form) => letters.startsWith(form, start)), ...singulars].map(
      (form) => start + form.length,
    );
  });
  return [...new Set(ends)];
}

/** A quick way past most text. Only short words change their first letter, as "œil" does to "yeux". */
function mayBeSingular(text: string, plural: string): boolean {
  return text[0] === plural[0] || (plural.length <= 4 && text.length === plural.length);
}

/** Any part may change its number, as in "pommes de terre". */
function isIn({ letters, starts, ends }: Typed, parts: string[], rules: LanguageRules): boolean {
  const reached = parts.reduce((offsets, part) => endsOf(part, letters, offsets, rules), starts);
  return parts.length > 0 && reached.some((offset) => ends.includes(offset));
}

function hasSpelling(typed: Typed, word: Word, rules: LanguageRules): boolean {
  return [word.text, ...word.also]
    .flatMap((spelling) => withAndWithoutArticle(partsOf(spelling, rules), rules))
    .some((parts) => isIn(typed, parts, rules));
}

/** Spellings such as ":-)", which would be nothing without their punctuation. */
function allPunctuation(word: Word, language: Language): string[] {
  return [word.text, ...word.also]
    .filter((spelling) => partsOf(spelling, LANGUAGE_RULES[language]).length === 0)
    .map((spelling) => spellingKey(spelling, language))
    .filter(Boolean);
}

/** The word's spellings with no article, and their plurals. A guess at it is one of these, all but always. */
export function formsOf(word: Word, language: Language): { spellings: string[]; plurals: string[] } {
  const rules = LANGUAGE_RULES[language];
  const parted = [word.text, ...word.also].flatMap((text) => withAndWithoutArticle(partsOf(text, rules), rules));
  const plurals = parted.flatMap((parts) =>
    parts.flatMap((part, at) => pluralsOf(part, rules).map((plural) => parts.with(at, plural).join(""))),
  );
  const spellings = [...parted.map((parts) => parts.join("")), ...allPunctuation(word, language)];
  return { spellings: spellings.filter(Boolean), plurals };
}

export function isRightGuess(guess: string, word: Word, language: Language = "en"): boolean {
  const rules = LANGUAGE_RULES[language];
  const parts = partsOf(guess, rules);
  if (parts.length === 0) return allPunctuation(word, language).includes(spellingKey(guess, language));
  const letters = parts.join("");
  const starts = withAndWithoutArticle(parts, rules).map((rest) => letters.length - rest.join("").length);
  return hasSpelling({ letters, starts, ends: [letters.length] }, word, rules);
}

/** True if the clue holds the word whole, or its plural: "carpet" does not hold "car". */
export function holdsWord(clue: string, word: Word, language: Language = "en"): boolean {
  const rules = LANGUAGE_RULES[language];
  const parts = partsOf(clue, rules);
  let offset = 0;
  const edges = [0, ...parts.map((part) => (offset += part.length))];
  return (
    hasSpelling({ letters: parts.join(""), starts: edges, ends: edges }, word, rules) ||
    allPunctuation(word, language).some((key) => plainSpelling(clue, rules).replace(/\s/g, "").includes(key))
  );
}
