import type { Language } from "../../common/protocol/vocabulary.ts";
import { hasClues } from "../bots/knowledge.ts";
import { spellingKeysOf } from "../words/compare.ts";
import type { Entry, Pack } from "../words/pack.ts";
import { isOwnPack } from "./own-packs.ts";

const SERVES = { word: () => true, twin: (entry: Entry) => entry.twin !== null, clues: hasClues };

/** What a match needs of an entry. */
export type Need = keyof typeof SERVES;

const knownKeys = new WeakMap<Entry, { language: Language; keys: string[] }>();

export function keysOf(entry: Entry, language: Language): string[] {
  const known = knownKeys.get(entry);
  if (known?.language === language) return known.keys;
  const keys = spellingKeysOf(entry, language);
  knownKeys.set(entry, { language, keys });
  return keys;
}

/** The entries of one pack that meet a need, indexed so that counting and drawing cost the same at any size. */
export class Shelf {
  readonly entries: Entry[];
  private readonly language: Language;
  private index: Map<string, number[]> | undefined;

  constructor(pack: Pack, need: Need, language: Language) {
    this.entries = pack.entries.filter(SERVES[need]);
    this.language = language;
  }

  holds(key: string): boolean {
    return this.placesByKey().has(key);
  }

  countWithout(keys: string[]): number {
    return this.entries.length - this.placesOf(keys).size;
  }

  /** The nth of the entries that have none of these keys. */
  nthWithout(keys: string[], nth: number): Entry | undefined {
    let place = nth;
    for (const skipped of [...this.placesOf(keys)].toSorted((a, b) => a - b)) if (skipped <= place) place += 1;
    return this.entries[place];
  }

  private placesOf(keys: string[]): Set<number> {
    const places = new Set<number>();
    for (const key of keys)
      this.placesByKey()
        .get(key)
        ?.forEach((place) => places.add(place));
    return places;
  }

  private placesByKey(): Map<string, number[]> {
    if (this.index) return this.index;
    const index = new Map<string, number[]>();
    this.entries.forEach((entry, place) => {
      for (const key of keysOf(entry, this.language)) {
        const places = index.get(key);
        if (places) places.push(place);
        else index.set(key, [place]);
      }
    });
    return (this.index = index);
  }
}

const shelvesByPack = new WeakMap<Pack, Map<string, Shelf>>();

export function shelfOf(pack: Pack, need: Need, language: Language): Shelf {
  const shelves = shelvesByPack.get(pack) ?? new Map<string, Shelf>();
  const label = `${need}/${language}`;
  const known = shelves.get(label);
  if (known) return known;
  // A party plays one way at a time, and its own packs can be large.
  if (isOwnPack(pack)) shelves.clear();
  const shelf = new Shelf(pack, need, language);
  shelvesByPack.set(pack, shelves.set(label, shelf));
  return shelf;
}
