import type { JoinRefusal } from "../../common/protocol/refusals.ts";
import { errorCode, type Log } from "../log.ts";
import { withPacksLost } from "../party/own-packs.ts";
import type { Party } from "../party/party.ts";
import { DAY_MS, expiryOf } from "./expiry.ts";
import type { Folder } from "./folder.ts";
import type { SavedParty, Unreadable } from "./format.ts";
import { decodePacks, encodePacks, NO_PACKS_BYTES } from "./packs-format.ts";
import { partyFile, type PartyFiles, type Saved } from "./party-files.ts";
import type { SaveResult } from "./store.ts";

const packsFile = (code: string): string => `${code}.packs.json`;

const DISK_FULL = /^(?:ENOSPC|EDQUOT)$/;

interface Save extends Saved {
  packsToo: boolean;
}

interface Owner {
  isClaimed(code: string): boolean;
  /** It is to call `saveAgain` before long. */
  onUnsaved(): void;
}

/** The last save of each party and its packs, on the disk or else in memory. One call at a time for a party. */
export class SavedParties {
  readonly codes: Set<string>;
  /** What the disk would not take, kept here so that the evening goes on. */
  readonly unsaved = new Map<string, Save>();
  private readonly folder: Folder;
  private readonly files: PartyFiles;
  private readonly log: Log;
  private readonly owner: Owner;

  constructor(folder: Folder, files: PartyFiles, log: Log, owner: Owner) {
    this.folder = folder;
    this.files = files;
    this.log = log;
    this.owner = owner;
    this.codes = new Set(folder.list().flatMap((file) => /^([A-Z]+)\.json$/.exec(file)?.[1] ?? []));
  }

  async create(party: Party): Promise<boolean> {
    if (this.codes.has(party.code) || this.folder.has(partyFile(party.code))) return false;
    this.codes.add(party.code);
    // The packs of a damaged party that had this code are not the new one's to see.
    await this.folder.setAside(packsFile(party.code));
    await this.write({ party, savedAt: Date.now(), packsToo: party.ownPacks.length > 0 });
    return true;
  }

  async read(code: string): Promise<SavedParty | JoinRefusal> {
    const saved =
      this.unsaved.get(code) ??
      this.files.lastSaveOf(code) ??
      (await this.readFile(code, partyFile(code), (file) => this.files.decode(code, file)));
    if (saved === null || saved === "party-damaged") this.codes.delete(code);
    return saved ?? "no-such-party";
  }

  async withPacks({ party, savedAt }: SavedParty): Promise<Party | "party-too-new"> {
    const unsaved = this.unsaved.get(party.code);
    if (unsaved) return unsaved.party;
    const own = await this.readFile(party.code, packsFile(party.code), (lines) => decodePacks([lines]));
    if (own === "party-too-new") return own;
    if (own !== "party-damaged") return { ...party, ownPacks: own ?? [] };
    // Saved at once, since the file that told of the loss has been moved.
    const bereft = withPacksLost(party);
    await this.write({ party: bereft, savedAt, packsToo: false });
    return bereft;
  }

  async write({ party, savedAt, packsToo }: Save): Promise<SaveResult> {
    const { code } = party;
    const left = { party, savedAt, packsToo: packsToo || (this.unsaved.get(code)?.packsToo ?? false) };
    try {
      // Someone may have deleted their file, or the whole folder.
      left.packsToo ||= party.ownPacks.length > 0 && !this.folder.has(packsFile(code));
      if (left.packsToo) await this.folder.replace(packsFile(code), encodePacks(party.ownPacks));
      left.packsToo = false;
      if (!this.files.append(left)) await this.files.writeWhole(left, this.owner.isClaimed(code));
      this.unsaved.delete(code);
      // It was forgotten if its file was looked for while it was missing.
      this.codes.add(code);
      return "saved";
    } catch (error) {
      const [where, cause] = [this.folder.pathOf(""), errorCode(error)];
      if (!this.unsaved.has(code))
        this.log.warn(`Party ${code} cannot be saved in ${where} (${cause}). It plays on unsaved.`);
      this.unsaved.set(code, left);
      this.owner.onUnsaved();
      return DISK_FULL.test(cause) ? "disk-full" : "failed";
    }
  }

  /** Null if the disk already has the party. */
  async saveAgain(code: string): Promise<SaveResult | null> {
    const save = this.unsaved.get(code);
    return save ? this.write(save) : null;
  }

  /** Leaves a party whole in its own file. Null if it is already, or will be by `saveAgain`. */
  async compact(code: string): Promise<SaveResult | null> {
    const last = this.files.close(code);
    return last && !this.unsaved.has(code) ? this.write({ ...last, packsToo: false }) : null;
  }

  async removeIfExpired(code: string, now: number): Promise<void> {
    if (this.owner.isClaimed(code) || !(await this.hasExpired(code, now))) return;
    await Promise.all([partyFile(code), packsFile(code)].map((file) => this.folder.remove(file)));
    await this.files.forget(code);
    this.unsaved.delete(code);
    this.codes.delete(code);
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
}
