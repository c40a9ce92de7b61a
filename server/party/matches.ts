import type { ActionFields } from "../../common/protocol/actions.ts";
import type { ActionRefusal, Outcome } from "../../common/protocol/refusals.ts";
import { deal, isBeforeFirstClue, setLaps, whyNoDeal } from "../rules/deal.ts";
import { isImpostor } from "../rules/match.ts";
import type { Pack } from "../words/pack.ts";
import { beginWait } from "./clock.ts";
import { drawEntry, packsIn, playedWords, whyNoWords } from "./deck.ts";
import { given, liveMatch, seated, settingsOf, STOPPED_CLOCK, type Party, type World } from "./party.ts";
import { EMPTY_TALLY, tallyOf } from "./scores.ts";

// What happens between matches: choosing the next one, dealing it, and ending the evening.

export function configure(party: Party, fields: ActionFields["configure"], world: World): Outcome<Party> {
  const { clues, ...rest } = given(fields);
  const chosen = { ...party.settings, ...rest };
  const isOffered = (id: string): boolean => packsIn(chosen.language, world.packs).some((pack) => pack.id === id);
  if (rest.packs && !rest.packs.every(isOffered)) return "no-such-pack";

  const settings = { ...chosen, packs: [...new Set(chosen.packs)].filter(isOffered) };
  const configured = {
    ...party,
    settings,
    clueModes: clues ? { ...party.clueModes, [settings.game]: clues } : party.clueModes,
  };

  const live = liveMatch(party);
  if (!live) return configured;
  if (Object.keys(given(fields)).some((field) => field !== "laps")) return "wrong-phase";
  const match = setLaps(live, settings.laps);
  return typeof match === "string" ? match : { ...configured, match };
}

export function whyNoStart(party: Party, packs: Pack[]): ActionRefusal | null {
  if (liveMatch(party)) return "wrong-phase";
  return whyNoDeal(seated(party).length, settingsOf(party)) ?? whyNoWords(party, packs);
}

function dealTo(party: Party, seatIds: string[], world: World): Party {
  const { entry, ...deck } = drawEntry(party, world.packs, world.chance);
  const match = deal(
    { seatIds, settings: settingsOf(party), entry, lastImpostorIds: party.lastImpostorIds },
    world.chance,
  );
  return beginWait({ ...party, ...deck, seats: seated(party), clock: STOPPED_CLOCK }, match, world.now);
}

function seatIdsFrom(party: Party, start: number): string[] {
  const ids = seated(party).map((seat) => seat.id);
  return [...ids.slice(start), ...ids.slice(0, start)];
}

function lastStarterIndex(party: Party): number {
  return seated(party).findIndex((seat) => seat.id === party.lastStarterId);
}

export function start(party: Party, world: World): Outcome<Party> {
  const refusal = whyNoStart(party, world.packs);
  if (refusal) return refusal;
  const { game } = party.settings;
  const seatIds = seatIdsFrom(party, lastStarterIndex(party) + 1);
  const next: Party = {
    ...party,
    seats: party.seats.map((seat) => ({ ...seat, banked: tallyOf(party, seat) })),
    matchNumber: party.matchNumber + 1,
    lastStarterId: seatIds[0] ?? "",
    lastImpostorIds: party.match?.players.filter(isImpostor).map((player) => player.id) ?? [],
    howTo: !party.gamesExplained.includes(game),
    gamesExplained: [...new Set([...party.gamesExplained, game])],
    podium: false,
  };
  return dealTo(next, seatIds, world);
}

/** New word, new roles, same match. Latecomers are dealt in, as far as the game has room. */
export function dealAgain(party: Party, world: World): Outcome<Party> {
  const match = liveMatch(party);
  if (!match) return "wrong-phase";
  if (!isBeforeFirstClue(match)) return "clues-begun";
  const refusal = whyNoWords(party, world.packs);
  if (refusal) return refusal;
  const playing = match.players.filter((player) => !player.left).map((player) => player.id);
  const everyone = seatIdsFrom(
    party,
    seated(party).findIndex((seat) => seat.id === playing[0]),
  );
  return dealTo(party, whyNoDeal(everyone.length, match.settings) ? playing : everyone, world);
}

export function showPodium(party: Party, shown: boolean): Outcome<Party> {
  if (party.match?.stage.phase !== "result") return "wrong-phase";
  return shown === party.podium ? party : { ...party, podium: shown, step: party.step + 1 };
}

/** Back to the lobby with the same seats and no points. Played words stay played. */
export function newEvening(party: Party): Outcome<Party> {
  if (liveMatch(party)) return "wrong-phase";
  const seats = seated(party).map((seat) => ({ ...seat, banked: EMPTY_TALLY }));
  return {
    ...party,
    seats,
    match: null,
    usedWords: playedWords(party),
    podium: false,
    wordsRepeat: false,
    step: party.step + 1,
    clock: STOPPED_CLOCK,
  };
}
