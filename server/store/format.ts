import { z } from "zod";
import { settingsSchema } from "../../common/protocol/actions.ts";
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
import type { Party } from "../party/party.ts";

/** Raise this only with a migration: every party that a release has saved must open in every later one. */
export const FORMAT = 1;

const text = z.string();
const texts = z.array(text);
const number = z.number();
const flag = z.boolean();
const word = z.object({ text, also: texts });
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
  entry: z.object({ word, twin: word.nullable(), category: text }),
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
  seatsMade: number,
  hostId: text,
  removedTokenHashes: texts,
  settings: settingsSchema.omit({ clues: true }),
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
const newerFormat = z.object({ format: number.gt(FORMAT) });

export interface SavedParty {
  party: Party;
  savedAt: number;
}

export function encodeParty(saved: SavedParty): string {
  return JSON.stringify({ format: FORMAT, savedAt: saved.savedAt, party: saved.party });
}

export function decodeParty(json: string): SavedParty | "party-too-new" | "party-damaged" {
  let data: unknown;
  try {
    data = JSON.parse(json);
  } catch {
    return "party-damaged";
  }
  return savedParty.safeParse(data).data ?? (newerFormat.safeParse(data).success ? "party-too-new" : "party-damaged");
}
