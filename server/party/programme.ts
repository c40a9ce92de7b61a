import type { ActionRefusal } from "../../common/protocol/refusals.ts";
import { gamesOf } from "../../common/protocol/settings.ts";
import type { GameId, TwistId } from "../../common/protocol/vocabulary.ts";
import type { Deck, Stock } from "../packs/deck.ts";
import { pick } from "../rules/chance.ts";
import { whyNoDeal } from "../rules/deal.ts";
import { GAMES } from "../rules/games/index.ts";
import { fittingTwists } from "../rules/twists/index.ts";
import { winnerOf } from "../rules/winners.ts";
import { tableSize } from "./bench.ts";
import type { Party } from "./party.ts";
import { settingsOf } from "./settings.ts";
import { whyNoWords } from "./words.ts";
import type { World } from "./world.ts";

// Which game comes next, and with which twist.

function whyNotPlayable(party: Party, game: GameId, deck: Stock): ActionRefusal | null {
  return whyNoDeal(tableSize(party, game), settingsOf(party, game)) ?? whyNoWords(party, game, deck);
}

export function playableGames(party: Party, deck: Deck): GameId[] {
  return gamesOf(settingsOf(party)).filter((game) => !whyNotPlayable(party, game, deck));
}

/** A mix needs only one of its games. Where none will do, the reason is that of the game with the most room. */
export function whyNoGame(party: Party, deck: Stock): ActionRefusal | null {
  const reasons = gamesOf(settingsOf(party)).map((game) => whyNotPlayable(party, game, deck));
  return reasons.includes(null)
    ? null
    : (reasons.find((reason) => reason !== "too-many-players") ?? reasons[0] ?? null);
}

/** Those that pass, or all of them if none does. */
function preferring<Item>(items: Item[], isBetter: (item: Item) => boolean): Item[] {
  return items.some(isBetter) ? items.filter(isBetter) : items;
}

function rarest<Item>(items: Item[], seen: (Item | undefined)[]): Item[] {
  const timesOf = (item: Item): number => seen.filter((other) => other === item).length;
  const fewest = Math.min(...items.map(timesOf));
  return items.filter((item) => timesOf(item) === fewest);
}

/** For a party that can start, with the match on the screens already recorded. */
export function nextGame(party: Party, { deck, chance }: World): GameId {
  const { match, night } = party;
  const playable = playableGames(party, deck);
  const wasVoid = match && winnerOf(match) === "void" && playable.includes(match.settings.game);
  if (wasVoid && night?.played.length) return match.settings.game;

  const played = night?.played.map(({ game }) => game) ?? [];
  const suited = preferring(playable, (game) => tableSize(party, game) >= GAMES[game].goodFrom);
  const choices = rarest(
    preferring(suited, (game) => game !== played.at(-1)),
    played,
  );
  const [only] = choices;
  return only && choices.length === 1 ? only : pick(choices, chance);
}

/** In a night, only a case that follows one with no twist has one, and the least seen come first. */
export function nextTwists(party: Party, game: GameId): TwistId[] {
  const fitting = fittingTwists(tableSize(party, game), settingsOf(party, game));
  const seen = party.night?.played.map(({ twist }) => twist);
  if (!seen) return fitting;
  return seen.length === 0 || seen.at(-1) ? [] : rarest(fitting, seen);
}
