import { mapFields } from "../../common/protocol/records.ts";
import type { Language } from "../../common/protocol/vocabulary.ts";
import { atOnce, Work, type Steps } from "../slices.ts";
import type { Entry } from "../words/word.ts";
import { canBeTried, hasClues } from "./knowledge.ts";
import { vocabulary } from "./thesaurus.ts";
import { listUnder } from "./list-under.ts";
import type { Pack } from "./pack.ts";
import { pairing } from "./pairing.ts";
import { playedKeysOf, type Pile } from "./pile.ts";

const SERVES = {
  word: ({ word }: Entry) => !word.asks,
  twin: ({ word, twin }: Entry) => !word.asks && twin !== null,
  clues: hasClues,
  /** Whether a party's own word can be drawn is theirs to judge. */
  drawing: ({ word, drawable }: Entry) => !word.asks && (drawable ?? !word.picture),
  /** A computer player draws from a picture. */
  tracing: ({ drawable }: Entry) => drawable ?? false,
  question: ({ word, twin }: Entry) => Boolean(word.asks && twin?.asks),
};

/** What a match needs of an entry. */
export type Need = keyof typeof SERVES;

type ByKey = Work<Map<string, Entry[]>>;

function* byKeyOf(entries: Entry[], language: Language): Steps<Map<string, Entry[]>> {
  const byKey = new Map<string, Entry[]>();
  for (const entry of entries) {
    for (const key of playedKeysOf(entry, language)) listUnder(byKey, key, entry);
    yield;
  }
  return byKey;
}

/** The entries that meet a need, dealt as they were written. */
function writtenPile(all: Entry[], serves: (entry: Entry) => boolean, byKey: ByKey): Pile {
  const entries = all.filter(serves);
  function entriesWith(keys: string[]): Set<Entry> {
    const found = new Set<Entry>();
    for (const key of keys) for (const entry of byKey.now().get(key) ?? []) if (serves(entry)) found.add(entry);
    return found;
  }
  return {
    holds: (key) => entriesWith([key]).size > 0,
    count: (without) => entries.length - entriesWith(without).size,
    take(without, nth) {
      const skipped = entriesWith(without);
      let left = nth;
      return entries.find((entry) => !skipped.has(entry) && left-- === 0);
    },
  };
}

interface Piles {
  byNeed: Record<Need, Pile>;
  isPaired: boolean;
}

/** A single word among pairs is more likely a slip than a wish for a twin picked by chance. */
const areSingles = (entries: Entry[]): boolean => entries.every(({ twin }) => twin === null);

/** So many entries can be tried at once without holding up other parties. */
const GLANCE = 200;

/** For computer players, in English: also the entries with no clues whose words they know. */
function* triedPile(all: Entry[], byKey: ByKey, most = Infinity): Steps<Pile> {
  const [entries, isSingles] = [all.slice(0, most), areSingles(all)];
  const known = entries.every(hasClues) ? undefined : yield* vocabulary.shared();
  const tried = new Set<Entry>();
  for (const entry of entries) {
    if ((isSingles || entry.twin) && canBeTried(entry, known)) tried.add(entry);
    yield;
  }
  return isSingles ? yield* pairing([...tried], "en") : writtenPile(entries, (entry) => tried.has(entry), byKey);
}

function* pilesOf(entries: Entry[], language: Language, byKey: ByKey): Steps<Piles> {
  const isSingles = areSingles(entries);
  const twin = isSingles ? yield* pairing(entries, language) : writtenPile(entries, SERVES.twin, byKey);
  yield;
  const byNeed = mapFields(SERVES, (need) => (need === "twin" ? twin : writtenPile(entries, SERVES[need], byKey)));
  return { byNeed, isPaired: isSingles && twin.count([]) > 0 };
}

/** A pack, indexed by its words' spellings so that counting costs the same at any size. */
export class PackIndex {
  readonly pack: Pack;
  private readonly piles: Work<Piles>;
  private readonly byKey: ByKey;
  /** Apart from the other piles, since it reads the table of English. */
  private readonly tried: Work<Pile> | undefined;

  constructor(pack: Pack, language: Language, isOwn = false) {
    this.pack = pack;
    this.byKey = new Work(byKeyOf(pack.entries, language));
    this.piles = new Work(pilesOf(pack.entries, language, this.byKey));
    this.tried = isOwn && language === "en" ? new Work(triedPile(pack.entries, this.byKey)) : undefined;
  }

  /** It is a list of single words, which the twin games get in pairs of our making. */
  get isPaired(): boolean {
    return this.piles.now().isPaired;
  }

  /** The spellings are needed only once a word has been played. */
  async prepare(need: Need, hasPlayed: boolean): Promise<void> {
    await this.piles.inSlices();
    if (need === "clues") await this.tried?.inSlices();
    if (hasPlayed) await this.byKey.inSlices();
  }

  holds(need: Need): boolean {
    return this.pile(need).count([]) > 0;
  }

  /** Whether computer players can surely play it: by its clues, or with `mayTry` by its first words. */
  suitsBots(mayTry: boolean): boolean {
    if (this.piles.now().byNeed.clues.count([]) > 0) return true;
    return mayTry && this.tried !== undefined && atOnce(triedPile(this.pack.entries, this.byKey, GLANCE)).count([]) > 0;
  }

  pile(need: Need): Pile {
    return (need === "clues" && this.tried?.now()) || this.piles.now().byNeed[need];
  }
}
