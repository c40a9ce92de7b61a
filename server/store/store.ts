import type { JoinRefusal } from "../../common/protocol/refusals.ts";
import type { Party } from "../party/party.ts";
import type { Pack } from "../words/pack.ts";

/** `failed`: the party lives on in memory only. `lost`: another room has claimed it since. */
export type SaveResult = "saved" | "failed" | "lost";

/** The right to write one party, until someone else claims it. */
export interface Claim {
  party: Party;
  savedAt: number;
  ownPacks: Pack[];
  /** `ownPacks` is given when they have changed. */
  save(party: Party, ownPacks?: Pack[]): Promise<SaveResult>;
  release(): void;
  /** Set by the holder, to hear of a save that the store made by itself, as after an outage. */
  onLateSave?: ((result: SaveResult) => void) | undefined;
}

export interface PartyStore {
  /** False if the code is taken. */
  create(party: Party): Promise<boolean>;
  /** Reads a party without disturbing the room that has it. */
  peek(code: string): Promise<Party | null>;
  count(): Promise<number> | number;
  /** The parties whose latest state is only in this process's memory. */
  countUnsaved(): number;
  /** Deletes the parties that have not been used for long. */
  sweep(now: number): Promise<void>;
  claim(code: string): Promise<Claim | JoinRefusal>;
}
