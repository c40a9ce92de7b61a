import { randomUUID } from "node:crypto";
import type { Log } from "../log.ts";
import type { Party } from "../party/party.ts";
import type { Folder } from "./folder.ts";
import { savedFormOf, type SavedParty, type Unreadable } from "./format.ts";
import { Journal } from "./journal.ts";
import { LeftJournals } from "./left-journals.ts";
import { withAppendedPatches } from "./migrations/appended-patches.ts";
import { lineBetween, replay } from "./patches.ts";

export const partyFile = (code: string): string => `${code}.json`;

export interface Saved {
  party: Party;
  savedAt: number;
}

/** A party that is being saved by appending. */
interface Open {
  last: Saved;
  /** Its file has this too, so that no line is ever applied to another writing of it. */
  mark: string;
  lines: number;
}

/** Writes each party whole to its file at first and now and then, and otherwise to the journal. One call at a time for a party. */
export class PartyFiles {
  readonly left: LeftJournals;
  private readonly folder: Folder;
  private readonly onRetired: (codes: string[]) => void;
  private readonly open = new Map<string, Open>();
  /** By code. A party stays with a journal that has retired until it is written whole. */
  private readonly journals = new Map<string, Journal>();
  private newest: Journal | undefined;

  constructor(folder: Folder, log: Log, onRetired: (codes: string[]) => void) {
    this.folder = folder;
    this.left = new LeftJournals(folder, log);
    this.onRetired = onRetired;
  }

  lastSaveOf(code: string): Saved | undefined {
    return this.open.get(code)?.last;
  }

  /** For a party that is not open. */
  decode(code: string, file: Buffer): SavedParty | Unreadable {
    return replay(withAppendedPatches(file.toString()), this.left.linesOf(code));
  }

  /** False if the party must be written whole instead. */
  append(next: Saved): boolean {
    const { code } = next.party;
    const open = this.open.get(code);
    // A line is of no use without the file that it changes, which someone may have deleted or moved.
    if (!open || !this.folder.has(partyFile(code))) return false;
    try {
      this.journalOf(code).append(lineBetween(open.last, next, open.mark, open.lines + 1));
    } catch {
      return false;
    }
    open.last = next;
    open.lines += 1;
    return true;
  }

  async writeWhole(saved: Saved, keepsOpen: boolean): Promise<void> {
    const [{ code }, mark] = [saved.party, randomUUID().slice(0, 8)];
    this.open.delete(code);
    await this.replace(saved, keepsOpen ? mark : undefined);
    if (keepsOpen) this.open.set(code, { last: saved, mark, lines: 0 });
  }

  /** Gives the last save, if the party's own file lacks it. */
  close(code: string): Saved | undefined {
    const last = this.lastSaveOf(code);
    this.open.delete(code);
    return this.journals.has(code) ? last : undefined;
  }

  /** Gives the parties that must be written whole for the present journals to go. */
  retireJournal(): string[] {
    this.newest = undefined;
    return [...this.journals.keys()];
  }

  /** Brings a party's file up to date with the journals that a kill left. One that does not read is left as it is. */
  async recover(code: string): Promise<void> {
    if (this.left.linesOf(code).length === 0) return;
    const file = await this.folder.read(partyFile(code));
    const saved = file && this.decode(code, file);
    if (typeof saved !== "string") await (saved ? this.replace(saved) : this.forget(code));
  }

  /** Lets go of a party's lines in any journal. */
  async forget(code: string): Promise<void> {
    const journal = this.journals.get(code);
    this.journals.delete(code);
    await Promise.all([journal?.forget(code), this.left.forget(code)]);
  }

  private async replace({ party, savedAt }: SavedParty, mark?: string): Promise<void> {
    await this.folder.replace(partyFile(party.code), JSON.stringify({ mark, ...savedFormOf(party, savedAt) }));
    await this.forget(party.code);
  }

  private journalOf(code: string): Journal {
    const own = this.journals.get(code);
    if (own) return own;
    if (!this.newest?.takesNewcomers) this.newest = new Journal(this.folder, this.onRetired);
    this.newest.codes.add(code);
    this.journals.set(code, this.newest);
    return this.newest;
  }
}
