import type { Language } from "../../common/protocol/vocabulary.ts";
import type { Chance } from "../rules/chance.ts";
import { spellingKeysOf } from "../words/compare.ts";
import type { Entry } from "../words/word.ts";

/** What one pack can deal to one kind of match. */
export interface Pile {
  holds(key: string): boolean;
  /** How many matches it can deal with none of these keys, and no word twice. */
  count(without: string[]): number;
  /** The words for the nth of those. */
  take(without: string[], nth: number, chance: Chance): Entry | undefined;
}

/** What a party remembers of played words. A picture's name is the same whatever language the party turns to. */
export function playedKeysOf(entry: Entry, language: Language): string[] {
  const pictures = [entry.word, entry.twin].flatMap((word) => (word?.picture ? `picture:${word.picture}` : []));
  return [...spellingKeysOf(entry, language), ...pictures];
}
