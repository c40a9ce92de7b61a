import { pick, type Chance } from "../rules/chance.ts";
import { GAMES } from "../rules/games/index.ts";
import { spellingKey } from "../words/compare.ts";
import type { Entry, Pack } from "../words/pack.ts";
import type { Party } from "./party.ts";

export interface Draw {
  entry: Entry;
  usedWords: string[];
  /** The chosen packs were used up, and have been shuffled back in. */
  wordsRepeat: boolean;
}

/** If every chosen pack has since gone from the server, all packs serve, as when none is chosen. */
export function chosenPacks({ settings }: Party, packs: Pack[]): Pack[] {
  const chosen = packs.filter((pack) => settings.packs.includes(pack.id));
  return chosen.length > 0 ? chosen : packs;
}

function servesGame({ settings }: Party): (entry: Entry) => boolean {
  return (entry) => entry.twin !== null || !GAMES[settings.game].dealsTwin;
}

function keysOf({ word, twin }: Entry): string[] {
  return (twin ? [word, twin] : [word]).map(({ text }) => spellingKey(text));
}

function without(entries: Entry[], words: string[]): Entry[] {
  const keys = new Set(words);
  return entries.filter((entry) => !keysOf(entry).some((key) => keys.has(key)));
}

export function hasWords(party: Party, packs: Pack[]): boolean {
  return chosenPacks(party, packs).some((pack) => pack.entries.some(servesGame(party)));
}

export function drawEntry(party: Party, packs: Pack[], chance: Chance): Draw {
  const deck = chosenPacks(party, packs).flatMap((pack) => pack.entries.filter(servesGame(party)));
  const unplayed = without(deck, party.usedWords);
  if (unplayed.length > 0) {
    const entry = pick(unplayed, chance);
    return { entry, usedWords: [...party.usedWords, ...keysOf(entry)], wordsRepeat: false };
  }
  const notJustPlayed = without(deck, party.usedWords.slice(-1));
  const entry = pick(notJustPlayed.length > 0 ? notJustPlayed : deck, chance);
  const shuffledBack = new Set(deck.flatMap(keysOf));
  const stillUsed = party.usedWords.filter((key) => !shuffledBack.has(key));
  return { entry, usedWords: [...stillUsed, ...keysOf(entry)], wordsRepeat: true };
}
