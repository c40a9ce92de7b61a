import type { JoinRefusal } from "../../common/protocol/refusals.ts";
import type { Log } from "../log.ts";
import type { Party, PartyWithoutPacks } from "../party/party.ts";
import { Queues } from "../queue.ts";
import { Folder } from "./folder.ts";
import { PartyFiles } from "./party-files.ts";
import { SavedParties } from "./saved-parties.ts";
import type { Claim, PartyStore, SaveResult } from "./store.ts";

const SAVE_AGAIN_MS = 2000;

/** Parties in a folder, for a single process. This says who may write a party, and gives each job its turn. */
export class FileStore implements PartyStore {
  private readonly folder: Folder;
  private readonly files: PartyFiles;
  private readonly saved: SavedParties;
  /** By code: a room that is being revived must read after the last write of the one before it. */
  private readonly queues = new Queues();
  /** Only the latest claim to a party may save it. */
  private readonly claims = new Map<string, Claim>();
  private retry: NodeJS.Timeout | undefined;

  constructor(dataDir: string, log: Log) {
    this.folder = new Folder(dataDir, "parties");
    this.files = new PartyFiles(this.folder, log, (codes) => void this.compactInTurn(codes));
    this.saved = new SavedParties(this.folder, this.files, log, {
      isClaimed: (code) => this.claims.has(code),
      onUnsaved: () => this.retrySoon(),
    });
  }

  count(): number {
    return this.saved.codes.size;
  }

  countUnsaved(): number {
    return this.saved.unsaved.size;
  }

  create(party: Party): Promise<boolean> {
    return this.queues.run(party.code, () => this.saved.create(party));
  }

  async peek(code: string): Promise<PartyWithoutPacks | null> {
    const saved = await this.queues.run(code, () => this.saved.read(code));
    return typeof saved === "string" ? null : saved.party;
  }

  claim(code: string): Promise<Claim | JoinRefusal> {
    return this.queues.run(code, async () => {
      const saved = await this.saved.read(code);
      if (typeof saved === "string") return saved;
      const party = await this.saved.withPacks(saved);
      if (typeof party === "string") return party;

      let { ownPacks } = party;
      const holds = (): boolean => this.claims.get(code) === claim;
      const claim: Claim = {
        party,
        savedAt: saved.savedAt,
        save: (next) => {
          const save = { party: next, savedAt: Date.now(), packsToo: next.ownPacks !== ownPacks };
          ownPacks = next.ownPacks;
          return this.queues.run(code, () => (holds() ? this.saved.write(save) : "lost"));
        },
        release: () => {
          if (!holds()) return;
          this.claims.delete(code);
          void this.compact(code);
        },
      };
      this.claims.set(code, claim);
      return claim;
    });
  }

  async catchUp(): Promise<void> {
    await this.queues.settled();
    for (const code of Array.from(this.saved.unsaved.keys()))
      await this.saveLate(code, () => this.saved.saveAgain(code));
  }

  async sweep(now: number): Promise<void> {
    for (const file of this.folder.list()) {
      // A draft that a kill left behind. In its party's turn, no other is being written.
      const code = /^([A-Z]+)\..*\.tmp$/.exec(file)?.[1];
      if (code) await this.queues.run(code, () => this.folder.remove(file).catch(() => undefined));
    }
    await this.clearJournals();
    for (const code of this.saved.codes) await this.queues.run(code, () => this.saved.removeIfExpired(code, now));
  }

  /** So that no journal holds on to the words of a party that has long closed. */
  private async clearJournals(): Promise<void> {
    await this.compactInTurn(this.files.retireJournal());
    await this.files.left.removeEmpty();
    // A disk that will not take them yet loses nothing, since their journal stays.
    for (const code of this.files.left.codes())
      await this.queues.run(code, () => this.files.recover(code)).catch(() => undefined);
  }

  /** One after another, so that a thousand parties do not all wait for the disk at once. */
  private async compactInTurn(codes: string[]): Promise<void> {
    for (const code of codes) await this.compact(code);
  }

  private compact(code: string): Promise<void> {
    return this.saveLate(code, () => this.saved.compact(code));
  }

  /** Makes a save that no room asked for, and tells the party's room how it went. */
  private saveLate(code: string, save: () => Promise<SaveResult | null>): Promise<void> {
    return this.queues.run(code, async () => {
      const result = await save();
      if (result) this.claims.get(code)?.onLateSave?.(result);
    });
  }

  private retrySoon(): void {
    if (this.retry) return;
    this.retry = setTimeout(async () => {
      await this.catchUp().finally(() => (this.retry = undefined));
      if (this.countUnsaved() > 0) this.retrySoon();
    }, SAVE_AGAIN_MS).unref();
  }
}
