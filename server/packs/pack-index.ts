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

interface Lists {
  byNeed: Record<Need, Entry[]>;
  byKey: Map<string, Entry[]>;
}

function* listsOf(entries: Entry[], language: Language): Steps<Lists> {
  const byKey = new Map<string, Entry[]>();
  for (const entry of entries) {
    for (const key of spellingKeysOf(entry, language)) listUnder(byKey, key, entry);
    yield;
  }
  return { byKey, byNeed: { word: entries, twin: entries.filter(SERVES.twin), clues: entries.filter(SERVES.clues) } };
}

/** A pack, indexed by its words' spellings so that counting and drawing cost the same at any size. */
export class PackIndex {
  readonly pack: Pack;
  private readonly lists: Work<Lists>;

  constructor(pack: Pack, language: Language) {
    this.pack = pack;
    this.lists = new Work(listsOf(pack.entries, language));
  }

  async prepare(): Promise<void> {
    await this.lists.inSlices();
  }

  holds(key: string, need: Need): boolean {
    return this.entriesWith([key], need).size > 0;
  }

  /** How many entries meet the need and have none of these keys. */
  count(need: Need, without: string[] = []): number {
    return this.lists.now().byNeed[need].length - this.entriesWith(without, need).size;
  }

  /** The nth of those. */
  nth(need: Need, without: string[], nth: number): Entry | undefined {
    const skipped = this.entriesWith(without, need);
    let left = nth;
    return this.lists.now().byNeed[need].find((entry) => !skipped.has(entry) && left-- === 0);
  }

  private entriesWith(keys: string[], need: Need): Set<Entry> {
    const { byKey } = this.lists.now();
    const found = new Set<Entry>();
    for (const key of keys) for (const entry of byKey.get(key) ?? []) if (SERVES[need](entry)) found.add(entry);
    return found;
  }
}
