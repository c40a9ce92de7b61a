import type { ActionRefusal } from "../../common/protocol/refusals.ts";
import type { PackView } from "../../common/protocol/view.ts";
import type { GameId } from "../../common/protocol/vocabulary.ts";
import type { Deck, Draw, Selection } from "../packs/deck.ts";
import { GAMES } from "../rules/games/index.ts";
import { hasBots, liveMatch, type Party } from "./party.ts";
import { settingsOf } from "./settings.ts";
import type { World } from "./world.ts";

// What a party asks of its deck.

function selectionOf(party: Party, ofGame?: GameId): Selection {
  const { game, language, packs } = settingsOf(party, ofGame);
  const need = hasBots(party) ? "clues" : GAMES[game].dealsTwin ? "twin" : "word";
  return { ownPacks: party.ownPacks, language, packIds: packs, need };
}

export function prepareWords(party: Party, deck: Deck): Promise<void> {
  const { ownPacks, language, need } = selectionOf(party);
  return deck.prepare(ownPacks, language, need, party.match !== null || party.usedWords.length > 0);
}

/** With those of the present match, which are banked only when it makes way for another. */
export function playedWords({ usedWords, match }: Party, deck: Deck): string[] {
  return match ? deck.usedAfter(usedWords, match.entry, match.settings.language) : usedWords;
}

export function whyNoWords(party: Party, game: GameId, deck: Deck): ActionRefusal | null {
  if (deck.canDeal(selectionOf(party, game))) return null;
  return hasBots(party) ? "no-words-for-bots" : "no-words";
}

export function drawEntry(party: Party, game: GameId, { deck, chance }: World): Draw {
  return deck.draw(selectionOf(party, game), playedWords(party, deck), chance);
}

/** During a match the counts stay as they were before the deal, since the one that fell would name the word's pack. */
export function packViews(party: Party, deck: Deck): PackView[] {
  const { ownPacks, language, need } = selectionOf(party);
  return deck.views(ownPacks, language, need, liveMatch(party) ? party.usedWords : playedWords(party, deck));
}
