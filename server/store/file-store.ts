import type { JoinRefusal } from "../../common/protocol/refusals.ts";
import { errorCode, type Log } from "../log.ts";
import { withPacksLost } from "../party/own-packs.ts";
import type { Party, PartyWithoutPacks } from "../party/party.ts";
import { Queues } from "../queue.ts";
import { DAY_MS, expiryOf } from "./expiry.ts";
import { Folder } from "./folder.ts";
import type { SavedParty, Unreadable } from "./format.ts";
import { decodePacks, encodePacks, NO_PACKS_BYTES } from "./packs-format.ts";
import { partyFile, PartyFiles } from "./party-files.ts";
import type { Claim, PartyStore, SaveResult } from "./store.ts";

const packsFile = (code: string): string => `${code}.packs.json`;

const SAVE_AGAIN_MS = 2000;
const DISK_FULL = /^(?:ENOSPC|EDQUOT)$/;

interface Save {
  party: Party;
  savedAt: number;
  packsToo: boolean;
}

/** A file for each party, one for its own packs, and a journal of changes since, for a single process. */
export class FileStore implements PartyStore {
  private readonly folder: Folder;
  private readonly files: PartyFiles;
  private readonly log: Log;
  private readonly codes: Set<string>;
  /** By code: a room that is being revived must read after the last write of the one before it. */
  private readonly queues = new Queues();
  /** Only the latest claim to a party may save it. */
  private readonly claims = new Map<string, Claim>();
  /** What the disk would not take, kept here so that the evening goes on. */
  private readonly unsaved = new Map<string, Save>();
  private retry: NodeJS.Timeout | undefined;

