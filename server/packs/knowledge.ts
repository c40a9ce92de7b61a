import { LIMITS } from "../../common/protocol/limits.ts";
import type { Language } from "../../common/protocol/vocabulary.ts";
import { spellingKey } from "../words/compare.ts";
import { cleanText, lengthOf } from "../words/text.ts";
import type { Entry, Word } from "../words/word.ts";
import { indexBy } from "./index-by.ts";

const FEWEST_CLUES = 6;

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

/** What anyone could learn by reading the packs. It holds nothing about any match. */
export interface Knowledge {
  language: Language;
  /** Each pair with clues, both ways round. */
  deals: Deal[];
  dealsByWord: Map<string, Deal[]>;
  dealsBySign: Map<string, Deal[]>;
  /** Every word of the packs, with clues or without, for the spellings that its holder must not say. */
  wordsByText: Map<string, Word[]>;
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

export function knowledgeOf(entries: Entry[], language: Language): Knowledge {
  const deals = entries.flatMap((entry) => dealsOf(entry, language));
  const words = entries.flatMap(({ word, twin }) => (twin ? [word, twin] : [word]));
  return {
    language,
    deals,
    dealsByWord: indexBy(deals, ({ word }) => [word.text]),
    dealsBySign: indexBy(deals, ({ word }) => word.signs),
    wordsByText: indexBy(words, ({ text }) => [text]),
  };
}
