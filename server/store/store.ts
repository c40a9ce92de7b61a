import type { JoinRefusal } from "../../common/protocol/refusals.ts";
import type { Party, PartyWithoutPacks } from "../party/party.ts";

/** `failed` and `disk-full`: the party lives on in memory only. `lost`: another room has claimed it since. */
export type SaveResult = "saved" | "failed" | "disk-full" | "lost";

/** The right to write one party, until someone else claims it. */
export interface Claim {
  party: Party;
  savedAt: number;
  /** Its own packs are written only if they are another list than last time. */
  save(party: Party): Promise<SaveResult>;
  release(): void;
  /** Set by the holder, to hear of a save that the store made by itself, as after an outage. */
  onLateSave?: ((result: SaveResult) => void) | undefined;
}

export interface PartyStore {
  /** False if the code is taken. */
  create(party: Party): Promise<boolean>;
  /** Reads a party without disturbing the room that has it. */
  peek(code: string): Promise<PartyWithoutPacks | null>;
  count(): Promise<number> | number;
  /** The parties whose latest state is only in this process's memory. */
  countUnsaved(): number;
  /** Finishes what is being written, and tries now to save those parties, as the store does by itself from time to time. */
  catchUp(): Promise<void>;
  /** Deletes the parties that have not been used for long. */
  sweep(now: number): Promise<void>;
  claim(code: string): Promise<Claim | JoinRefusal>;
}
