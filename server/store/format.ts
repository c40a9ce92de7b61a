import { z } from "zod";
import { guardsSchema, settingsSchema } from "../../common/protocol/actions.ts";
import {
  AWARD_IDS,
  CHARACTERS,
  CLUE_MODES,
  ENDINGS,
  GAME_IDS,
  MOMENTS,
  NOTICE_KINDS,
  ROLES,
} from "../../common/protocol/vocabulary.ts";
import { LIMITS } from "../../common/protocol/limits.ts";
import type { Party } from "../party/party.ts";
import type { Pack } from "../words/pack.ts";

/** Raise this only with a migration: every party that a release has saved must open in every later one. */
const FORMAT = 1;

const text = z.string();
const texts = z.array(text);
const number = z.number();
const flag = z.boolean();
const word = z.object({ text, also: texts, clues: texts.optional() });
const entry = z.object({ word, twin: word.nullable(), category: text });
const ballots = z.array(z.object({ voterId: text, suspectId: text }));

const stage = z.discriminatedUnion("phase", [
  z.object({ phase: z.literal("deal"), ready: texts }),
  z.object({ phase: z.literal("clues"), speakerId: text }),
  z.object({ phase: z.literal("vote"), revote: flag, candidates: texts, ballots }),
  z.object({ phase: z.literal("reveal"), moment: z.enum(MOMENTS) }),
  z.object({ phase: z.literal("guess"), guesserId: text }),
  z.object({ phase: z.literal("result"), ending: z.enum(ENDINGS) }),
]);

const match = z.object({
  settings: settingsSchema,
  entry: entry,
  players: z.array(z.object({ id: text, role: z.enum(ROLES), inPlay: flag, shown: flag, left: flag })),
  round: number,
  lap: number,
  stage,
  waits: number,
  clues: z.array(z.object({ seatId: text, round: number, lap: number, text, passed: flag })),
  votes: z.array(z.object({ revote: flag, candidates: texts, ballots, leaders: texts, accusedId: text })),
  guess: z.object({ seatId: text, text, right: flag, round: number }).nullable(),
});

const seat = z.object({
  id: text,
  tokenHash: text,
  name: text,
  character: z.enum(CHARACTERS),
  left: flag,
  banked: z.record(z.enum(["score", ...AWARD_IDS]), number),
});

const party: z.ZodType<Party> = z.object({
  code: text,
  tvTokenHash: text,
  step: number,
  clock: z.object({ duration: number, deadline: number, remaining: number, paused: flag }),
  seats: z.array(seat),
  idsMade: number,
  hostId: text,
  removedTokenHashes: texts,
  requests: z.array(z.object({ id: text, seatId: text, tokenHash: text })),
  guards: guardsSchema,
  settings: settingsSchema.omit({ clues: true }).extend({ infiltrators: number.nullable() }),
  clueModes: z.partialRecord(z.enum(GAME_IDS), z.enum(CLUE_MODES)),
  match: match.nullable(),
  matchNumber: number,
  lastStarterId: text,
  lastImpostorIds: texts,
  usedWords: texts,
  wordsRepeat: flag,
  gamesExplained: z.array(z.enum(GAME_IDS)),
  howTo: flag,
  podium: flag,
  notice: z.object({
    serial: number,
    at: number,
    kind: z.enum([...NOTICE_KINDS, ""]),
    actor: text,
    subject: text,
    count: number,
    total: number,
  }),
});

const savedParty = z.object({ format: z.literal(FORMAT), savedAt: number, party });
const savedPacks = z.object({
  format: z.literal(FORMAT),
  packs: z.array(z.object({ id: text, name: text, language: z.null(), entries: z.array(entry) })),
});
const newerFormat = z.object({ format: number.gt(FORMAT) });

export interface SavedParty {
  party: Party;
  savedAt: number;
}

const jsonOfLists = new WeakMap<object, string>();

/** A party is never changed in place, so the same list has the same JSON. */
function keptJson(list: object): string {
  const json = jsonOfLists.get(list) ?? JSON.stringify(list);
  jsonOfLists.set(list, json);
  return json;
}

/** The seats and the used words are most of a party, and few actions touch them. */
export function encodeParty({ savedAt, party: { seats, usedWords, ...rest } }: SavedParty): string {
  const lists = `"seats":${keptJson(seats)},"usedWords":${keptJson(usedWords)}`;
  return `{"format":${FORMAT},"savedAt":${savedAt},"party":{${lists},${JSON.stringify(rest).slice(1)}}`;
}

export type Unreadable = "party-too-new" | "party-damaged";

function decode<Saved>(schema: z.ZodType<Saved>, json: string): Saved | Unreadable {
  let data: unknown;
  try {
    data = JSON.parse(json);
  } catch {
    return "party-damaged";
  }
  return schema.safeParse(data).data ?? (newerFormat.safeParse(data).success ? "party-too-new" : "party-damaged");
}

export function decodeParty(json: string): SavedParty | Unreadable {
  return decode(savedParty, json);
}

/** A party's own packs are kept apart from it, so that a large one is not written again with every ballot. */
export function encodePacks(packs: Pack[]): string {
  return JSON.stringify({ format: FORMAT, packs });
}

export function decodePacks(json: string): { packs: Pack[] } | Unreadable {
  return decode(savedPacks, json);
}

export const DAY_MS = 24 * 60 * 60 * 1000;

export function expiryOf({ party, savedAt }: SavedParty): number {
  return savedAt + DAY_MS * (party.matchNumber > 0 ? LIMITS.keepPartyDays : LIMITS.keepUnplayedPartyDays);
}

export function hasExpired(saved: SavedParty, now: number): boolean {
  return now > expiryOf(saved);
}
