import { readFileSync } from "node:fs";
import Papa from "papaparse";
import { draw } from "../../server/bots/draw.ts";
import type { Chance } from "../../server/rules/chance.ts";
import { holdsWord, spellingKey } from "../../server/words/compare.ts";
import type { Entry } from "../../server/words/word.ts";

export const CLUE_SETS = ["tune", "held"] as const;
export type ClueSet = (typeof CLUE_SETS)[number];

/** How a stand-in for a person draws from a word's list: mostly its first few, or any alike. */
export const DRAWS = { commonest: (rank: number) => 1 / (rank + 1), evenly: () => 1 };

/** Stand-ins for people, who say what a model that had not seen the packs' clues thought that people would. */
export interface People {
  pairs: Entry[];
  /** Commonest first. */
  cluesFor: (word: string) => string[];
}

export function peopleOf(set: ClueSet, entries: Entry[]): People {
  const csv = readFileSync(new URL(`../model-written-clues/${set}.csv`, import.meta.url), "utf8");
  const { data } = Papa.parse<{ word: string; clues: string }>(csv, { header: true, skipEmptyLines: true });
  const lists = new Map(data.map(({ word, clues }) => [word, clues.split("|")]));
  const pairs = entries.filter(({ word, twin }) => lists.has(word.text) && lists.has(twin?.text ?? ""));
  const words = new Map(pairs.flatMap(({ word, twin }) => [word, twin ?? word]).map((word) => [word.text, word]));
  const allowed = new Map(
    [...words].map(([text, word]) => [text, lists.get(text)?.filter((clue) => !holdsWord(clue, word))]),
  );
  return { pairs, cluesFor: (word) => allowed.get(word) ?? [] };
}

/** Equal for "Waves" and "wave". It is not the bots' own comparison, so that a fault in theirs would show. */
export function plainly(clue: string): string {
  return spellingKey(clue).replace(/(?<=...)s$/, "");
}

/** One of these that nobody has said, while there is one. */
export function freshClue(clues: string[], said: string[], weightOf: (rank: number) => number, chance: Chance): string {
  const keys = said.map(plainly);
  return draw(clues, (clue, rank) => (keys.includes(plainly(clue)) ? 0 : weightOf(rank)), chance);
}

export function withoutClues({ word, twin, ...rest }: Entry): Entry {
  return { ...rest, word: { ...word, clues: [] }, twin: twin && { ...twin, clues: [] } };
}
