import type { ActionRefusal } from "../../common/protocol/refusals.ts";
import type { Language } from "../../common/protocol/vocabulary.ts";
import { hasClues } from "../bots/knowledge.ts";
import { pick, type Chance } from "../rules/chance.ts";
import { GAMES } from "../rules/games/index.ts";
import { spellingKey } from "../words/compare.ts";
import type { Entry, Pack } from "../words/pack.ts";
import { hasBots, type Party } from "./party.ts";

export interface Draw {
  entry: Entry;
  usedWords: string[];
  /** The chosen packs were used up, and have been shuffled back in. */
  wordsRepeat: boolean;
}

export function packsIn(language: Language, packs: Pack[]): Pack[] {
  return packs.filter((pack) => (pack.language ?? language) === language);
}

/** If every chosen pack has since gone from the server, all packs serve, as when none is chosen. */
function chosenPacks({ settings }: Party, packs: Pack[]): Pack[] {
  const offered = packsIn(settings.language, packs);
  const chosen = offered.filter((pack) => settings.packs.includes(pack.id));
  return chosen.length > 0 ? chosen : offered;
}

function serves(party: Party): (entry: Entry) => boolean {
  if (hasBots(party)) return hasClues;
  return GAMES[party.settings.game].dealsTwin ? (entry) => entry.twin !== null : () => true;
}

/** Worked out once, because the lobby counts every pack's unplayed words at each change. */
const knownKeys = new WeakMap<Entry, { language: Language; keys: string[] }>();

function keysOf(entry: Entry, language: Language): string[] {
  const known = knownKeys.get(entry);
  if (known?.language === language) return known.keys;
  const keys = [entry.word, entry.twin].flatMap((word) => (word ? spellingKey(word.text, language) : []));
  knownKeys.set(entry, { language, keys });
  return keys;
}

function without(entries: Entry[], words: string[], language: Language): Entry[] {
  const keys = new Set(words);
  return keys.size === 0 ? entries : entries.filter((entry) => !keysOf(entry, language).some((key) => keys.has(key)));
}

export function unplayedIn(party: Party, pack: Pack): Entry[] {
  return without(pack.entries.filter(serves(party)), party.usedWords, party.settings.language);
}

export function whyNoWords(party: Party, packs: Pack[]): ActionRefusal | null {
  if (chosenPacks(party, packs).some((pack) => pack.entries.some(serves(party)))) return null;
  return hasBots(party) ? "no-words-for-bots" : "no-words";
}

export function drawEntry(party: Party, packs: Pack[], chance: Chance): Draw {
  const { language } = party.settings;
  const deck = chosenPacks(party, packs).flatMap((pack) => pack.entries.filter(serves(party)));
  const unplayed = without(deck, party.usedWords, language);
  if (unplayed.length > 0) {
    const entry = pick(unplayed, chance);
    return { entry, usedWords: [...party.usedWords, ...keysOf(entry, language)], wordsRepeat: false };
  }
  const notJustPlayed = without(deck, party.usedWords.slice(-1), language);
  const entry = pick(notJustPlayed.length > 0 ? notJustPlayed : deck, chance);
  const shuffledBack = new Set(deck.flatMap((played) => keysOf(played, language)));
  const stillUsed = party.usedWords.filter((key) => !shuffledBack.has(key));
  return { entry, usedWords: [...stillUsed, ...keysOf(entry, language)], wordsRepeat: true };
}
