import { LIMITS } from "../../common/protocol/limits.ts";
import type { Language } from "../../common/protocol/vocabulary.ts";
import { atOnce, type Steps } from "../slices.ts";
import { spellingKey } from "../words/compare.ts";
import { cleanText, lengthOf } from "../words/text.ts";
import type { Entry, Word } from "../words/word.ts";
import { listUnder } from "./list-under.ts";
import type { Pack } from "./pack.ts";

const FEWEST_CLUES = 6;
/** Of a party's own packs. Each move weighs every pair that a clue points to, and other parties wait meanwhile. */
export const MOST_STUDIED_CLUES = 100_000;

export interface Clue {
  text: string;
  key: string;
}

/** One word of a pair with clues. */
export interface Topic {
  text: string;
  key: string;
  category: string;
  /** Most obvious first. */
  clues: Clue[];
  /** The keys of all that points to this word: its clues, and its twin's name, which the twin's holder cannot say. */
  signs: Set<string>;
}

/** A way that a pair can be dealt: `word` to the table, and `twin` to the odd side. */
export interface Deal {
  word: Topic;
  twin: Topic;
}

interface Lookup<Item> {
  get(text: string): Item[] | undefined;
}

/** What anyone could learn by reading the packs. It holds nothing about any match. */
export interface Knowledge {
  language: Language;
  /** For their pictures' outlines and their questions' ranges. */
  packs: Pack[];
  /** Each pair that was studied, both ways round: all that can be guessed from its clues. */
  deals: Deal[];
  dealsBySign: Map<string, Deal[]>;
  /** Every pair with clues, studied or not. */
  dealsByWord: Lookup<Deal>;
  /** Every word of the packs, with clues or without, for the spellings that its holder must not say. */
  wordsByText: Lookup<Word>;
}

export function hasClues({ word, twin }: Entry): boolean {
  return [word, twin].every((side) => (side?.clues?.length ?? 0) >= FEWEST_CLUES);
}

/** Equal for "Waves" and "wave". Cruder than the rules' comparison, since a slip here only costs a bot a hint. */
export function keyOf(text: string, language: Language): string {
  return spellingKey(text, language).replace(/(?<=...)s$/, "");
}

function topicOf(word: Word, twin: Word, category: string, language: Language): Topic {
  const clues = (word.clues ?? [])
    .map((clue) => ({ text: cleanText(clue), key: keyOf(clue, language) }))
    .filter(({ text, key }) => key !== "" && lengthOf(text) <= LIMITS.clueLength);
  const twinNames = [twin.text, ...twin.also].map((name) => keyOf(name, language));
  const signs = new Set([...clues.map(({ key }) => key), ...twinNames]);
  return { text: word.text, key: keyOf(word.text, language), category, clues, signs };
}

function dealsOf(entry: Entry, language: Language): Deal[] {
  if (!entry.twin || !hasClues(entry)) return [];
  const word = topicOf(entry.word, entry.twin, entry.category, language);
  const twin = topicOf(entry.twin, entry.word, entry.category, language);
  return [
    { word, twin },
    { word: twin, twin: word },
  ];
}

function wordsOf({ word, twin }: Entry): Word[] {
  return twin ? [word, twin] : [word];
}

/** Every entry can be looked up by its words, and of each list every `stride`th is studied. */
function* studying(lists: { entries: Entry[]; stride: number }[], language: Language): Steps<Knowledge> {
  const deals: Deal[] = [];
  const dealsBySign = new Map<string, Deal[]>();
  const entriesByText = new Map<string, Entry[]>();
  const studied = new Map<Entry, Deal[]>();
  for (const { entries, stride } of lists) {
    let pairs = 0;
    for (const entry of entries) {
      for (const { text } of wordsOf(entry)) listUnder(entriesByText, text, entry);
      if (hasClues(entry) && pairs++ % stride === 0) studied.set(entry, dealsOf(entry, language));
      for (const deal of studied.get(entry) ?? []) {
        deals.push(deal);
        for (const sign of deal.word.signs) listUnder(dealsBySign, sign, deal);
      }
      yield;
    }
  }
  const dealsIn = (entry: Entry): Deal[] => studied.get(entry) ?? dealsOf(entry, language);
  return {
    language,
    packs: [],
    deals,
    dealsBySign,
    dealsByWord: {
      get: (text) =>
        entriesByText
          .get(text)
          ?.flatMap(dealsIn)
          .filter(({ word }) => word.text === text),
    },
    wordsByText: {
      get: (text) =>
        entriesByText
          .get(text)
          ?.flatMap(wordsOf)
          .filter((word) => word.text === text),
    },
  };
}

export function knowledgeOf(entries: Entry[], language: Language): Knowledge {
  return atOnce(studying([{ entries, stride: 1 }], language));
}

function cluesIn({ entries }: Pack): number {
  return entries.reduce((sum, { word, twin }) => sum + (word.clues?.length ?? 0) + (twin?.clues?.length ?? 0), 0);
}

/** Only a pack with clues tells a computer player anything. The smallest own packs are the last to be thinned. */
export function* learning(ownPacks: Pack[], serverPacks: Pack[], language: Language): Steps<Knowledge> {
  const clues = new Map<Pack, number>();
  for (const pack of [...ownPacks, ...serverPacks]) {
    clues.set(pack, cluesIn(pack));
    yield;
  }
  const sizeOf = (pack: Pack): number => clues.get(pack) ?? 0;
  const strides = new Map<Pack, number>();
  let left = MOST_STUDIED_CLUES;
  for (const [place, pack] of ownPacks.toSorted((a, b) => sizeOf(a) - sizeOf(b)).entries()) {
    const stride = Math.ceil((sizeOf(pack) * (ownPacks.length - place)) / left) || 1;
    strides.set(pack, stride);
    left -= sizeOf(pack) / stride;
  }
  const lists = [...clues.keys()]
    .filter((pack) => sizeOf(pack) > 0)
    .map((pack) => ({ entries: pack.entries, stride: strides.get(pack) ?? 1 }));
  return { ...(yield* studying(lists, language)), packs: [...ownPacks, ...serverPacks] };
}
