import type { Language } from "../../common/protocol/vocabulary.ts";
import { Work, type Steps } from "../slices.ts";
import { spellingKeysOf } from "../words/compare.ts";
import type { Entry } from "../words/word.ts";
import { hasClues } from "./knowledge.ts";
import { listUnder } from "./list-under.ts";
import type { Pack } from "./pack.ts";

const SERVES = { word: () => true, twin: (entry: Entry) => entry.twin !== null, clues: hasClues };

/** What a match needs of an entry. */
export type Need = keyof typeof SERVES;

function* byKeyOf(entries: Entry[], language: Language): Steps<Map<string, Entry[]>> {
  const byKey = new Map<string, Entry[]>();
  for (const entry of entries) {
    for (const key of spellingKeysOf(entry, language)) listUnder(byKey, key, entry);
    yield;
  }
  return byKey;
}

function* byNeedOf(entries: Entry[]): Steps<Record<Need, Entry[]>> {
  const twin = entries.filter(SERVES.twin);
  yield;
  return { word: entries, twin, clues: twin.filter(SERVES.clues) };
}

/** A pack, indexed by its words' spellings so that counting and drawing cost the same at any size. */
export class PackIndex {
  readonly pack: Pack;
  private readonly byNeed: Work<Record<Need, Entry[]>>;
  private readonly byKey: Work<Map<string, Entry[]>>;

  constructor(pack: Pack, language: Language) {
    this.pack = pack;
    this.byNeed = new Work(byNeedOf(pack.entries));
    this.byKey = new Work(byKeyOf(pack.entries, language));
  }

  /** The spellings are needed only once a word has been played. */
  async prepare(hasPlayed: boolean): Promise<void> {
    await this.byNeed.inSlices();
    if (hasPlayed) await this.byKey.inSlices();
  }

  holds(key: string, need: Need): boolean {
    return this.entriesWith([key], need).size > 0;
  }

  /** How many entries meet the need and have none of these keys. */
  count(need: Need, without: string[] = []): number {
    return this.byNeed.now()[need].length - this.entriesWith(without, need).size;
  }

  /** The nth of those. */
  nth(need: Need, without: string[], nth: number): Entry | undefined {
    const skipped = this.entriesWith(without, need);
    let left = nth;
    return this.byNeed.now()[need].find((entry) => !skipped.has(entry) && left-- === 0);
  }

  private entriesWith(keys: string[], need: Need): Set<Entry> {
    const found = new Set<Entry>();
    for (const key of keys)
      for (const entry of this.byKey.now().get(key) ?? []) if (SERVES[need](entry)) found.add(entry);
    return found;
  }
}
