import type { RegExpMatcher } from "obscenity";
import { LANGUAGES, type Language } from "../../common/protocol/vocabulary.ts";
import { neighboursIn, undressed, wordsIn } from "./disguises.ts";
import { CORRECTIONS, HARMLESS_PHRASES, HARMLESS_WORDS, REAL_NAMES, UNMISTAKABLE } from "./filter-corrections.ts";
import { isHateful } from "./hatred.ts";
import { isJoined } from "./joined.ts";
import { isAmongCommonest, isInDictionary, isProperName, requirePackage } from "./lexicon.ts";
import { isListed, plainWords, rudeWords, withEnglish } from "./rude-words.ts";

// The party's language decides, since that is how the table reads the TV: "con" is rude in French alone.

// The library finds its terms inside any word, and so flags Anushka, Dickson and Shital. A match counts here only
// where the rest of the word is one of these.
const BEFORE = /^(|bull|horse|dog|dip|dumb|jack|smart|mother|cluster|big|fat|mr|i?hate|i?love|[a-z]{3,}(my|your))$/;
const AFTER = /^(|e|e?s|[a-z]?(er|ers|ing|in|ed|y|ies)|(head|face|hole|wit|bag|wad|sucker|off|you|u)s?)$/;

/** A shorter word of another language is too often a name or a harmless word. */
const SHORTEST_FOREIGN = 5;

let matcher: RegExpMatcher | undefined;

function englishMatcher(): RegExpMatcher {
  // Loaded here, so that start-up does not wait for it.
  const library: typeof import("obscenity") = requirePackage("obscenity");
  return new library.RegExpMatcher({ ...library.englishDataset.build(), ...library.englishRecommendedTransformers });
}

function fitsEnglishPattern(word: string): boolean {
  return (matcher ??= englishMatcher())
    .getAllMatches(word)
    .some(({ startIndex, endIndex }) => BEFORE.test(word.slice(0, startIndex)) && AFTER.test(word.slice(endIndex + 1)));
}

/** Most of its letters are stars, as in "s**t". */
function isMasked(plain: string, language: Language): boolean {
  if (!/^[a-z][a-z*#]{3,}$/.test(plain) || !/[*#][a-z*#]/.test(plain)) return false;
  const pattern = new RegExp(`^${plain.replace(/[*#]/g, ".")}$`);
  return withEnglish(language).some((list) => rudeWords(list).matches(pattern));
}

function isForeign(plain: string): boolean {
  if (plain.length < SHORTEST_FOREIGN) return /^put[aeo]$/.test(plain);
  const isEnglish = plain.length > SHORTEST_FOREIGN && isListed(plain, "en", "all");
  return isEnglish || LANGUAGES.some((other) => isListed(plain, other, "core"));
}

function isKnown(word: string, language: Language): boolean {
  return withEnglish(language).some((list) => isInDictionary(word, list) || isProperName(word, list));
}

function isRudeWord(word: string, language: Language): boolean {
  const plain = plainWords(word);
  if (/^\d+$/.test(word)) return false;
  if (CORRECTIONS[language].ordinary.has(word) || HARMLESS_WORDS.test(word)) return false;
  if (UNMISTAKABLE.test(plain) || isHateful(plain)) return true;
  if (isListed(plain, language, "all") || isMasked(plain, language)) return true;
  if (CORRECTIONS.en.ordinary.has(word)) return false;
  if (fitsEnglishPattern(plain)) return true;
  // English rudeness is known everywhere, so being in the English dictionary is no excuse for it.
  if (plain.length >= SHORTEST_FOREIGN && isListed(plain, "en", "core")) return !isInDictionary(word, language);
  return (isForeign(plain) || isJoined(plain, language)) && !isKnown(word, language);
}

/** "fu ck" is, and "pen is" is not. */
function isSplit(halves: [string, string], language: Language): boolean {
  const whole = halves.join("");
  if (whole.length < 4 || !withEnglish(language).some((list) => rudeWords(list).core.has(plainWords(whole))))
    return false;
  const isWord = (half: string): boolean =>
    isAmongCommonest(200, half, language) || (half.length > 2 && isKnown(half, language));
  return !halves.every(isWord) && isRudeWord(whole, language);
}

function holdsRudeWord(typed: string, language: Language, isExcused: (word: string) => boolean): boolean {
  const text = undressed(typed).replace(HARMLESS_PHRASES, " ");
  const spaced = ` ${plainWords(text).replace(/[^\p{L}\p{N}&]+/gu, " ")} `;
  return (
    text.includes("🖕") ||
    isHateful(spaced) ||
    wordsIn(text).some((word) => !isExcused(word) && isRudeWord(word, language)) ||
    withEnglish(language).some((list) => rudeWords(list).phrases.some((phrase) => spaced.includes(` ${phrase} `))) ||
    neighboursIn(text).some((halves) => !isExcused(halves.join("")) && isSplit(halves, language))
  );
}

export function isRude(text: string, language: Language): boolean {
  return holdsRudeWord(text, language, () => false);
}

/** A real name is excused only as a plain name: "Dick" and "Dick Smith", but not "BigDick69". */
export function isRudeName(name: string, language: Language): boolean {
  const words = name.toLowerCase().split(/[\s.-]+/);
  const isPlain = !words.some((word) => /^(?:big|fat|my|ur|your|suck|gros|sale|petit|pauvre)$/.test(word));
  if (wordsIn(undressed(name)).some((word) => /hitler|^nazis?$/.test(word))) return true;
  return holdsRudeWord(name, language, (word) => isPlain && REAL_NAMES.has(word) && words.includes(word));
}
