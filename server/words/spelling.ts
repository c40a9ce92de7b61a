import type { LanguageRules } from "./languages/language.ts";

/** Letters that Unicode does not take apart into a plain letter and an accent. */
const PLAIN_LETTERS: Record<string, string> = {
  ß: "ss",
  œ: "oe",
  æ: "ae",
  ø: "o",
  ł: "l",
  đ: "d",
  ı: "i",
  ς: "σ",
  ё: "е",
};
const APOSTROPHES = /[´`ʼ]/g;
/** Emoji styles and skin tones, and the vowel points that Hebrew and Arabic are mostly written without. */
const OPTIONAL_MARKS = /\p{Variation_Selector}|\p{Emoji_Modifier}|[\u05b0-\u05bc\u064b-\u0652]|\u0640/gu;
const ACCENTED = /[\p{sc=Latin}\p{sc=Greek}]/u;

export const UNSPACED = String.raw`[\p{scx=Han}\p{scx=Hira}\p{scx=Kana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]`;
export const PART = new RegExp(
  [
    // In a script without spaces, a word can begin at any letter.
    String.raw`(?=\p{L})${UNSPACED}\p{M}*`,
    String.raw`[\p{L}\p{N}](?:(?!${UNSPACED})[\p{L}\p{N}]|\p{M})*`,
    String.raw`\p{Regional_Indicator}{2}`,
    String.raw`\p{So}(?:\u200d\p{So}|[\u{e0020}-\u{e007f}])*`,
    // These tell C from C++ and C#.
    String.raw`(?![~|<>])[\p{Sm}\p{Sc}#]`,
  ].join("|"),
  "gu",
);

function plainLetter(letter: string, rules: LanguageRules): string {
  // Other scripts keep their marks: й is not и, and が is not か.
  const bare = ACCENTED.test(letter) ? letter.normalize("NFD").replace(/\p{M}/gu, "") : letter;
  return rules.letters[letter] ?? PLAIN_LETTERS[bare] ?? bare;
}

/** The text in lower case, without the accents that this language lets a player leave out. */
export function plainSpelling(text: string, rules: LanguageRules): string {
  return text
    .replace(APOSTROPHES, "'")
    .normalize("NFKC")
    .toLowerCase()
    .replace(OPTIONAL_MARKS, "")
    .replace(/[\u0300-\u036f]/g, "")
    .replace(/\P{ASCII}/gu, (letter) => plainLetter(letter, rules));
}

/** The words, symbols and emoji of a text, in plain spelling and without the punctuation between them. */
export function partsOf(text: string, rules: LanguageRules): string[] {
  return plainSpelling(text, rules).replaceAll(" & ", ` ${rules.and} `).match(PART) ?? [];
}
