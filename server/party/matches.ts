import { LIMITS } from "../../common/protocol/limits.ts";
import type { ActionRefusal } from "../../common/protocol/refusals.ts";
import type { GameId, TwistId } from "../../common/protocol/vocabulary.ts";
import type { Deck, Stock } from "../packs/deck.ts";
import { deal, isBeforeFirstClue, whyNoDeal } from "../rules/deal.ts";
import { idsInPlay, isOdd } from "../rules/match.ts";
import { fittingTwists } from "../rules/twists/index.ts";
import { withTable } from "./bench.ts";
import { beginWait, showPodium } from "./clock.ts";
import { withStandInSettled } from "./hosting.ts";
import { isNightOver, nextCase, withHeadStarts, withNight } from "./night.ts";
import { announce } from "./notices.ts";
import { isBot, liveMatch, peopleHavePlayed, present, seated, STOPPED_CLOCK, type Party } from "./party.ts";
import { nextGame, nextTwists, whyNoGame } from "./programme.ts";
import { seatsWorthKeeping, withRecord } from "./scores.ts";
import { settingsOf } from "./settings.ts";
import { withSketch, lastSketch } from "./sketches.ts";
import { drawEntry, playedWords, whyNoWords } from "./words.ts";
import type { Context, World } from "./world.ts";

// What happens between matches: dealing the next one, and ending the evening.

function isPodiumDue(party: Party): boolean {
  return party.match !== null && isNightOver(party) && !party.podium;
}

export function whyNoStart(party: Party, deck: Stock): ActionRefusal | null {
  if (liveMatch(party)) return "wrong-phase";
  return isPodiumDue(party) ? null : whyNoGame(party, deck);
}

interface Bill {
  game: GameId;
  /** The match gets one of these, if there are any. */
  twists: TwistId[];
}

function dealTo(party: Party, seatIds: string[], { game, twists }: Bill, world: World): Party {
  const { entry, ...deck } = drawEntry(party, game, world);
  const [settings, botIds] = [settingsOf(party, game), party.seats.filter(isBot).map(({ id }) => id)];
  const match = deal({ seatIds, botIds, settings, twists, entry, lastOddIds: party.lastOddIds }, world.chance);
  const dealt = withHeadStarts(beginWait({ ...party, ...deck, clock: STOPPED_CLOCK }, match, world.now));
  return { ...dealt, seats: seatsWorthKeeping(dealt) };
}

/** Everyone in sofa order, starting so many places on from this seat. */
function seatIdsFrom(party: Party, seatId: string | undefined, places: number): string[] {
  const ids = seated(party).map((seat) => seat.id);
  const first = ids.indexOf(seatId ?? "") + places;
  return [...ids.slice(first), ...ids.slice(0, first)];
}

export function start(party: Party, world: World): Party {
  if (isPodiumDue(party)) return showPodium(party, true);
  const settings = settingsOf(party);
  const recorded = withNight(withRecord(withStandInSettled(party)), nextCase(party, settings), settings.cases);
  const game = nextGame(recorded, world);
  const twists = nextTwists(recorded, game);
  const beginsAfresh = recorded.night ? recorded.night.played.length === 0 : party.night !== undefined;
  const table = withTable(withSketch(recorded, beginsAfresh ? undefined : lastSketch(party)), game);
  const seatIds = seatIdsFrom(table, party.lastStarterId, 1);
  const next: Party = {
    ...table,
    matchNumber: party.matchNumber + 1,
    peoplePlayed: peopleHavePlayed(party) || !seated(table).every(isBot),
    lastStarterId: seatIds[0] ?? "",
    lastOddIds: party.match?.players.filter(isOdd).map((player) => player.id) ?? [],
    titleAt: recorded.night || twists.length > 0 ? world.now : 0,
    howTo: !party.gamesExplained.includes(game),
    gamesExplained: [...new Set([...party.gamesExplained, game])],
    podium: false,
    unknownWords: 0,
  };
  return dealTo(next, seatIds, { game, twists }, world);
}

export function whyNoDealAgain(party: Party, deck: Deck): ActionRefusal | null {
  const match = liveMatch(party);
  if (!match) return "wrong-phase";
  return isBeforeFirstClue(match) ? whyNoWords(party, match.settings.game, deck) : "clues-begun";
}

/** New word, new roles, same game and twist. Latecomers are dealt in, as far as the game has room. */
function redeal(party: Party, world: World): Party {
  const { match } = party;
  if (!match) return party;
  const settings = settingsOf(party, match.settings.game);
  const playing = match.players.filter((player) => !player.left).map((player) => player.id);
  const everyone = seatIdsFrom(party, playing[0], 0);
  const seatIds = whyNoDeal(everyone.length, settings) ? playing : everyone;
  const twists = fittingTwists(seatIds.length, settings).filter((id) => id === match.twist);
  return dealTo(party, seatIds, { game: settings.game, twists }, world);
}

export function dealAgain(party: Party, context: Context): Party {
  return redeal(announce(party, { kind: "dealt-again" }, context), context);
}

export function whyNoUnknownWord(party: Party, { seatId, deck }: Context): ActionRefusal | null {
  const match = liveMatch(party);
  if (!match) return "wrong-phase";
  if (!idsInPlay(match).includes(seatId)) return "not-in-play";
  if (party.clock.paused) return "paused";
  return whyNoDealAgain(party, deck) ?? ((party.unknownWords ?? 0) < LIMITS.unknownWords ? null : "no-more-deals");
}

/** The notice names nobody. */
export function unknownWord(party: Party, context: Context): Party {
  const told = announce(party, { kind: "word-unknown" }, { ...context, seatId: "" });
  return redeal({ ...told, unknownWords: (party.unknownWords ?? 0) + 1 }, context);
}

/** Back to the lobby with the same seats, and with no points unless they are kept. Played words stay played. */
export function newEvening(party: Party, keepScores: boolean, deck: Deck): Party {
  const scored = keepScores
    ? withRecord({ ...party, seats: seatsWorthKeeping(party) })
    : { ...withNight(party, 0, 0), seats: present(party).map(({ carried: _lost, ...seat }) => seat), records: [] };
  return {
    ...withSketch(scored, keepScores ? lastSketch(party) : undefined),
    ...(scored.night && { night: { ...scored.night, standingsAt: 0 } }),
    match: null,
    usedWords: playedWords(party, deck),
    podium: false,
    wordsRepeat: false,
    step: party.step + 1,
    clock: STOPPED_CLOCK,
  };
}
