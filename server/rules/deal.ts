import type { ActionRefusal } from "../../common/protocol/refusals.ts";
import { belongsTo, SETTING_NAMES, SETTINGS, type Settings } from "../../common/protocol/settings.ts";
import type { CardKind, TwistId } from "../../common/protocol/vocabulary.ts";
import type { Entry, Word } from "../words/word.ts";
import { drawSome, type Chance } from "./chance.ts";
import { CIVILIAN, type Part } from "./games/game.ts";
import { GAMES } from "./games/index.ts";
import { type Card, type Match, type Player } from "./match.ts";
import { phaseOf } from "./phases/index.ts";
import { withTwists } from "./twists/index.ts";

export interface DealRequest {
  /** In speaking order. */
  seatIds: string[];
  botIds: string[];
  settings: Settings;
  /** The match gets one of these, if there are any. */
  twists: TwistId[];
  entry: Entry;
  lastOddIds: string[];
}

export function whyNoDeal(players: number, settings: Settings): ActionRefusal | null {
  const game = GAMES[settings.game];
  if (players < game.minPlayers) return "too-few-players";
  if (players > game.maxPlayers) return "too-many-players";
  return game.oddParts(players, settings).length === 0 ? "no-impostors" : null;
}

/** What a deal gives out, in no player's order, and so no secret. */
export function partsFor(players: number, settings: Settings): Part[] {
  const odd = GAMES[settings.game].oddParts(players, settings);
  return [...odd, ...Array.from({ length: players - odd.length }, () => CIVILIAN)];
}

/** With the settings of other games off, and those that this one insists on. */
function asPlayed(settings: Settings): Settings {
  const off = SETTING_NAMES.filter((name) => !belongsTo(settings.game, name) && "elsewhere" in SETTINGS[name]);
  return {
    ...settings,
    ...Object.fromEntries(off.map((name) => [name, SETTINGS[name].elsewhere])),
    ...GAMES[settings.game].insists?.(settings),
  };
}

const withoutBotAids = ({ clues: _clues, outline: _outline, ...word }: Word): Word => word;

/** Either word of a pair may be the table's. */
function turnedUp({ word, twin, ...category }: Entry, dealsTwin: boolean, chance: Chance): Entry {
  const [tables, odd] = twin && chance(2) === 1 ? [twin, word] : [word, twin];
  return { word: withoutBotAids(tables), twin: dealsTwin && odd ? withoutBotAids(odd) : null, ...category };
}

export function cardOf(kind: CardKind, entry: Entry): Card {
  const word = kind === "blank" ? null : entry[kind];
  return word ? { kind: word.asks ? "question" : "word", word } : { kind: "blank" };
}

export function deal(request: DealRequest, chance: Chance): Match {
  const { seatIds, botIds, settings, entry: drawn, lastOddIds } = request;
  const game = GAMES[settings.game];
  const oddParts = game.oddParts(seatIds.length, settings);
  // The last match's odd side hold one ticket, and everyone else two.
  const tickets = seatIds.flatMap((id) => (lastOddIds.includes(id) ? [id] : [id, id]));
  const oddIds = drawSome(tickets, oddParts.length, chance);
  const entry = turnedUp(drawn, game.dealsTwin, chance);
  const players = seatIds.map((id): Player => {
    const { side, card, role } = oddParts[oddIds.indexOf(id)] ?? CIVILIAN;
    const player = { id, side, card: cardOf(card, entry), role, inPlay: true, shown: false, left: false };
    return botIds.includes(id) ? { bot: true, ...player } : player;
  });
  const match: Match = {
    settings: asPlayed(settings),
    entry,
    players,
    round: 0,
    lap: 0,
    stage: { phase: "deal", ready: [] },
    pending: [],
    waits: 0,
    clues: [],
    votes: [],
    tips: [],
    guess: null,
    events: [],
  };
  return withTwists(match, request.twists, chance);
}

export function takesSettings({ stage }: Match): boolean {
  return stage.phase === "deal";
}

/** For the settings that can still change while the cards are being looked at. */
export function withSettings(match: Match, change: Partial<Settings>): Match {
  return { ...match, settings: asPlayed({ ...match.settings, ...change }) };
}

export function isBeforeFirstClue(match: Match): boolean {
  return phaseOf(match).isBeforeFirstClue?.(match) ?? false;
}
