import type { Language } from "../../common/protocol/vocabulary.ts";

export interface Word {
  text: string;
  /** Other spellings and names that count as this word. */
  also: string[];
  /** Clues that fit it, for computer players. */
  clues?: string[];
}

export interface Entry {
  word: Word;
  /** Null for a single word, which serves only a game that needs no twin. */
  twin: Word | null;
  category: string;
}

export interface Pack {
  id: string;
  name: string;
  /** Null for a pack that serves a party in any language. */
  language: Language | null;
  entries: Entry[];
}
