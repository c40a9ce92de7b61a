import type { LanguageRules } from "./languages/language.ts";
import { asWritten, type Reading } from "./readings.ts";
import { UNSPACED } from "./spelling.ts";

// Where a word begins and ends in a clue.

const IS_UNSPACED = new RegExp(`^${UNSPACED}`, "u");
const KOREAN_PARTICLE =
  /(?<=[가-힣]{2})(?:들?(?:[은는이가을를의에도만과와로랑]|에서|에게|으로|이랑|처럼|보다|하고)|들|입니다|이에요|예요|이다)(?![가-힣])|(?<=[가-힣])(?:[은는을를에]|에서|처럼)(?![가-힣])/g;
const SHORT_KANA = /^[\p{scx=Hira}\p{scx=Kana}]{1,2}$/u;

/** "can't" does not hold "can", and Korean writes a particle as part of the word before it. */
export function withWordsApart(clue: string): string[] {
  const text = clue.replace(/(?<=n)['’]t\b/gi, "t");
  return [...new Set([text, text.replace(KOREAN_PARTICLE, " $&")])];
}

/** True if these parts of a clue are one word pulled apart, as "rain bow" is, and not a phrase, as "a la" is. */
export function isOneWord(pieces: Reading, isWholeClue: boolean, rules: LanguageRules): boolean {
  if (pieces.every(({ plain }) => IS_UNSPACED.test(plain))) return true;
  if (pieces.every(({ plain }) => plain.length === 1) && (isWholeClue || pieces.length > 2)) return true;
  if (pieces.slice(1).every(({ gap }) => !/[\s']/.test(gap))) return true;
  if (pieces.some(({ written }) => rules.smallWords.includes(written))) return false;
  return isWholeClue || pieces.every(({ plain }) => plain.length > 2);
}

/** One or two kana turn up inside many other words, as リス does in クリスマス. */
export function isOnlyInsideWords(spelling: string, clue: string, rules: LanguageRules): boolean {
  if (!SHORT_KANA.test(spelling)) return false;
  const words = Array.from(new Intl.Segmenter("ja", { granularity: "word" }).segment(clue.normalize("NFKC")));
  const plainOf = (text: string): string => asWritten(text, rules).reduce((all, { plain }) => all + plain, "");
  return plainOf(clue) !== spelling && !words.some(({ segment }) => plainOf(segment) === spelling);
}
