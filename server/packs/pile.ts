import type { Language } from "../../common/protocol/vocabulary.ts";
import type { Chance } from "../rules/chance.ts";
import { spellingKey, spellingKeysOf } from "../words/compare.ts";
import type { Entry, Word } from "../words/word.ts";

/** What one pack can deal to one kind of match. */
export interface Pile {
  holds(key: string): boolean;
  /** How many matches it can deal with none of these keys, and no word twice. */
  count(without: string[]): number;
  /** The words for the nth of those. */
  take(without: string[], nth: number, chance: Chance): Entry | undefined;
}

/** What is the same of a picture or a question, whatever language the party turns to. */
function commonKeyOf({ picture, translations }: Word): string[] {
  if (picture) return [`picture:${picture}`];
  return translations?.en ? [spellingKey(translations.en.text, "en")] : [];
}

/** What a party remembers of played words. */
export function playedKeysOf(entry: Entry, language: Language): string[] {
  const common = [entry.word, entry.twin].flatMap((word) => (word ? commonKeyOf(word) : []));
  return [...new Set([...spellingKeysOf(entry, language), ...common])];
}
