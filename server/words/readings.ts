import { LANGUAGE_RULES } from "./languages.ts";
import type { LanguageRules } from "./languages/language.ts";
import { PART, plainSpelling } from "./spelling.ts";

// The ways in which one text can be read: "3 little pigs" is also "three little pigs".

export interface Part {
  /** In lower case, with its accents. */
  written: string;
  /** As it is compared. */
  plain: string;
  /** What stands between it and the part before. */
  gap: string;
}
export type Reading = Part[];

const ANDS = new Set(["n", "+", ...Object.values(LANGUAGE_RULES).map(({ and }) => and)]);
const ROMAN = "i ii iii iv v vi vii viii ix x xi xii xiii xiv xv xvi xvii xviii xix xx".split(" ");
const NUMBER = /(?<!\d)(\d{1,3}(?:[,. ]\d{3}){1,2}|\d{1,9})(?!\d)((?:st|nd|rd|th|ère|ème|eme|er|re|e|o|a)(?!\p{L}))?/gu;
const EMOTICON = /(?<=\s|^)(?:[:;=]-?[dpo3]|<3|xd)(?=\s|$)/g;
const EMOJI = /^[\p{So}\p{Regional_Indicator}]/u;
const LETTER_OR_DIGIT = /[\p{L}\p{N}]/u;

/** Arabic and Persian letters that keyboards and writers swap, and the two nasal signs of Hindi. */
const SAME_LETTERS: Record<string, string> = { أ: "ا", إ: "ا", آ: "ا", ى: "ي", ی: "ي", ک: "ك", "\u0901": "\u0902" };
/** Nuktas and the dots of a Hebrew shin, which are mostly left out, and the frame of a keycap emoji. */
const OPTIONAL = /[\u093c\u09bc\u0a3c\u05c1\u05c2\u20e3]/gu;
/** The digits of Arabic, Persian, Hindi, Bengali and Thai follow these. */
const ZEROS = [0x660, 0x6f0, 0x966, 0x9e6, 0xe50];
/** Arabic writes "the" as part of the word after it. */
const ARABIC_ARTICLE = /(?<!\p{L})[وفبك]?ال(?=\p{L}{3})/gu;

function westernDigit(digit: string): string {
  const value = ZEROS.map((zero) => digit.charCodeAt(0) - zero).find((after) => after >= 0 && after < 10);
  return String(value ?? digit);
}

/** Keys of played words are saved, so these are not in `plainSpelling`. */
function folded(text: string): string {
  return text
    .replace(/[™℠]/g, " ")
    .replace(/[´`ʼ’]/g, "'")
    .normalize("NFKC")
    .toLowerCase()
    .replace(OPTIONAL, "")
    .replace(/(?!\d)\p{Nd}/gu, westernDigit)
    .replace(/\p{Variation_Selector}|\p{Emoji_Modifier}|\u0640/gu, "")
    .replace(/[ァ-ヶ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) - 0x60))
    .replace(/[\u0600-\u0901]/g, (letter) => SAME_LETTERS[letter] ?? letter);
}

function parted(text: string, rules: LanguageRules): Reading {
  let end = 0;
  return Array.from(text.matchAll(PART), ({ 0: written, index }) => {
    const gap = text.slice(end, index);
    end = index + written.length;
    return { written, plain: /^[a-z\d]+$/.test(written) ? written : plainSpelling(written, rules), gap };
  });
}

export const asWritten = (text: string, rules: LanguageRules): Reading => parted(folded(text), rules);

/** With "&" and the like as the language's own "and", short forms in full, and Roman numerals as digits. */
function inFull(text: string, rules: LanguageRules): string {
  const parts = parted(text.replace(/&/g, " + "), rules);
  if (parts.length < 2) return text;
  const full = ({ written }: Part, at: number): string => {
    if (at > 0 && at < parts.length - 1 && ANDS.has(written)) return rules.and;
    if (at > 0 && at === parts.length - 1 && ROMAN.includes(written)) return String(ROMAN.indexOf(written) + 1);
    const last = at === parts.length - 1 ? rules.lastShortForms : undefined;
    const forms = last && Object.hasOwn(last, written) ? last : rules.shortForms;
    return Object.hasOwn(forms, written) ? (forms[written] ?? written) : written;
  };
  return parts.map((part, at) => part.gap + full(part, at)).join("");
}

/** One text for each way that the language has of saying its numbers. */
function withNumbersInWords(text: string, rules: LanguageRules, asOneWord: boolean): string[] {
  if (!/\d/.test(text)) return [];
  const inWords = (way: number): string =>
    text.replace(NUMBER, (_all, digits: string, ending?: string) => {
      const number = Number(digits.replace(/\D/g, ""));
      const ways = ending && number > 0 ? rules.ordinals(number) : rules.cardinals(number);
      const words = ways[way] ?? ways[0] ?? "";
      return ` ${asOneWord ? words.replace(/[\s-]/g, "") : words} `;
    });
  return [0, 1, 2, 3].map(inWords);
}

/** With `wholeNumbers`, no word is found inside a number, as "one" would be in "21". */
export function readingsOf(text: string, rules: LanguageRules, wholeNumbers = false): Reading[] {
  const written = folded(text);
  const full = inFull(written, rules);
  const ways = [written, written.replaceAll("&", " n "), written.replace(ARABIC_ARTICLE, ""), full];
  return [...new Set([...ways, ...withNumbersInWords(full, rules, wholeNumbers)])].map((way) => parted(way, rules));
}

/** The text without emoji, and without the signs round it. A single letter keeps its signs: C++ is not C. */
export function undecorated(text: string, rules: LanguageRules): string {
  const parts = parted(folded(text).replace(EMOTICON, " "), rules).filter(({ plain }) => !EMOJI.test(plain));
  const isWord = ({ plain }: Part): boolean => LETTER_OR_DIGIT.test(plain);
  const core = parts.slice(Math.max(0, parts.findIndex(isWord)), parts.findLastIndex(isWord) + 1);
  const kept = /^(?:\p{L}|\d+)$/u.test(core.map(({ plain }) => plain).join("")) ? parts : core;
  return kept.map(({ gap, written }) => `${gap || " "}${written}`).join("");
}
