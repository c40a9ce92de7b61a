import type { ActionRefusal } from "../../common/protocol/refusals.ts";
import type { Language } from "../../common/protocol/vocabulary.ts";
import { pick, type Chance } from "../rules/chance.ts";
import { GAMES } from "../rules/games/index.ts";
import type { Entry, Pack } from "../words/pack.ts";
import { hasBots, type Party } from "./party.ts";
import { keysOf, shelfOf, type Need, type Shelf } from "./shelf.ts";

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

export function needOf(party: Party): Need {
  return hasBots(party) ? "clues" : GAMES[party.settings.game].dealsTwin ? "twin" : "word";
}

export function shelfFor(party: Party, pack: Pack): Shelf {
  return shelfOf(pack, needOf(party), party.settings.language);
}

const playedByEntry = new WeakMap<Entry, { before: string[]; played: string[] }>();

/** With those of the present match, which are banked only when it makes way for another. */
export function playedWords({ usedWords, match }: Party): string[] {
  if (!match) return usedWords;
  // The same list at the result and after the next deal, so that it is counted once.
  const known = playedByEntry.get(match.entry);
  if (known?.before === usedWords) return known.played;
  const played = [...usedWords, ...keysOf(match.entry, match.settings.language)];
  playedByEntry.set(match.entry, { before: usedWords, played });
  return played;
}

export function whyNoWords(party: Party, packs: Pack[]): ActionRefusal | null {
  if (chosenPacks(party, packs).some((pack) => shelfFor(party, pack).entries.length > 0)) return null;
  return hasBots(party) ? "no-words-for-bots" : "no-words";
}

/** Each entry that has none of these keys is as likely as any other. */
function pickWithout(shelves: Shelf[], keys: string[], chance: Chance): Entry | undefined {
  const piles = shelves.map((shelf) => ({ shelf, count: shelf.countWithout(keys) }));
  const total = piles.reduce((sum, { count }) => sum + count, 0);
  let nth = total > 0 ? chance(total) : 0;
  for (const { shelf, count } of piles) {
    if (nth < count) return shelf.nthWithout(keys, nth);
    nth -= count;
  }
  return undefined;
}

export function drawEntry(party: Party, packs: Pack[], chance: Chance): Draw {
  const usedWords = playedWords(party);
  const shelves = chosenPacks(party, packs).map((pack) => shelfFor(party, pack));
  const unplayed = pickWithout(shelves, usedWords, chance);
  if (unplayed) return { entry: unplayed, usedWords, wordsRepeat: false };

  const deck = shelves.flatMap((shelf) => shelf.entries);
  const entry = pickWithout(shelves, usedWords.slice(-1), chance) ?? pick(deck, chance);
  const stillUsed = usedWords.filter((key) => !shelves.some((shelf) => shelf.holds(key)));
  return { entry, usedWords: stillUsed, wordsRepeat: true };
}
