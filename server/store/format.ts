import { z } from "zod";
import { partySchema, type Party, type PartyWithoutPacks } from "../party/party.ts";
import { fromFormat1 } from "./migrations/from-format-1.ts";

/** Each takes a save to the next format. Every party that a release has saved must open in every later one. */
const MIGRATIONS: z.ZodType[] = [fromFormat1];
export const FORMAT = MIGRATIONS.length + 1;

const numbered = z.object({ format: z.int().min(1) });
const savedParty = z.object({ savedAt: z.number(), party: partySchema });

export type SavedParty = z.infer<typeof savedParty>;
export type Unreadable = "party-too-new" | "party-damaged";

export function decode<Saved>(schema: z.ZodType<Saved>, json: string): Saved | Unreadable {
  try {
    const data: unknown = JSON.parse(json);
    const { format } = numbered.parse(data);
    if (format > FORMAT) return "party-too-new";
    return schema.parse(MIGRATIONS.slice(format - 1).reduce((older, migration) => migration.parse(older), data));
  } catch {
    return "party-damaged";
  }
}

export function savedFormOf(party: PartyWithoutPacks, savedAt: number): object {
  return { format: FORMAT, savedAt, party: { ...party, ownPacks: undefined } };
}

export function encodeParty(party: Party, savedAt: number): string {
  return JSON.stringify(savedFormOf(party, savedAt));
}

export function decodeParty(json: string): SavedParty | Unreadable {
  return decode(savedParty, json);
}
