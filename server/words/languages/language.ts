import type { AnswerKind } from "../../../common/protocol/vocabulary.ts";

/** All that comparing words and reading packs need to know of a language. */
export interface LanguageRules {
  /** A package's list of its words in lower case, the commonest first. */
  commonWords: string;
  /** The package of its Hunspell dictionary, if one has a licence that suits. */
  dictionary?: string;
  /** What a dictionary might list this word under. */
  stems(word: string): string[];
  /** Words without accents that are not an accented word typed in haste, and that the lists of common words lack. */
  lookalikes: string[];
  /** Its dictionary has "cafe" beside "café", so only `lookalikes` are told from their accented twins. */
  accentsAreOptional?: boolean;
  /** The word in the spelling that a reform also allows, as "boite" is for "boîte". */
  reformed?: (word: string) => string;
  /** As from "joven" to "jóvenes". */
  pluralMovesAccent?: boolean;
  /** Where nouns have capitals, a word in lower case may be a verb that only looks like a plural. It then has these forms. */
  conjugated?(infinitive: string): { present: string; participle: string } | undefined;
  /** Up to four ways to say a number, in lower case. */
  cardinals(number: number): string[];
  ordinals(number: number): string[];
  shortForms: Record<string, string>;
  /** What they stand for at the end, where that differs. */
  lastShortForms?: Record<string, string>;
  /** Words of grammar, which are not taken for a piece of a longer word. */
  smallWords: string[];
  /** Letters that are more than an accented form of another, and how each is compared. */
  letters: Record<string, string>;
  /** What "&" stands for. */
  and: string;
  /** This and the next two are in compared spelling: lower case, with `letters` applied and other accents gone. */
  articles: string[];
  /** Every plural that a word might have. A form that does not exist does no harm, unless it is another word. */
  plurals(singular: string): string[];
  /** Words that only look like the plural of another. */
  notPlurals: string[];
  /** Plurals that mean something else than their singular does. */
  withoutSingular: string[];
  /**
   * A header's names, the usual one first. `also`, `clues` and `meaning` go before or after a name of the word or twin, and
   * `other` columns are not read. `likeWord` may name the word's column and `perhaps` any, but they are as often words.
   * A `title` word marks a first line as no entry.
   */
  headers: Record<
    "word" | "twin" | "category" | "also" | "clues" | "meaning" | "other" | "likeWord" | "perhaps" | "title",
    string[]
  >;
  /** What a question asks for, by the words that it opens with, or by its name in a column. */
  questionWords: Record<AnswerKind, string[]>;
  answerNames: Record<AnswerKind, string[]>;
  /**
   * "What" and "how" can ask for anything. These are signs that a question asks for a number, or else for words, which no
   * phone can give. They are tried on lower case with no accents or ß, and with one space in place of any punctuation.
   */
  questionSigns: Record<"number" | "words", RegExp>;
}

export const list = (words: string): string[] => words.trim().split(/,\s*/);

/** The word as changed by each rule that fits it. */
export function inflected(word: string, rules: [ending: RegExp, replacement: string][]): string[] {
  return rules.filter(([ending]) => ending.test(word)).map(([ending, to]) => word.replace(ending, to));
}
