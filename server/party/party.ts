import { z } from "zod";
import { mapFields } from "../../common/protocol/records.ts";
import type { Settings } from "../../common/protocol/settings.ts";
import { settingsSchema } from "../../common/protocol/settings-schema.ts";
import {
  AWARD_IDS,
  BENCH_REASONS,
  CHARACTERS,
  GAME_IDS,
  INITIAL_GUARDS,
  LANGUAGES,
  NOTICE_KINDS,
} from "../../common/protocol/vocabulary.ts";
import type { Pack } from "../packs/pack.ts";
import { isOver } from "../rules/flow.ts";
import { clueSchema } from "../rules/stages.ts";
import { matchSchema, type Match } from "../rules/match.ts";
import { memorySchema, NO_MEMORY } from "./inspector/memory.ts";
import { nightSchema, recordSchema } from "./record.ts";

// A party, declared once: these schemas give its type, and check it when it is read from a save. A field that is
// added needs a default or `.optional()`, and any other change needs a migration.

/** A device is a token that a screen keeps, known here by its hash. */
const deviceId = z.string();

const seatSchema = z.object({
  id: z.string(),
  /** Several seats may share one. A computer player has none. */
  deviceId: deviceId.nullable(),
  name: z.string(),
  character: z.enum(CHARACTERS),
  /** If they have chosen one. `languageOf` fills it in. */
  language: z.enum(LANGUAGES).optional(),
  /** Gone for good, and kept only for their points and awards, or while the match on the screens names them. */
  left: z.boolean(),
  /** Added by someone else, on whose phone they play. */
  guest: z.literal(true).optional(),
  /** Another phone may take this seat with it, once. */
  moveCode: z.string().optional(),
  /** In the party, but not at its table. */
  bench: z.enum(BENCH_REASONS).optional(),
  /** Their place in the queue, where people take turns. Whoever has not had one yet is at its head. */
  ticket: z.number().optional(),
  /** They came while the host was away, and the host has not been back since. */
  unvouched: z.literal(true).optional(),
  /** Points and deeds from matches of which the party has no record. */
  carried: z.partialRecord(z.enum(["score", ...AWARD_IDS]), z.number()).optional(),
});
export type Seat = z.infer<typeof seatSchema>;

const clockSchema = z.object({
  /** The whole length of the present wait, or 0 if it has no limit. */
  duration: z.number(),
  /** When it ends, or 0 while it is paused or has no limit. */
  deadline: z.number(),
  /** What was left when it was paused. */
  remaining: z.number(),
  paused: z.boolean(),
});
export type Clock = z.infer<typeof clockSchema>;

export const partySchema = z.object({
  code: z.string(),
  tvDeviceId: deviceId,
  /** The latest other TVs to have been in, which a lock does not keep out. */
  otherTvDeviceIds: z.array(deviceId).optional(),
  step: z.number(),
  clock: clockSchema,
  /** In sofa order. */
  seats: z.array(seatSchema),
  /** Seats, requests and packs are numbered from this, so that no id comes twice. */
  idsMade: z.number(),
  hostId: z.string(),
  /** The device of the host from whom the controls were taken. */
  standingInFor: deviceId.optional(),
  /** While nobody is the host: the device of the last who was. */
  vacatedBy: deviceId.optional(),
  /** A newcomer found the party empty and became its host. Its own packs wait for the TV to vouch for them. */
  packsShut: z.literal(true).optional(),
  bannedDeviceIds: z.array(deviceId),
  /** Guests in another browser, each asking for their empty seat. */
  requests: z.array(z.object({ id: z.string(), seatId: z.string(), deviceId })),
  guards: z.object(mapFields(INITIAL_GUARDS, (guard) => z.boolean().default(INITIAL_GUARDS[guard]))),
  /** The settings that the host has chosen. `settingsOf` fills in the rest. */
  choices: settingsSchema.partial(),
  choicesByGame: z.partialRecord(z.enum(GAME_IDS), settingsSchema.partial()),
  /** The packs that were chosen when the party last spoke each other language. */
  packsByLanguage: z.partialRecord(z.enum(LANGUAGES), z.array(z.string())).optional(),
  match: matchSchema.nullable(),
  matchNumber: z.number(),
  /** Whether anyone but computer players had been dealt in, up to the last start. */
  peoplePlayed: z.boolean().optional(),
  /** The `matchNumber` when its own packs were found damaged. */
  packsLostAt: z.number().optional(),
  /** From the deal of its first case until free play, another night or a new evening begins. */
  night: nightSchema.optional(),
  /** Of the latest matches of free play before the present one, whose result can still change. */
  records: z.array(recordSchema),
  /** The last drawing before the present match, of this night or of this spell of free play. */
  sketch: z.object({ word: z.string(), clues: z.array(clueSchema) }).optional(),
  /** How often the present match was dealt again for a word that someone did not know. */
  unknownWords: z.number().optional(),
  lastStarterId: z.string(),
  lastOddIds: z.array(z.string()),
  /** From the matches before the present one, so that no count of them hints at its word. */
  usedWords: z.array(z.string()),
  wordsRepeat: z.boolean(),
  gamesExplained: z.array(z.enum(GAME_IDS)),
  /** When the title card of the present match began, if it has one. */
  titleAt: z.number().optional(),
  howTo: z.boolean(),
  podium: z.boolean(),
  inspector: memorySchema.default(NO_MEMORY),
  notice: z.object({
    serial: z.number(),
    at: z.number(),
    kind: z.enum([...NOTICE_KINDS, ""]),
    /** A name, or "" for the TV. */
    actor: z.string(),
    subject: z.string(),
    count: z.number(),
    total: z.number(),
  }),
});

