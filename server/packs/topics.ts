import { LIMITS } from "../../common/protocol/limits.ts";
import type { Language } from "../../common/protocol/vocabulary.ts";
import { spellingKey } from "../words/compare.ts";
import { stemOf, tellingParts } from "../words/roots.ts";
import { cleanText, lengthOf } from "../words/text.ts";
import type { Entry, Word } from "../words/word.ts";
import type { Thesaurus } from "./thesaurus.ts";
import { blend, type Vector } from "./vector.ts";

/** A word or a short phrase, as a computer player reads it. */
export interface Term {
  text: string;
  /** Equal for "The waves" and "wave". */
  key: string;
  /** The key of each of its words that tells anything. */
  roots: string[];
  vector: Vector | null;
}

/** A word that can be dealt. */
export interface Topic extends Term {
  category: string;
  packId: string;
  /** Most obvious first. None, where its pack lists none. */
  clues: Term[];
  /** Its other names. */
  also: string[];
  /** The keys of all its names, and of its twin's. Their holders cannot say them. */
  names: string[];
  twinNames: string[];
  /** What the word and its clues mean together. */
  gist: Vector | null;
}

/** A way that a pair can be dealt: `word` to the table, and `twin` to the odd side. */
export interface Deal {
  word: Topic;
  twin: Topic;
}

/** The twin of a single word, which could be anything. */
export const NO_TWIN: Topic = {
  text: "",
  key: "",
  roots: [],
  vector: null,
  category: "",
  packId: "",
  clues: [],
  also: [],
  names: [],
  twinNames: [],
  gist: null,
};

export function termOf(text: string, language: Language, thesaurus: Thesaurus | null): Term {
  const parts = tellingParts(text, language);
  const roots = parts.map((part) => thesaurus?.rootOf(part) ?? stemOf(part, language));
  return {
    text,
    key: roots.join("") || spellingKey(text, language),
    roots,
    vector: thesaurus?.vectorOf(parts) ?? null,
  };
}

/** `read` is `termOf`, or something that remembers its answers. */
export function dealsOf({ word, twin, category }: Entry, packId: string, read: (text: string) => Term): Deal[] {
  const keysOf = (names: string[]): string[] => names.map((name) => read(name).key);
  function topicOf({ text, also, clues: listed = [] }: Word, other: Word | null): Topic {
    const { key, roots, vector } = read(text);
    const clues = listed
      .map((clue) => read(cleanText(clue)))
      .filter((clue) => clue.key !== "" && lengthOf(clue.text) <= LIMITS.clueLength);
    const twinNames = other ? keysOf([other.text, ...other.also]) : [];
    const gist = blend([vector, vector, ...clues.map((clue) => clue.vector)]);
    return { text, key, roots, vector, category, packId, clues, also, names: keysOf([text, ...also]), twinNames, gist };
  }
  if (!twin) return [{ word: topicOf(word, null), twin: NO_TWIN }];
  const [first, second] = [topicOf(word, twin), topicOf(twin, word)];
  return [
    { word: first, twin: second },
    { word: second, twin: first },
  ];
}

/** Where its list has this clue, from 0, or -1. */
export function rankIn({ clues }: Topic, key: string): number {
  return clues.findIndex((clue) => clue.key === key);
}
