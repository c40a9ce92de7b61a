import { z } from "zod";
import { LIMITS } from "../../common/protocol/limits.ts";
import { packSchema, type Pack } from "../packs/pack.ts";
import { partySchema, type Party, type PartyWithoutPacks } from "../party/party.ts";
import { fromFormat1 } from "./migrations/from-format-1.ts";

/** Each takes a save to the next format. Every party that a release has saved must open in every later one. */
const MIGRATIONS: z.ZodType[] = [fromFormat1];
export const FORMAT = MIGRATIONS.length + 1;

const numbered = z.object({ format: z.int().min(1) });
const savedParty = z.object({ savedAt: z.number(), party: partySchema });
const savedPacks = z.object({ packs: z.array(packSchema) });

export type SavedParty = z.infer<typeof savedParty>;
export type Unreadable = "party-too-new" | "party-damaged";

function decode<Saved>(schema: z.ZodType<Saved>, json: string): Saved | Unreadable {
  try {
    const data: unknown = JSON.parse(json);
    const { format } = numbered.parse(data);
    if (format > FORMAT) return "party-too-new";
    return schema.parse(MIGRATIONS.slice(format - 1).reduce((older, migration) => migration.parse(older), data));
  } catch {
    return "party-damaged";
  }
}

export function encodeParty({ ownPacks: _apart, ...party }: Party, savedAt: number): string {
  return JSON.stringify({ format: FORMAT, savedAt, party });
}

export function decodeParty(json: string): SavedParty | Unreadable {
  return decode(savedParty, json);
}

export function encodePacks(packs: Pack[]): string {
  return JSON.stringify({ format: FORMAT, packs });
}

export function decodePacks(json: string): { packs: Pack[] } | Unreadable {
  return decode(savedPacks, json);
}

export const DAY_MS = 24 * 60 * 60 * 1000;

export function expiryOf(party: PartyWithoutPacks, savedAt: number): number {
  return savedAt + DAY_MS * (party.matchNumber > 0 ? LIMITS.keepPartyDays : LIMITS.keepUnplayedPartyDays);
}

export function hasExpired({ party, savedAt }: SavedParty, now: number): boolean {
  return now > expiryOf(party, savedAt);
}
