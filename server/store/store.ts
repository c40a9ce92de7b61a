import type { JoinRefusal } from "../../common/protocol/refusals.ts";
import type { Party } from "../party/party.ts";

/** `failed`: the party lives on in memory only. `lost`: another room has claimed it since. */
export type SaveResult = "saved" | "failed" | "lost";

/** The right to write one party, until someone else claims it. */
export interface Claim {
  party: Party;
  savedAt: number;
  save(party: Party): Promise<SaveResult>;
  release(): void;
}

export interface PartyStore {
  /** False if the code is taken. */
  create(party: Party): Promise<boolean>;
  claim(code: string): Promise<Claim | JoinRefusal>;
}
