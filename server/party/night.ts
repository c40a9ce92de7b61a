import { BLANK_VIEW } from "../../common/protocol/blank.ts";
import type { Settings } from "../../common/protocol/settings.ts";
import type { NightView } from "../../common/protocol/view.ts";
import { WINNER_BY_ENDING } from "../../common/protocol/vocabulary.ts";
import type { Match } from "../rules/match.ts";
import { winnerOf } from "../rules/winners.ts";
import { present, type Party, type Seat } from "./party.ts";
import { casePoints, totalOf } from "./points.ts";
import { isVoid, recordOf, type MatchRecord, type Night } from "./record.ts";

// A night of cases: which one it has come to, and everyone's points.

const REPLAY_MS = { least: 9000, eachClue: 700, most: 24_000, paranoia: 4500 };

export function hasStandings({ night, match }: Party): boolean {
  const record = recordOf(match);
  return night !== undefined && record !== null && !isVoid(record);
}

/** With the present one, once it has a result. */
export function casesPlayed(party: Party): MatchRecord[] {
  const [played, latest] = [party.night?.played ?? [], recordOf(party.match)];
  return latest && hasStandings(party) ? [...played, latest] : played;
}

/** Of the case on the screens. */
export function isLastCase({ cases, played }: Night): boolean {
  return played.length + 1 === cases;
}

export function isNightOver(party: Party): boolean {
  return casesPlayed(party).length === party.night?.cases;
}

/** The case that a start would deal, or 0 for free play. Between cases the host may lengthen or shorten the night. */
export function nextCase(party: Party, { cases }: Settings): number {
  if (cases === 0) return 0;
  const played = casesPlayed(party).length;
  return isNightOver(party) || played >= cases ? 1 : played + 1;
}

/** For a party whose last match has been recorded. Free play keeps its own points meanwhile. */
export function withNight({ night, ...party }: Party, next: number, cases: number): Party {
  if (next === 0) return party;
  const goesOn = night && next > 1;
  return { ...party, night: goesOn ? { ...night, cases } : { cases, played: [], headStarts: {}, standingsAt: 0 } };
}

/** Whoever has not been dealt in yet is level with last place. */
export function nightScores(party: Party, { cases, headStarts }: Night): (seat: Pick<Seat, "id">) => number {
  const scores = new Map(Object.entries(headStarts));
  casesPlayed(party).forEach(({ players }, index) => {
    for (const player of players)
      scores.set(player.id, (scores.get(player.id) ?? 0) + totalOf(casePoints(player, index + 1 === cases)));
  });
  const dealtIn = present(party).flatMap(({ id }) => scores.get(id) ?? []);
  const lastPlace = dealtIn.length > 0 ? Math.min(...dealtIn) : 0;
  const isSeated = (id: string): boolean => party.seats.some((seat) => seat.id === id && !seat.left && !seat.bench);
  // Someone who comes after the last case has no share in the podium.
  return ({ id }) => scores.get(id) ?? (isSeated(id) && !isNightOver(party) ? lastPlace : 0);
}

/** At a deal, fixes the points that its newcomers start on. */
export function withHeadStarts(party: Party): Party {
  const { night, match } = party;
  if (!night || !match) return party;
  const scoreOf = nightScores(party, night);
  const newcomers = Object.fromEntries(match.players.map((player) => [player.id, scoreOf(player)]));
  return { ...party, night: { ...night, headStarts: { ...newcomers, ...night.headStarts } } };
}

/** How long a case's result shows before the standings do. A void one has none. */
export function replayMs(match: Match): number {
  const shown = match.clues.filter(({ kind }) => kind === "text" || kind === "stroke" || kind === "answer").length;
  const clues = Math.min(REPLAY_MS.most, REPLAY_MS.least + shown * REPLAY_MS.eachClue);
  return winnerOf(match) === "void" ? 0 : clues + (match.paranoia ? REPLAY_MS.paranoia : 0);
}

function wasSolved({ ending, players }: MatchRecord): boolean {
  return ending === "paranoia" ? players.some(({ won }) => won) : WINNER_BY_ENDING[ending] === "table";
}

export function nightView(party: Party, settings: Settings): NightView {
  const { night, match } = party;
  const next = nextCase(party, settings);
  if (!night) return next === 0 ? BLANK_VIEW.night : { ...BLANK_VIEW.night, next };
  return {
    ...BLANK_VIEW.night,
    cases: night.cases,
    number: night.played.length + (match ? 1 : 0),
    double: match !== null && isLastCase(night),
    played: casesPlayed(party).map((one) => ({ game: one.game, twist: one.twist ?? "", solved: wasSolved(one) })),
    next,
    over: isNightOver(party),
    standingsAt: night.standingsAt,
  };
}
