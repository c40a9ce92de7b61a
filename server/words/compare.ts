import type { Language } from "../../common/protocol/vocabulary.ts";
import { keepingEach } from "../remembering.ts";
import { isAnotherWord, isWordAsTyped } from "./accents.ts";
import { isOneWord, isOnlyInsideWords, withWordsApart } from "./boundaries.ts";
import { LANGUAGE_RULES } from "./languages.ts";
import type { LanguageRules } from "./languages/language.ts";
import { isCommonVerb } from "./lexicon.ts";
import { endsOf, pluralsOf } from "./plurals.ts";
import { asWritten, readingsOf, undecorated, type Reading } from "./readings.ts";
import { partsOf, plainSpelling } from "./spelling.ts";
import { unaccented } from "./text.ts";
import type { Entry, Word } from "./word.ts";

/** One way to write the word. A bare one has n for ñ, or a for ä. */
interface Spelling {
  parts: Reading;
  isBare: boolean;
}

/** Each of these is spelled the same wherever it stands. */
const WESTERN = /^[a-zA-Z\d À-ÖØ-öø-ÿ'-]*$/;
const keysOfLetters: Partial<Record<Language, Record<string, string>>> = {};

/** Equal for two spellings that differ only in case, accents, spaces and punctuation. Saved parties hold these keys. */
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

const lettersOf = (parts: Reading): string => parts.reduce((letters, { plain }) => letters + plain, "");

function withAndWithoutArticle(parts: Reading, rules: LanguageRules): Reading[] {
  const words = parts.map(({ plain }) => plain);
  const lengths = [1, 2].filter((n) => n < words.length && rules.articles.includes(words.slice(0, n).join(" ")));
  return [0, ...lengths].map((length) => parts.slice(length));
}

/** With and without what may stand round it: an article, emoji and signs. */
function wholeReadingsOf(text: string, rules: LanguageRules): Reading[] {
  const texts = /[\p{S}\p{Regional_Indicator}#:;]| xd/iu.test(text) ? [text, undecorated(text, rules)] : [text];
  return texts
    .flatMap((way) => readingsOf(way, rules))
    .flatMap((parts) => (parts.length > 0 ? withAndWithoutArticle(parts, rules) : []));
}

/** Every clue of a match is held against the same word. */
const spellingsOf = keepingEach((word: Word, rules: LanguageRules): Spelling[] => {
  const readings = [word.text, ...word.also].flatMap((text) => wholeReadingsOf(text, rules));
  const hasOwnLetter = ({ written }: Reading[number]): boolean => Array.from(written).some((l) => l in rules.letters);
  const bare = readings
    .filter((parts) => parts.some(hasOwnLetter))
    .map((parts) => parts.map((part) => ({ ...part, plain: plainSpelling(unaccented(part.written), rules) })));
  return [...readings.map((parts) => ({ parts, isBare: false })), ...bare.map((parts) => ({ parts, isBare: true }))];
});

/** A phrase is known by its other words, so "pate a modeler" is no other thing than "pâte à modeler". */
function spellsAnotherWord(typed: Reading, { parts, isBare }: Spelling, language: Language): boolean {
  const [ours, theirs] = [parts[0], typed[0]];
  if (!ours || !theirs || parts.length > 1 || typed.length > 1) return false;
  if (!isBare) return isAnotherWord(theirs.written, ours.written, language);
  // "Tran" is not the singular of "Träne".
  return theirs.plain.length < ours.plain.length || isWordAsTyped(theirs.written, language);
}

/** The runs of typed parts that begin with the first and spell the word. Any part may change its number, as in "pommes de terre". */
function runsThatSpell(typed: Reading, spelling: Spelling, language: Language): Reading[] {
  const [letters, rules] = [lettersOf(typed), LANGUAGE_RULES[language]];
  const ends = spelling.parts.reduce((starts, { plain }) => endsOf(plain, letters, starts, rules), [0]);
  if (ends.length === 0) return [];
  return typed
    .map((_part, at) => typed.slice(0, at + 1))
    .filter((run) => ends.includes(lettersOf(run).length) && !spellsAnotherWord(run, spelling, language));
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
  const parted = [word.text, ...word.also]
    .flatMap((text) => wholeReadingsOf(text, rules))
    .map((parts) => parts.map(({ plain }) => plain));
  const plurals = parted.flatMap((parts) =>
    parts.flatMap((part, at) => pluralsOf(part, rules).map((plural) => parts.with(at, plural).join(""))),
  );
  const spellings = [...parted.map((parts) => parts.join("")), ...allPunctuation(word, language)];
  return { spellings: spellings.filter(Boolean), plurals };
}

/** Puts another word in place of each that only looks like this one's plural, as "fliegen" does for "Fliege". */
function withoutVerbs(text: string, word: Word, language: Language): string {
  const rules = LANGUAGE_RULES[language];
  if (!rules.conjugated) return text;
  const keys = [word.text, ...word.also].map((spelling) => spellingKey(spelling, language));
  return text.replace(/(?<!\p{L})\p{Ll}+n(?!\p{L})/gu, (typed) => {
    const key = spellingKey(typed, language);
    const looksPlural = !keys.includes(key) && keys.some((noun) => pluralsOf(noun, rules).includes(key));
    return looksPlural && isCommonVerb(typed, language) ? "verb" : typed;
  });
}

function spellsOneOf(text: string, spellings: Spelling[], language: Language): boolean {
  return wholeReadingsOf(text, LANGUAGE_RULES[language]).some((typed) =>
    spellings.some((spelling) => runsThatSpell(typed, spelling, language).some((run) => run.length === typed.length)),
  );
}

export function isRightGuess(typed: string, word: Word, language: Language = "en"): boolean {
  const [guess, rules] = [withoutVerbs(typed, word, language), LANGUAGE_RULES[language]];
  if (asWritten(guess, rules).length === 0)
    return allPunctuation(word, language).includes(spellingKey(guess, language));
  // The pack, too, may have left out a tilde or an umlaut.
  const bareGuesses = spellingsOf({ text: guess, also: [] }, rules).filter(({ isBare }) => isBare);
  return spellsOneOf(guess, spellingsOf(word, rules), language) || spellsOneOf(word.text, bareGuesses, language);
}

function isInClue(clue: Reading, spelling: Spelling, language: Language): boolean {
  const isTheWord = (run: Reading): boolean =>
    run.length <= spelling.parts.length || isOneWord(run, run.length === clue.length, LANGUAGE_RULES[language]);
  return clue.some((_part, at) => runsThatSpell(clue.slice(at), spelling, language).some(isTheWord));
}

/** True if the clue holds the word whole, or its plural: "carpet" does not hold "car". */
export function holdsWord(clue: string, word: Word, language: Language = "en"): boolean {
  const rules = LANGUAGE_RULES[language];
  const readings = withWordsApart(withoutVerbs(clue, word, language)).flatMap((text) => readingsOf(text, rules, true));
  const isHeld = (spelling: Spelling): boolean =>
    readings.some((reading) => isInClue(reading, spelling, language)) &&
    !isOnlyInsideWords(lettersOf(spelling.parts), clue, rules);
  return (
    spellingsOf(word, rules).some(isHeld) ||
    allPunctuation(word, language).some((key) => plainSpelling(clue, rules).replace(/\s/g, "").includes(key))
  );
}