  constructor(dataDir: string, log: Log) {
    this.folder = new Folder(dataDir, "parties");
    this.files = new PartyFiles(this.folder, log, (codes) => void this.compactInTurn(codes));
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
      await this.write({ party, savedAt: Date.now(), packsToo: party.ownPacks.length > 0 });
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
      const party = this.unsaved.get(code)?.party ?? (await this.withPacks(saved));
      if (typeof party === "string") return party;

      let { ownPacks } = party;
      const holds = (): boolean => this.claims.get(code) === claim;
      const claim: Claim = {
        party,
        savedAt: saved.savedAt,
        save: (next) => {
          const save = { party: next, savedAt: Date.now(), packsToo: next.ownPacks !== ownPacks };
          ownPacks = next.ownPacks;
          return this.queues.run(code, () => (holds() ? this.write(save) : "lost"));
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
    for (const code of Array.from(this.unsaved.keys())) {
      await this.queues.run(code, async () => {
        const save = this.unsaved.get(code);
        const result = save && (await this.write(save));
        if (result) this.claims.get(code)?.onLateSave?.(result);
      });
    }
  }

  async sweep(now: number): Promise<void> {
    for (const file of this.folder.list()) {
      // A draft that a kill left behind. In its party's turn, no other is being written.
      const code = /^([A-Z]+)\..*\.tmp$/.exec(file)?.[1];
      if (code) await this.queues.run(code, () => this.folder.remove(file).catch(() => undefined));
    }
    await this.clearJournals();
    for (const code of this.codes) {
      await this.queues.run(code, async () => {
        if (this.claims.has(code) || !(await this.hasExpired(code, now))) return;
        await Promise.all([partyFile(code), packsFile(code)].map((file) => this.folder.remove(file)));
        await this.files.forget(code);
        this.unsaved.delete(code);
        this.codes.delete(code);
      });
    }
  }

  /** So that no journal holds on to the words of a party that has long closed. */
  private async clearJournals(): Promise<void> {
    await this.compactInTurn(this.files.retireJournal());
    await this.files.left.removeEmpty();
    // A disk that will not take them yet loses nothing, since their journal stays.
    for (const code of this.files.left.codes())
      await this.queues.run(code, () => this.files.recover(code)).catch(() => undefined);
  }

  private async hasExpired(code: string, now: number): Promise<boolean> {
    // Nothing expires within a day, so a file that fresh need not be read.
    if (now - ((await this.folder.stat(partyFile(code)))?.mtimeMs ?? 0) < DAY_MS) return false;
    const saved = await this.read(code);
    if (typeof saved === "string") return false;
    const packsBytes = (await this.folder.stat(packsFile(code)))?.size ?? NO_PACKS_BYTES;
    const hasPacks = packsBytes !== NO_PACKS_BYTES || Boolean(this.unsaved.get(code)?.party.ownPacks.length);
    return now > expiryOf(saved.party, saved.savedAt, hasPacks);
  }

  private async read(code: string): Promise<SavedParty | JoinRefusal> {
    const saved =
      this.unsaved.get(code) ??
      this.files.lastSaveOf(code) ??
      (await this.readFile(code, partyFile(code), (file) => this.files.decode(code, file)));
    if (saved === null || saved === "party-damaged") this.codes.delete(code);
    return saved ?? "no-such-party";
  }

  private async withPacks({ party, savedAt }: SavedParty): Promise<Party | "party-too-new"> {
    const own = await this.readFile(party.code, packsFile(party.code), (lines) => decodePacks([lines]));
    if (own === "party-too-new") return own;
    if (own !== "party-damaged") return { ...party, ownPacks: own ?? [] };
    // Saved at once, since the file that told of the loss has been moved.
    const bereft = withPacksLost(party);
    await this.write({ party: bereft, savedAt, packsToo: false });
    return bereft;
  }

  private async readFile<Saved extends object>(
    code: string,
    file: string,
    decode: (json: Buffer) => Promise<Saved | Unreadable> | Saved | Unreadable,
  ): Promise<Saved | Unreadable | null> {
    const json = await this.folder.read(file);
    const saved = json === null ? null : await decode(json);
    const path = this.folder.pathOf(file);
    if (saved === "party-too-new") this.log.warn(`${path} was saved by a newer Odd Word Out. Update to open it.`);
    if (saved === "party-damaged") {
      const aside = await this.folder.setAside(file);
      this.log.warn(`${path}, of party ${code}, is damaged${aside ? `, and was set aside as ${aside}` : ""}.`);
    }
    return saved;
  }

  /** One after another, so that a thousand parties do not all wait for the disk at once. */
  private async compactInTurn(codes: string[]): Promise<void> {
    for (const code of codes) await this.compact(code);
  }

  /** Leaves a party whole in its own file. */
  private compact(code: string): Promise<void> {
    return this.queues.run(code, async () => {
      const last = this.files.close(code);
      const result = last && !this.unsaved.has(code) && (await this.write({ ...last, packsToo: false }));
      if (result) this.claims.get(code)?.onLateSave?.(result);
    });
  }

  private async write({ party, savedAt, packsToo }: Save): Promise<SaveResult> {
    const { code } = party;
    const left = { party, savedAt, packsToo: packsToo || (this.unsaved.get(code)?.packsToo ?? false) };
    try {
      // Someone may have deleted their file, or the whole folder.
      left.packsToo ||= party.ownPacks.length > 0 && !this.folder.has(packsFile(code));
      if (left.packsToo) await this.folder.replace(packsFile(code), encodePacks(party.ownPacks));
      left.packsToo = false;
      if (!this.files.append(left)) await this.files.writeWhole(left, this.claims.has(code));
      this.unsaved.delete(code);
      // It was forgotten if its file was looked for while it was missing.
      this.codes.add(code);
      return "saved";
    } catch (error) {
      const [where, cause] = [this.folder.pathOf(""), errorCode(error)];
      if (!this.unsaved.has(code))
        this.log.warn(`Party ${code} cannot be saved in ${where} (${cause}). It plays on unsaved.`);
      this.unsaved.set(code, left);
      this.retrySoon();
      return DISK_FULL.test(cause) ? "disk-full" : "failed";
    }
  }

  private retrySoon(): void {
    if (this.retry) return;
    this.retry = setTimeout(async () => {
      await this.catchUp().finally(() => (this.retry = undefined));
      if (this.unsaved.size > 0) this.retrySoon();
    }, SAVE_AGAIN_MS).unref();
  }
}
