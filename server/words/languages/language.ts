/** All that comparing words and reading packs need to know of a language. */
export interface LanguageRules {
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
  /** A header's names, the usual one first. `also`, `clues` and `meaning` go before or after a name of the word or twin; `other` columns are not read. */
  headers: Record<"word" | "twin" | "category" | "also" | "clues" | "meaning" | "other", string[]>;
  /** Words that mark a first line as a title. */
  titleWords: string[];
}

export const list = (words: string): string[] => words.trim().split(/,\s*/);

/** The word as changed by each rule that fits it. */
export function inflected(word: string, rules: [ending: RegExp, replacement: string][]): string[] {
  return rules.filter(([ending]) => ending.test(word)).map(([ending, to]) => word.replace(ending, to));
}
