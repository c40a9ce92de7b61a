import type { Language } from "../../common/protocol/vocabulary.ts";
import { LANGUAGE_RULES } from "./languages.ts";
import { partsOf } from "./spelling.ts";

// Rough ways to the heart of a clue, for computer players. A slip here only costs one of them a hint.

const setOf = (words: string): Set<string> => new Set(words.split(/\s+/));

/** Words that hold a phrase together, and tell nothing. */
export const FILLERS: Record<Language, Set<string>> = {
  en: setOf(`a an the of in on at to for from by with and or but is are was were be been it its s t i you your we they them he
    she his her my our their this that these those has have had do does did not as so very too if when where which who what
    than then there some any can could would should also such`),
  fr: setOf(
    "le la les l un une des du de d a au aux en et ou est on il elle se s c ce ca y qui que pour avec dans sur tres",
  ),
  es: setOf("el la los las lo un una unos unas de del a al en y o es se que por para con muy su"),
  de: setOf(
    "der die das den dem des ein eine einen einem und oder ist im in am an auf mit von zu zum zur fuer es man sehr",
  ),
};

export function partsIn(text: string, language: Language): string[] {
  return partsOf(text, LANGUAGE_RULES[language]);
}

/** "In the sand" is "sand". A phrase of fillers alone stays whole. */
export function tellingParts(text: string, language: Language): string[] {
  const parts = partsIn(text, language);
  const telling = parts.filter((part) => !FILLERS[language].has(part));
  return telling.length > 0 ? telling : parts;
}

const ENDINGS: [RegExp, string][] = [
  [/(?<=..)ie[sd]$/, "y"],
  [/(?<=..[^s])s$/, ""],
  [/(?<=.(?:[osxz]|[cs]h))es$/, ""],
  [/ves$/, "f"],
  [/ves$/, "fe"],
  [/(?<=..)([^aeiou])\1(?:ing|ed|y|est)$/, "$1"],
  [/(?<=..)(?:ing|ed|y|est)$/, "e"],
  [/(?<=...)(?:ing|ed|y|est)$/, ""],
];

/** What an English word may be a form of, likeliest first: "baking" gives "bake", and "bak" too. */
export function shorterForms(word: string): string[] {
  return /[sgdyt]$/.test(word)
    ? ENDINGS.flatMap(([ending, by]) => (ending.test(word) ? word.replace(ending, by) : []))
    : [];
}

/** The endings of number and gender. */
const STEM_ENDINGS: Record<Language, RegExp> = {
  en: /(?<=...)s$/,
  fr: /(?<=...)e?[sx]?$/,
  es: /(?<=...)[aeo]?s?$/,
  de: /(?<=...)(?:e[nrs]?|n|s)$/,
};

export function stemOf(word: string, language: Language): string {
  return word.replace(STEM_ENDINGS[language], "");
}

/** Each run of three letters, with a space before the first. */
export function triplesIn(word: string): string[] {
  return Array.from({ length: word.length - 1 }, (_, at) => ` ${word}`.slice(at, at + 3));
}

const LETTERS = Array.from("abcdefghijklmnopqrstuvwxyz");

/** Everything that is one slip of the thumb away. */
export function slipsOf(word: string): string[] {
  return Array.from({ length: word.length + 1 }, (_, at) => {
    const [before, after] = [word.slice(0, at), word.slice(at)];
    return [
      before + after.slice(1),
      before + after.charAt(1) + after.charAt(0) + after.slice(2),
      ...LETTERS.flatMap((letter) => [before + letter + after, before + letter + after.slice(1)]),
    ];
  }).flat();
}
