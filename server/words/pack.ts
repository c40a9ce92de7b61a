export interface Word {
  text: string;
  /** Other spellings and names that count as this word. */
  also: string[];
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
  entries: Entry[];
}