/** Its own packs are saved apart, so that a large one is not written again with every ballot. */
export type PartyWithoutPacks = z.infer<typeof partySchema>;
export type Party = PartyWithoutPacks & { ownPacks: Pack[] };

export const STOPPED_CLOCK: Clock = { duration: 0, deadline: 0, remaining: 0, paused: false };

export function newParty(code: string, tvDeviceId: string, choices: Partial<Settings> = {}): Party {
  return {
    code,
    tvDeviceId,
    step: 0,
    clock: STOPPED_CLOCK,
    seats: [],
    idsMade: 0,
    hostId: "",
    bannedDeviceIds: [],
    requests: [],
    guards: INITIAL_GUARDS,
    choices: { language: "en", ...choices },
    choicesByGame: {},
    match: null,
    matchNumber: 0,
    records: [],
    lastStarterId: "",
    lastOddIds: [],
    usedWords: [],
    wordsRepeat: false,
    gamesExplained: [],
    howTo: false,
    podium: false,
    inspector: NO_MEMORY,
    notice: { serial: 0, at: 0, kind: "", actor: "", subject: "", count: 0, total: 0 },
    ownPacks: [],
  };
}

/** At the table or on the bench. */
export function present(party: PartyWithoutPacks): Seat[] {
  return party.seats.filter((seat) => !seat.left);
}

/** At the table. */
export function seated(party: PartyWithoutPacks): Seat[] {
  return party.seats.filter((seat) => !seat.left && !seat.bench);
}

export function seatIn(party: Party, seatId: string): Seat | undefined {
  return party.seats.find((seat) => seat.id === seatId && !seat.left);
}

export function isBot(seat: Seat): boolean {
  return seat.deviceId === null;
}

export function isBanned(party: Party, { left, deviceId }: Seat): boolean {
  return left && deviceId !== null && party.bannedDeviceIds.includes(deviceId);
}

export function hasBots(party: Party): boolean {
  return party.seats.some((seat) => isBot(seat) && !seat.left);
}

export function peopleHavePlayed({ peoplePlayed, match, matchNumber, seats, idsMade }: PartyWithoutPacks): boolean {
  // An older save does not say. If each id that it ever made is a computer player's seat, nobody else has had one.
  const earlier = peoplePlayed ?? (matchNumber > 0 && (idsMade === 0 || seats.filter(isBot).length < idsMade));
  return earlier || seats.some((seat) => !isBot(seat) && match?.players.some(({ id }) => id === seat.id));
}

/** The match under way, or null in the lobby and at a result. */
export function liveMatch({ match }: Party): Match | null {
  return match && isOver(match) ? null : match;
}
