import type { Language } from "../../common/protocol/vocabulary.ts";
import { drawSome, type Chance } from "../rules/chance.ts";
import type { Steps } from "../slices.ts";
import { formsOf, spellingKey } from "../words/compare.ts";
import type { Entry } from "../words/word.ts";
import { listUnder } from "./list-under.ts";
import type { Pile } from "./pile.ts";

// A list of single words serves the twin games too. Two words are paired only as they are dealt, so that nobody who
// has seen the list knows a word's twin.

/** Words of which any two may be dealt together, by their keys. */
type Group = Map<string, Entry>;

/** Without each word that would pass for an earlier one, as "cats" would for "cat". */
function* groupOf(entries: Entry[], language: Language): Steps<Group> {
  const group: Group = new Map();
  const [spellingsSeen, pluralsSeen] = [new Set<string>(), new Set<string>()];
  for (const entry of entries) {
    const { spellings, plurals } = formsOf(entry.word, language);
    const isSeen = spellings.some((form) => spellingsSeen.has(form) || pluralsSeen.has(form));
    if (!isSeen && !plurals.some((form) => spellingsSeen.has(form))) {
      group.set(spellingKey(entry.word.text, language), entry);
      for (const form of spellings) spellingsSeen.add(form);
      for (const form of plurals) pluralsSeen.add(form);
    }
    yield;
  }
  return group;
}

function* categoriesOf(entries: Entry[], language: Language): Steps<Entry[][]> {
  const byCategory = new Map<string, Entry[]>();
  for (const entry of entries) {
    listUnder(byCategory, spellingKey(entry.category, language), entry);
    yield;
  }
  // Where no two words share a category, the list has none to pair them in.
  return byCategory.size === entries.length ? [entries] : [...byCategory.values()];
}

const pairsIn = (words: number): number => Math.floor(words / 2);

class PairedPile implements Pile {
  private readonly groups: Group[] = [];
  private readonly groupByKey = new Map<string, Group>();
  private pairs = 0;

  *add(group: Group): Steps<void> {
    if (group.size < 2) return;
    this.groups.push(group);
    this.pairs += pairsIn(group.size);
    for (const key of group.keys()) {
      this.groupByKey.set(key, group);
      yield;
    }
  }

  holds(key: string): boolean {
    return this.groupByKey.has(key);
  }

  count(without: string[]): number {
    let { pairs } = this;
    for (const [{ size }, played] of this.playedByGroup(without)) pairs -= pairsIn(size) - pairsIn(size - played);
    return pairs;
  }

  take(without: string[], nth: number, chance: Chance): Entry | undefined {
    const [played, skipped] = [this.playedByGroup(without), new Set(without)];
    let left = nth;
    const group = this.groups.find((some) => (left -= pairsIn(some.size - (played.get(some) ?? 0))) < 0);
    if (!group) return undefined;
    const keys = [...group.keys()].filter((key) => !skipped.has(key));
    const [first, second] = drawSome(keys, 2, chance).map((key) => group.get(key));
    if (!first || !second) return undefined;
    const isShared = spellingKey(first.category) === spellingKey(second.category);
    return { word: first.word, twin: second.word, category: isShared ? first.category : "" };
  }

  private playedByGroup(keys: string[]): Map<Group, number> {
    const played = new Map<Group, number>();
    for (const key of new Set(keys)) {
      const group = this.groupByKey.get(key);
      if (group) played.set(group, (played.get(group) ?? 0) + 1);
    }
    return played;
  }
}

/** Pairs single words within each category, or within the list if it has none. */
export function* pairing(entries: Entry[], language: Language): Steps<Pile> {
  const pile = new PairedPile();
  for (const category of yield* categoriesOf(entries, language)) yield* pile.add(yield* groupOf(category, language));
  return pile;
}
