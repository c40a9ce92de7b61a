import type { ActionRefusal } from "../../common/protocol/refusals.ts";
import { gamesOf } from "../../common/protocol/settings.ts";
import type { PackView } from "../../common/protocol/view.ts";
import { MEDIUMS, type GameId, type Medium } from "../../common/protocol/vocabulary.ts";
import { rehearsal } from "../bots/rehearsal.ts";
import type { Deck, Draw, Selection, Stock } from "../packs/deck.ts";
import type { Need } from "../packs/pack-index.ts";
import { GAMES } from "../rules/games/index.ts";
import { hasBots, liveMatch, type Party } from "./party.ts";
import { settingsOf } from "./settings.ts";
import type { World } from "./world.ts";

// What a party asks of its deck.

function needOf(party: Party, game: GameId): Need {
  const bots = hasBots(party);
  const needs: Record<Medium, Need> = {
    words: bots ? "clues" : GAMES[game].dealsTwin ? "twin" : "word",
    lines: bots ? "tracing" : "drawing",
    answers: "question",
  };
  return needs[MEDIUMS[game]];
}

function selectionOf(party: Party, ofGame?: GameId): Selection {
  const { game, language, packs } = settingsOf(party, ofGame);
  return { ownPacks: party.ownPacks, language, packIds: packs, need: needOf(party, game) };
}

export async function prepareWords(party: Party, deck: Deck): Promise<void> {
  const { ownPacks, language, need } = selectionOf(party);
  await deck.prepare(
    ownPacks,
    language,
    hasBots(party) ? "clues" : need,
    party.match !== null || party.usedWords.length > 0,
  );
  if (hasBots(party)) await rehearsal(deck.knowledge([], language)).inSlices();
}

/** With those of the present match, which are banked only when it makes way for another. */
export function playedWords({ usedWords, match }: Party, deck: Deck): string[] {
  return match ? deck.usedAfter(usedWords, match.entry, match.settings.language) : usedWords;
}

export function whyNoWords(party: Party, game: GameId, deck: Stock): ActionRefusal | null {
  if (deck.canDeal(selectionOf(party, game))) return null;
  return hasBots(party) ? "no-words-for-bots" : "no-words";
}

export function drawEntry(party: Party, game: GameId, { deck, chance }: World): Draw {
  return deck.draw(selectionOf(party, game), playedWords(party, deck), chance);
}

/** During a match the counts stay as they were before the deal, since the one that fell would name the word's pack. */
export function packViews(party: Party, deck: Deck): PackView[] {
  const settings = settingsOf(party);
  const needs = gamesOf(settings).map((game) => needOf(party, game));
  const played = liveMatch(party) ? party.usedWords : playedWords(party, deck);
  return deck.views(party.ownPacks, settings.language, played, ...needs);
}
