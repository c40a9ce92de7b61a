import type { Settings } from "../../common/protocol/actions.ts";
import type { ActionRefusal, Outcome } from "../../common/protocol/refusals.ts";
import type { Role } from "../../common/protocol/vocabulary.ts";
import type { Entry, Word } from "../words/pack.ts";
import { pick, type Chance } from "./chance.ts";
import { beginRound } from "./clues.ts";
import { GAMES, gameOf } from "./games/index.ts";
import { idsInPlay, type Match } from "./match.ts";

export interface Table {
  /** In speaking order. */
  seatIds: string[];
  settings: Settings;
  entry: Entry;
  lastImpostorIds: string[];
}

export function whyNoDeal(players: number, settings: Settings): ActionRefusal | null {
  const game = GAMES[settings.game];
  if (players < game.minPlayers) return "too-few-players";
  if (players > game.maxPlayers) return "too-many-players";
  return game.oddRoles(players, settings).length === 0 ? "no-impostors" : null;
}

function drawRoles({ seatIds, settings, lastImpostorIds }: Table, chance: Chance): Map<string, Role> {
  const roles = new Map<string, Role>();
  // Last match's impostors hold one ticket, and everyone else two.
  let tickets = seatIds.flatMap((id) => (lastImpostorIds.includes(id) ? [id] : [id, id]));
  for (const role of GAMES[settings.game].oddRoles(seatIds.length, settings)) {
    const drawn = pick(tickets, chance);
    roles.set(drawn, role);
    tickets = tickets.filter((id) => id !== drawn);
  }
  return roles;
}

const withoutClues = ({ text, also }: Word): Word => ({ text, also });

export function deal(table: Table, chance: Chance): Match {
  const game = GAMES[table.settings.game];
  const roles = drawRoles(table, chance);
  const { word, twin, category } = table.entry;
  const [tables, odd] = twin && chance(2) === 1 ? [twin, word] : [word, twin];
  return {
    settings: { ...table.settings, ...game.ignores },
    entry: { word: withoutClues(tables), twin: game.dealsTwin && odd ? withoutClues(odd) : null, category },
    players: table.seatIds.map((id) => ({
      id,
      role: roles.get(id) ?? "civilian",
      inPlay: true,
      shown: false,
      left: false,
    })),
    round: 0,
    lap: 0,
    stage: { phase: "deal", ready: [] },
    waits: 0,
    clues: [],
    votes: [],
    guess: null,
  };
}

export function beginIfAllReady(match: Match, readyIds: string[]): Match {
  if (idsInPlay(match).every((id) => readyIds.includes(id))) return beginRound(match);
  return { ...match, stage: { phase: "deal", ready: readyIds } };
}

export function ready(match: Match, seatId: string): Outcome<Match> {
  if (match.stage.phase !== "deal") return "wrong-phase";
  if (!idsInPlay(match).includes(seatId)) return "not-in-play";
  return beginIfAllReady(match, [...new Set([...match.stage.ready, seatId])]);
}

export function setLaps(match: Match, laps: number): Outcome<Match> {
  if (match.stage.phase !== "deal") return "wrong-phase";
  return { ...match, settings: { ...match.settings, laps, ...gameOf(match).ignores } };
}

export function isBeforeFirstClue({ stage, clues, round, settings }: Match): boolean {
  if (stage.phase === "deal") return true;
  // A spoken turn that ran out may well have had its clue.
  return stage.phase === "clues" && round === 1 && clues.every((clue) => clue.passed && settings.clues === "typed");
}
