import type { Language } from "../../common/protocol/vocabulary.ts";
import { spellingKeysOf } from "../words/compare.ts";
import type { Entry } from "../words/word.ts";
import { indexBy } from "./index-by.ts";
import { hasClues } from "./knowledge.ts";
import type { Pack } from "./pack.ts";

const SERVES = { word: () => true, twin: (entry: Entry) => entry.twin !== null, clues: hasClues };

/** What a match needs of an entry. */
export type Need = keyof typeof SERVES;

/** A pack, indexed by its words' spellings so that counting and drawing cost the same at any size. */
export class PackIndex {
  readonly pack: Pack;
  private readonly language: Language;
  private readonly byNeed: Partial<Record<Need, number[]>> = {};
  private byKey: Map<string, number[]> | undefined;

  constructor(pack: Pack, language: Language) {
    this.pack = pack;
    this.language = language;
  }

  holds(key: string, need: Need): boolean {
    return this.placesOf([key], need).size > 0;
  }

  /** How many entries meet the need and have none of these keys. */
  count(need: Need, without: string[] = []): number {
    return this.serving(need).length - this.placesOf(without, need).size;
  }

  /** The nth of those. */
  nth(need: Need, without: string[], nth: number): Entry | undefined {
    const skipped = this.placesOf(without, need);
    let left = nth;
    const found = this.serving(need).find((place) => !skipped.has(place) && left-- === 0);
    return found === undefined ? undefined : this.pack.entries[found];
  }

  private serving(need: Need): number[] {
    return (this.byNeed[need] ??= this.pack.entries.flatMap((entry, place) => (SERVES[need](entry) ? [place] : [])));
  }

  private placesOf(keys: string[], need: Need): Set<number> {
    const { entries } = this.pack;
    const places = new Set<number>();
    for (const key of keys) {
      this.byKey ??= indexBy([...entries.keys()], (place) => this.keysAt(place));
      for (const place of this.byKey.get(key) ?? [])
        if (entries[place] && SERVES[need](entries[place])) places.add(place);
    }
    return places;
  }

  private keysAt(place: number): string[] {
    const entry = this.pack.entries[place];
    return entry ? spellingKeysOf(entry, this.language) : [];
  }
}
