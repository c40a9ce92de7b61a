import type { PackView } from "../../common/protocol/view.ts";
import type { Language } from "../../common/protocol/vocabulary.ts";
import type { Chance } from "../rules/chance.ts";
import { keepingLast } from "../remembering.ts";
import { Work } from "../slices.ts";
import type { Entry } from "../words/word.ts";
import type { Catalogue } from "./catalogue.ts";
import { learningMore, type Knowledge } from "./knowledge.ts";
import { PackIndex, type Need } from "./pack-index.ts";
import type { Pack } from "./pack.ts";
import { playedKeysOf, type Pile } from "./pile.ts";
import { shelfFor } from "./shelves.ts";

/** What a party draws from. */
export interface Selection {
  ownPacks: Pack[];
  language: Language;
  /** Where none of them is on the game's shelf, or still on the server, the shelf's usual packs serve. */
  packIds: string[];
  need: Need;
}

export type Stock = Pick<Deck, "canDeal">;

export interface Draw {
  entry: Entry;
  usedWords: string[];
  /** The chosen packs were used up, and have been shuffled back in. */
  wordsRepeat: boolean;
}

/** What has been worked out in one language, for as long as the party has those packs. */
interface Worked {
  indexes: WeakMap<Pack, PackIndex>;
  knowledge: WeakMap<Pack[], Work<Knowledge>>;
}

function kept<Key, Value>(
  map: { get(key: Key): Value | undefined; set(key: Key, value: Value): unknown },
  key: Key,
  make: () => Value,
): Value {
  const value = map.get(key) ?? make();
  map.set(key, value);
  return value;
}

/** Each entry that has none of these keys is as likely as any other. */
function pickWithout(piles: Pile[], keys: string[], chance: Chance): Entry | undefined {
  const counted = piles.map((pile) => ({ pile, count: pile.count(keys) }));
  const total = counted.reduce((sum, { count }) => sum + count, 0);
  let nth = total > 0 ? chance(total) : 0;
  for (const { pile, count } of counted) {
    if (nth < count) return pile.take(keys, nth, chance);
    nth -= count;
  }
  return undefined;
}

/** One room's words. Its answers depend only on what it is asked: all that it keeps is work already done. */
export class Deck {
  private readonly catalogue: Catalogue;
  private readonly worked = new Map<Language, Worked>();
  private preparedIn: Language | undefined;

  constructor(catalogue: Catalogue) {
    this.catalogue = catalogue;
  }

  /** Does ahead, in slices, the long work that any other method would do at once on being asked. */
  readonly prepare = keepingLast(
    async (ownPacks: Pack[], language: Language, need: Need, hasPlayed: boolean): Promise<void> => {
      // The screens are shown the former language until this one is ready.
      for (const other of this.worked.keys())
        if (other !== language && other !== this.preparedIn) this.worked.delete(other);
      this.preparedIn = language;
      for (const index of this.offered(ownPacks, language)) await index.prepare(need, hasPlayed);
      if (need === "clues") await this.study(ownPacks, language).inSlices();
    },
  );

  readonly offered = keepingLast((ownPacks: Pack[], language: Language): PackIndex[] => [
    ...ownPacks.map((pack) => kept(this.workedIn(language).indexes, pack, () => new PackIndex(pack, language, true))),
    ...this.catalogue.indexesIn(language),
  ]);

  /** The same list at a result and after the next deal, so that the packs are counted once for both. */
  readonly usedAfter = keepingLast((usedWords: string[], entry: Entry, language: Language): string[] => [
    ...usedWords,
    ...playedKeysOf(entry, language),
  ]);

  /** The party's own packs, and those on the shelf of any of these needs. The first need that one meets counts it. */
  readonly views = keepingLast(
    (ownPacks: Pack[], language: Language, usedWords: string[], ...needs: Need[]): PackView[] =>
      this.offered(ownPacks, language).flatMap((index) => {
        const { id, name, entries } = index.pack;
        const own = ownPacks.includes(index.pack);
        const shelved = needs.filter((need) => shelfFor(need).has(index, own));
        const met = shelved.find((need) => index.holds(need));
        if (!own && shelved.length === 0) return [];
        return {
          id,
          name,
          own,
          size: entries.length,
          playable: met !== undefined,
          unplayed: met ? index.pile(met).count(usedWords) : 0,
          paired: index.isPaired,
          questions: index.holds("question"),
        };
      }),
  );

  private readonly holdsAny = keepingLast((ownPacks: Pack[], language: Language, packIds: string[], need: Need) =>
    this.chosen({ ownPacks, language, packIds, need }).some((index) => index.holds(need)),
  );

  knowledge(ownPacks: Pack[], language: Language): Knowledge {
    return this.study(ownPacks, language).now();
  }

  idsOffered(ownPacks: Pack[], language: Language): string[] {
    return [...ownPacks, ...this.catalogue.indexesIn(language).map(({ pack }) => pack)].map(({ id }) => id);
  }

  canDeal(selection: Selection): boolean {
    return this.holdsAny(selection.ownPacks, selection.language, selection.packIds, selection.need);
  }

  /** For a party that has no computer player yet. Without `mayTry`, the table of English stays unread. */
  beforeBots(mayTry: boolean): Stock {
    return {
      canDeal: (selection) =>
        selection.need === "clues"
          ? this.chosen(selection).some((index) => index.suitsBots(mayTry))
          : this.canDeal(selection),
    };
  }

  /** For a selection that it can deal. */
  draw(selection: Selection, usedWords: string[], chance: Chance): Draw {
    const piles = this.chosen(selection).map((index) => index.pile(selection.need));
    const unplayed = pickWithout(piles, usedWords, chance);
    if (unplayed) return { entry: unplayed, usedWords, wordsRepeat: false };

    // Not the last words that these piles gave, if that can be helped. Two words that we paired do not go out together.
    const played = usedWords.filter((key) => piles.some((pile) => pile.holds(key)));
    const without = (last: number): Entry | undefined => pickWithout(piles, played.slice(-last), chance);
    const entry = (selection.need === "twin" && without(2)) || without(1) || pickWithout(piles, [], chance);
    if (!entry) throw new RangeError("There is nothing to deal.");
    const shuffledIn = new Set(played);
    return { entry, usedWords: usedWords.filter((key) => !shuffledIn.has(key)), wordsRepeat: true };
  }

  private workedIn(language: Language): Worked {
    return kept(this.worked, language, () => ({ indexes: new WeakMap(), knowledge: new WeakMap() }));
  }

  private study(ownPacks: Pack[], language: Language): Work<Knowledge> {
    if (ownPacks.length === 0) return this.catalogue.knowledgeIn(language);
    const { knowledge } = this.workedIn(language);
    return kept(knowledge, ownPacks, () => new Work(learningMore(this.catalogue.knowledgeIn(language), ownPacks)));
  }

  private chosen({ ownPacks, language, packIds, need }: Selection): PackIndex[] {
    const shelf = shelfFor(need);
    const offered = this.offered(ownPacks, language).filter((index) => shelf.has(index, ownPacks.includes(index.pack)));
    const chosen = offered.filter(({ pack }) => packIds.includes(pack.id));
    return chosen.length > 0 ? chosen : offered.filter(({ pack }) => shelf.isUsual(pack.id));
  }
}
