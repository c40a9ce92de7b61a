import type { Guards, Settings } from "../../common/protocol/actions.ts";
import type { NoticeView } from "../../common/protocol/view.ts";
import type { AwardId, Character, ClueMode, GameId, Language } from "../../common/protocol/vocabulary.ts";
import type { Chance } from "../rules/chance.ts";
import { GAMES } from "../rules/games/index.ts";
import type { Match } from "../rules/match.ts";
import type { Pack } from "../words/pack.ts";

/** Points, and the deeds that earn each award. */
export type Tally = Record<"score" | AwardId, number>;

export interface Seat {
  id: string;
  /** "" for a computer player. */
  tokenHash: string;
  name: string;
  character: Character;
  /** Gone for good, and kept only while the match on the screens names them. */
  left: boolean;
  /** From the matches before the present one, whose result can still change. */
  banked: Tally;
}

/** A guest in another browser, asking for their empty seat. */
export interface SeatRequest {
  id: string;
  seatId: string;
  tokenHash: string;
}

export interface Clock {
  /** The whole length of the present wait, or 0 if it has no limit. */
  duration: number;
  /** When it ends, or 0 while it is paused or has no limit. */
  deadline: number;
  /** What was left when it was paused. */
  remaining: number;
  paused: boolean;
}

export interface Party {
  code: string;
  tvTokenHash: string;
  step: number;
  clock: Clock;
  /** In sofa order. */
  seats: Seat[];
  /** Seats, requests and packs are numbered from this, so that no id comes twice. */
  idsMade: number;
  hostId: string;
  removedTokenHashes: string[];
  requests: SeatRequest[];
  guards: Guards;
  /** `infiltrators` is null until the host asks for a number. */
  settings: Omit<Settings, "clues" | "infiltrators"> & { infiltrators: number | null };
  /** Each game remembers its own way of giving clues. */
  clueModes: Partial<Record<GameId, ClueMode>>;
  match: Match | null;
  matchNumber: number;
  lastStarterId: string;
  lastImpostorIds: string[];
  /** From the matches before the present one, so that no count of them hints at its word. */
  usedWords: string[];
  wordsRepeat: boolean;
  gamesExplained: GameId[];
  howTo: boolean;
  podium: boolean;
  notice: NoticeView;
}

/** Everything from outside that a step of the party may depend on. */
export interface World {
  now: number;
  chance: Chance;
  packs: Pack[];
  /** The seats that have a live connection. */
  online: ReadonlySet<string>;
  /** When each of the other seats lost its connection. */
  awaySince?: ReadonlyMap<string, number>;
}

export const STOPPED_CLOCK: Clock = { duration: 0, deadline: 0, remaining: 0, paused: false };

export function newParty(code: string, tvTokenHash: string, language: Language = "en"): Party {
  return {
    code,
    tvTokenHash,
    step: 0,
    clock: STOPPED_CLOCK,
    seats: [],
    idsMade: 0,
    hostId: "",
    removedTokenHashes: [],
    requests: [],
    guards: { locked: false, codeHidden: false, familyFilter: false, reactions: true },
    settings: {
      game: "impostor",
      language,
      laps: 1,
      turnSeconds: 30,
      infiltrators: null,
      amnesiac: false,
      secondImpostor: false,
      categoryHint: false,
      showVoters: true,
      packs: [],
    },
    clueModes: {},
    match: null,
    matchNumber: 0,
    lastStarterId: "",
    lastImpostorIds: [],
    usedWords: [],
    wordsRepeat: false,
    gamesExplained: [],
    howTo: false,
    podium: false,
    notice: { serial: 0, at: 0, kind: "", actor: "", subject: "", count: 0, total: 0 },
  };
}

export function seated(party: Party): Seat[] {
  return party.seats.filter((seat) => !seat.left);
}

export function seatIn(party: Party, seatId: string): Seat | undefined {
  return party.seats.find((seat) => seat.id === seatId && !seat.left);
}

export function isBot(seat: Seat): boolean {
  return seat.tokenHash === "";
}

export function hasBots(party: Party): boolean {
  return seated(party).some(isBot);
}

export function settingsOf(party: Party): Settings {
  const { settings, clueModes } = party;
  // A computer player cannot hear.
  return {
    ...settings,
    // One in three: a lone Infiltrator at a table of six has to survive four votes, and next to never does.
    infiltrators:
      settings.infiltrators ?? Math.max(1, Math.floor(seated(party).length / 3) - Number(settings.amnesiac)),
    clues: hasBots(party) ? "typed" : (clueModes[settings.game] ?? GAMES[settings.game].defaultClues),
  };
}

/** `fields` without those that are present but undefined, which would otherwise erase what they are spread over. */
export function given<Fields extends object>(fields: Fields): Partial<Fields> {
  const kept: Partial<Fields> = {};
  for (const field in fields) if (fields[field] !== undefined) kept[field] = fields[field];
  return kept;
}

/** The match under way, or null in the lobby and at a result. */
export function liveMatch({ match }: Party): Match | null {
  return match?.stage.phase === "result" ? null : match;
}
