import type { Party } from "../party/party.ts";
import type { Folder } from "./folder.ts";
import { encodeParty } from "./format.ts";
import { Journal } from "./journal.ts";

export const partyFile = (code: string): string => `${code}.json`;

/** Writes each party's file: whole the first time and now and then, and otherwise by appending. One call at a time for a party. */
export class PartyFiles {
  private readonly folder: Folder;
  private readonly onFlushFailure: (code: string) => void;
  private readonly journals = new Map<string, Journal>();

  constructor(folder: Folder, onFlushFailure: (code: string) => void) {
    this.folder = folder;
    this.onFlushFailure = onFlushFailure;
  }

  async write(party: Party, savedAt: number, keepsOpen: boolean): Promise<void> {
    const { code } = party;
    const journal = this.journals.get(code);
    try {
      if (journal?.takesMore) return journal.append(party, savedAt);
    } catch {
      // It may have left half a line, after which nothing would be read.
    }
    await this.close(code);
    await this.folder.replace(partyFile(code), encodeParty(party, savedAt));
    if (!keepsOpen) return;
    const file = await this.folder.openAtEnd(partyFile(code));
    this.journals.set(code, new Journal(file, party, savedAt, () => this.onFlushFailure(code)));
  }

  /** Gives the last save, if the file now has it only by way of patches. */
  async close(code: string): Promise<{ party: Party; savedAt: number } | undefined> {
    const journal = this.journals.get(code);
    this.journals.delete(code);
    await journal?.close();
    return journal?.hasPatches ? { party: journal.party, savedAt: journal.savedAt } : undefined;
  }
}
