import type { ActionRefusal } from "../../common/protocol/refusals.ts";
import type { Deck } from "../packs/deck.ts";
import { deal, isBeforeFirstClue, whyNoDeal } from "../rules/deal.ts";
import { isOdd } from "../rules/match.ts";
import { beginWait } from "./clock.ts";
import { withStandInSettled } from "./hosting.ts";
import { announce } from "./notices.ts";
import { isBot, liveMatch, peopleHavePlayed, seated, STOPPED_CLOCK, type Party } from "./party.ts";
import { seatsWorthKeeping, withRecord } from "./scores.ts";
import { settingsOf } from "./settings.ts";
import { drawEntry, playedWords, whyNoWords } from "./words.ts";
import type { Context, World } from "./world.ts";

// What happens between matches: dealing the next one, and ending the evening.

export function whyNoStart(party: Party, deck: Deck): ActionRefusal | null {
  if (liveMatch(party)) return "wrong-phase";
  return whyNoDeal(seated(party).length, settingsOf(party)) ?? whyNoWords(party, deck);
}

function dealTo(party: Party, seatIds: string[], world: World): Party {
  const { entry, ...deck } = drawEntry(party, world);
  const match = deal({ seatIds, settings: settingsOf(party), entry, lastOddIds: party.lastOddIds }, world.chance);
  const dealt = beginWait({ ...party, ...deck, clock: STOPPED_CLOCK }, match, world.now);
  return { ...dealt, seats: seatsWorthKeeping(dealt) };
}

/** Everyone in sofa order, starting so many places on from this seat. */
function seatIdsFrom(party: Party, seatId: string | undefined, places: number): string[] {
  const ids = seated(party).map((seat) => seat.id);
  const first = ids.indexOf(seatId ?? "") + places;
  return [...ids.slice(first), ...ids.slice(0, first)];
}

export function start(party: Party, world: World): Party {
  const { game } = settingsOf(party);
  const seatIds = seatIdsFrom(party, party.lastStarterId, 1);
  const next: Party = {
    ...withRecord(withStandInSettled(party)),
    matchNumber: party.matchNumber + 1,
    peoplePlayed: peopleHavePlayed(party) || !seated(party).every(isBot),
    lastStarterId: seatIds[0] ?? "",
    lastOddIds: party.match?.players.filter(isOdd).map((player) => player.id) ?? [],
    howTo: !party.gamesExplained.includes(game),
    gamesExplained: [...new Set([...party.gamesExplained, game])],
    podium: false,
  };
  return dealTo(next, seatIds, world);
}

export function whyNoDealAgain(party: Party, deck: Deck): ActionRefusal | null {
  const match = liveMatch(party);
  if (!match) return "wrong-phase";
  return isBeforeFirstClue(match) ? whyNoWords(party, deck) : "clues-begun";
}

/** New word, new roles, same match. Latecomers are dealt in, as far as the game has room. */
export function dealAgain(party: Party, context: Context): Party {
  const playing = party.match?.players.filter((player) => !player.left).map((player) => player.id) ?? [];
  const everyone = seatIdsFrom(party, playing[0], 0);
  const seatIds = whyNoDeal(everyone.length, settingsOf(party)) ? playing : everyone;
  return dealTo(announce(party, { kind: "dealt-again" }, context), seatIds, context);
}

export function showPodium(party: Party, shown: boolean): Party {
  return shown === party.podium ? party : { ...party, podium: shown, step: party.step + 1 };
}

/** Back to the lobby with the same seats, and with no points unless they are kept. Played words stay played. */
export function newEvening(party: Party, keepScores: boolean, deck: Deck): Party {
  const scored = keepScores
    ? withRecord({ ...party, seats: seatsWorthKeeping(party) })
    : { ...party, seats: seated(party).map(({ carried: _lost, ...seat }) => seat), records: [] };
  return {
    ...scored,
    match: null,
    usedWords: playedWords(party, deck),
    podium: false,
    wordsRepeat: false,
    step: party.step + 1,
    clock: STOPPED_CLOCK,
  };
}
