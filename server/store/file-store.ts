import type { JoinRefusal } from "../../common/protocol/refusals.ts";
import { errorCode, type Log } from "../log.ts";
import type { Party, PartyWithoutPacks } from "../party/party.ts";
import { Queues } from "../queue.ts";
import { Folder } from "./folder.ts";
import {
  DAY_MS,
  decodePacks,
  decodeParty,
  encodePacks,
  encodeParty,
  hasExpired,
  type SavedParty,
  type Unreadable,
} from "./format.ts";
import type { Claim, PartyStore, SaveResult } from "./store.ts";

const partyFile = (code: string): string => `${code}.json`;
const packsFile = (code: string): string => `${code}.packs.json`;

/** A JSON file for each party, and one for its own packs, for a single process. */
export class FileStore implements PartyStore {
  private readonly folder: Folder;
  private readonly log: Log;
  private readonly codes: Set<string>;
  /** By code: a room that is being revived must read after the last write of the one before it. */
  private readonly queues = new Queues();
  private readonly epochs = new Map<string, number>();
  private claimsMade = 0;
  /** What the disk would not take, kept here so that the evening goes on. */
  private readonly unsaved = new Map<string, { party: Party; savedAt: number; packsToo: boolean }>();

  constructor(dataDir: string, log: Log) {
    this.folder = new Folder(dataDir, "parties");
    this.log = log;
    this.codes = new Set(this.folder.list().flatMap((file) => /^([A-Z]+)\.json$/.exec(file)?.[1] ?? []));
  }

  count(): number {
    return this.codes.size;
  }

  countUnsaved(): number {
    return this.unsaved.size;
  }

  create(party: Party): Promise<boolean> {
    return this.queues.run(party.code, async () => {
      if (this.codes.has(party.code) || this.folder.has(partyFile(party.code))) return false;
      this.codes.add(party.code);
      // The packs of a damaged party that had this code are not the new one's to see.
      await this.folder.setAside(packsFile(party.code));
      await this.write(party, party.ownPacks.length > 0);
      return true;
    });
  }

  async peek(code: string): Promise<PartyWithoutPacks | null> {
    const saved = await this.queues.run(code, () => this.read(code));
    return typeof saved === "string" ? null : saved.party;
  }

  claim(code: string): Promise<Claim | JoinRefusal> {
    return this.queues.run(code, async () => {
      const saved = await this.read(code);
      if (typeof saved === "string") return saved;
      const own = await this.readFile(code, packsFile(code), decodePacks);
      if (own === "party-too-new") return own;
      let ownPacks = this.unsaved.get(code)?.party.ownPacks ?? (own && own !== "party-damaged" ? own.packs : []);

      const epoch = ++this.claimsMade;
      this.epochs.set(code, epoch);
      const holds = (): boolean => this.epochs.get(code) === epoch;
      return {
        party: { ...saved.party, ownPacks },
        savedAt: saved.savedAt,
        save: (party) => {
          const packsToo = party.ownPacks !== ownPacks;
          ownPacks = party.ownPacks;
          return this.queues.run(code, async () => (holds() ? this.write(party, packsToo) : "lost"));
        },
        release: () => {
          if (holds()) this.epochs.delete(code);
        },
      };
    });
  }

  async sweep(now: number): Promise<void> {
    for (const code of this.codes) {
      await this.queues.run(code, async () => {
        // Nothing expires within a day, so a file that fresh need not be read.
        if (this.epochs.has(code) || now - (await this.folder.changedAt(partyFile(code))) < DAY_MS) return;
        const saved = await this.read(code);
        if (typeof saved === "string" || !hasExpired(saved, now)) return;
        await Promise.all([partyFile(code), packsFile(code)].map((file) => this.folder.remove(file)));
        this.unsaved.delete(code);
        this.codes.delete(code);
      });
    }
  }

  private async read(code: string): Promise<SavedParty | JoinRefusal> {
    const saved = this.unsaved.get(code) ?? (await this.readFile(code, partyFile(code), decodeParty));
    if (saved === null || saved === "party-damaged") this.codes.delete(code);
    return saved ?? "no-such-party";
  }

  private async readFile<Saved extends object>(
    code: string,
    file: string,
    decode: (json: string) => Saved | Unreadable,
  ): Promise<Saved | Unreadable | null> {
    const json = await this.folder.read(file);
    const saved = json === null ? null : decode(json);
    const path = this.folder.pathOf(file);
    if (saved === "party-too-new") this.log.warn(`${path} was saved by a newer Odd Word Out. Update to open it.`);
    if (saved === "party-damaged") {
      const aside = await this.folder.setAside(file);
      this.log.warn(`${path}, of party ${code}, is damaged${aside ? `, and was set aside as ${aside}` : ""}.`);
    }
    return saved;
  }

  private async write(party: Party, packsChanged: boolean): Promise<SaveResult> {
    const { code } = party;
    const saved = { party, savedAt: Date.now(), packsToo: packsChanged || (this.unsaved.get(code)?.packsToo ?? false) };
    try {
      if (saved.packsToo) await this.folder.replace(packsFile(code), encodePacks(party.ownPacks));
      await this.folder.replace(partyFile(code), encodeParty(party, saved.savedAt));
      this.unsaved.delete(code);
      return "saved";
    } catch (error) {
      const where = this.folder.pathOf("");
      if (!this.unsaved.has(code))
        this.log.warn(`Party ${code} cannot be saved in ${where} (${errorCode(error)}). It plays on unsaved.`);
      this.unsaved.set(code, saved);
      return "failed";
    }
  }
}
