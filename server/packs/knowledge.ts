import type { Language } from "../../common/protocol/vocabulary.ts";
import { atOnce, type Steps, type Work } from "../slices.ts";
import { triplesIn } from "../words/roots.ts";
import type { Entry, Word } from "../words/word.ts";
import { thesaurus as english, type Thesaurus, type Vocabulary } from "./thesaurus.ts";
import { listUnder } from "./list-under.ts";
import type { Pack } from "./pack.ts";
import { dealsOf, termOf, type Deal, type Term, type Topic } from "./topics.ts";

const FEWEST_CLUES = 6;
/** Of a party's own packs. Each move weighs every pair that was studied, and other parties wait meanwhile. */
export const MOST_STUDIED_CLUES = 100_000;

interface Lookup<Item> {
  get(text: string): Item[] | undefined;
}

/** What anyone could learn by reading the packs and a dictionary. It holds nothing about any match. */
export interface Knowledge {
  language: Language;
  /** For their pictures' outlines and their questions' ranges. */
  packs: Pack[];
  /** Only English has one. */
  thesaurus: Thesaurus | null;
  /** Each entry that was studied, a pair both ways round: all that can be guessed. */
  deals: Deal[];
  /** Of those, by a clue's key: the words that list it. */
  topicsByClue: Lookup<Topic>;
  topicsByKey: Lookup<Topic>;
  /** Whether any of their words or clues has these three letters in a row. */
  triples: { has(letters: string): boolean };
  /** Every entry that can be played, studied or not. */
  dealsByWord: Lookup<Deal>;
  /** Every word of the packs, for the spellings that its holder must not say. */
  wordsByText: Lookup<Word>;
}

export function hasClues({ word, twin }: Entry): boolean {
  return [word, twin].every((side) => (side?.clues?.length ?? 0) >= FEWEST_CLUES);
}

function wordsOf({ word, twin }: Entry): Word[] {
  return twin ? [word, twin] : [word];
}

/** Where a pack lists no clues, a computer player can still try words that the table of English has. */
export function canBeTried(entry: Entry, vocabulary: Vocabulary | undefined): boolean {
  return hasClues(entry) || wordsOf(entry).every(({ text, asks }) => !asks && vocabulary?.knows(text));
}

interface List {
  pack: Pack;
  stride: number;
}

/** Every entry can be looked up by its words, and of each list every `stride`th is studied. */
function* studying(lists: List[], language: Language): Steps<Knowledge> {
  const thesaurus = language === "en" ? yield* english.shared() : null;
  const deals: Deal[] = [];
  const [topicsByClue, topicsByKey] = [new Map<string, Topic[]>(), new Map<string, Topic[]>()];
  const triples = new Set<string>();
  const found = new Map<string, { entry: Entry; packId: string; studied?: Deal[] }[]>();
  const terms = new Map<string, Term>();
  const readAfresh = (text: string): Term => terms.get(text) ?? termOf(text, language, thesaurus);
  function read(text: string): Term {
    const term = readAfresh(text);
    if (!terms.has(text)) for (const triple of term.roots.flatMap(triplesIn)) triples.add(triple);
    terms.set(text, term);
    return term;
  }
  for (const { pack, stride } of lists) {
    let playable = 0;
    for (const entry of pack.entries) {
      const isStudied = canBeTried(entry, thesaurus?.vocabulary) && playable++ % stride === 0;
      const item = { entry, packId: pack.id, studied: isStudied ? dealsOf(entry, pack.id, read) : undefined };
      for (const { text } of wordsOf(entry)) listUnder(found, text, item);
      for (const deal of item.studied ?? []) {
        deals.push(deal);
        listUnder(topicsByKey, deal.word.key, deal.word);
        for (const { key } of deal.word.clues) listUnder(topicsByClue, key, deal.word);
      }
      yield;
    }
  }
  terms.clear();
  const dealsByWord: Lookup<Deal> = {
    get: (text) =>
      found
        .get(text)
        ?.filter(({ entry }) => canBeTried(entry, thesaurus?.vocabulary))
        .flatMap(({ entry, packId, studied }) => studied ?? dealsOf(entry, packId, readAfresh))
        .filter(({ word }) => word.text === text),
  };
  const wordsByText: Lookup<Word> = {
    get: (text) =>
      found
        .get(text)
        ?.flatMap(({ entry }) => wordsOf(entry))
        .filter((word) => word.text === text),
  };
  const packs = lists.map(({ pack }) => pack);
  return { language, packs, thesaurus, deals, topicsByClue, topicsByKey, triples, dealsByWord, wordsByText };
}

export function knowledgeOf(entries: Entry[], language: Language): Knowledge {
  return atOnce(studying([{ pack: { id: "", name: "", language, entries }, stride: 1 }], language));
}

export function learning(serverPacks: Pack[], language: Language): Steps<Knowledge> {
  const lists = serverPacks.map((pack) => ({ pack, stride: 1 }));
  return studying(lists, language);
}

function both<Item>(first: Lookup<Item>, second: Lookup<Item>): Lookup<Item> {
  return {
    get(text) {
      const [some, more] = [first.get(text), second.get(text)];
      return some && more ? [...some, ...more] : (some ?? more);
    },
  };
}

/** A word with no clues costs a move as much as one with the fewest. */
function cluesIn({ entries }: Pack): number {
  const costOf = (word: Word | null): number => (word ? Math.max(FEWEST_CLUES, word.clues?.length ?? 0) : 0);
  return entries.reduce((sum, { word, twin }) => sum + costOf(word) + costOf(twin), 0);
}

/** What all parties share, and one party's own packs. The smallest of those are the last to be thinned. */
export function* learningMore(shared: Work<Knowledge>, ownPacks: Pack[]): Steps<Knowledge> {
  const known = yield* shared.shared();
  const sized: { pack: Pack; size: number }[] = [];
  for (const pack of ownPacks) yield void sized.push({ pack, size: cluesIn(pack) });
  let left = MOST_STUDIED_CLUES;
  const lists = sized
    .toSorted((a, b) => a.size - b.size)
    .map(({ pack, size }, place) => {
      const stride = Math.ceil((size * (ownPacks.length - place)) / left) || 1;
      left -= size / stride;
      return { pack, stride };
    });
  const own = yield* studying(lists, known.language);
  return {
    ...known,
    packs: [...ownPacks, ...known.packs],
    deals: own.deals.concat(known.deals),
    topicsByClue: both(own.topicsByClue, known.topicsByClue),
    topicsByKey: both(own.topicsByKey, known.topicsByKey),
    triples: { has: (letters) => known.triples.has(letters) || own.triples.has(letters) },
    dealsByWord: both(own.dealsByWord, known.dealsByWord),
    wordsByText: both(own.wordsByText, known.wordsByText),
  };
}
