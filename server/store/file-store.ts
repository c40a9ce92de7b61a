import { existsSync } from "node:fs";
import { mkdir, readFile, rename, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { JoinRefusal } from "../../common/protocol/refusals.ts";
import { errorCode, type Log } from "../log.ts";
import type { Party } from "../party/party.ts";
import { Queue } from "../queue.ts";
import { decodeParty, encodeParty, type SavedParty } from "./format.ts";
import type { Claim, PartyStore, SaveResult } from "./store.ts";

/** One JSON file a party, for a single process. */
export class FileStore implements PartyStore {
  private readonly folder: string;
  private readonly log: Log;
  private readonly queues = new Map<string, Queue>();
  private readonly epochs = new Map<string, number>();
  private claimsMade = 0;
  /** Parties that the disk would not take, kept here so that the evening goes on. */
  private readonly unsaved = new Map<string, SavedParty>();

  constructor(dataDir: string, log: Log) {
    this.folder = join(dataDir, "parties");
    this.log = log;
  }

  create(party: Party): Promise<boolean> {
    return this.inTurn(party.code, async () => {
      if (this.unsaved.has(party.code) || existsSync(this.fileOf(party.code))) return false;
      await this.write(party);
      return true;
    });
  }

  claim(code: string): Promise<Claim | JoinRefusal> {
    return this.inTurn(code, async () => {
      const saved = this.unsaved.get(code) ?? (await this.read(code));
      if (typeof saved === "string") return saved;
      const epoch = ++this.claimsMade;
      this.epochs.set(code, epoch);
      const holds = (): boolean => this.epochs.get(code) === epoch;
      return {
        ...saved,
        save: (party) => this.inTurn(code, async () => (holds() ? this.write(party) : "lost")),
        release: () => void (holds() && this.epochs.delete(code)),
      };
    });
  }

  private fileOf(code: string): string {
    return join(this.folder, `${code}.json`);
  }

  /** A room that is being revived must read after the last write of the one before it. */
  private async inTurn<T>(code: string, job: () => Promise<T>): Promise<T> {
    const queue = this.queues.get(code) ?? new Queue();
    this.queues.set(code, queue);
    try {
      return await queue.run(job);
    } finally {
      if (queue.isIdle) this.queues.delete(code);
    }
  }

  private async read(code: string): Promise<SavedParty | JoinRefusal> {
    const file = this.fileOf(code);
    if (!existsSync(file)) return "no-such-party";
    const saved = decodeParty(await readFile(file, "utf8"));
    if (saved === "party-too-new") this.log.warn(`${file} was saved by a newer Odd Word Out. Update to open it.`);
    if (saved === "party-damaged") {
      const aside = `${file}.damaged-${Date.now()}`;
      const moved = await rename(file, aside).then(
        () => true,
        () => false,
      );
      this.log.warn(moved ? `Party ${code} is damaged, and was set aside as ${aside}.` : `${file} is damaged.`);
    }
    return saved;
  }

  private async write(party: Party): Promise<SaveResult> {
    const saved = { party, savedAt: Date.now() };
    try {
      await this.replaceFile(this.fileOf(party.code), encodeParty(saved));
      this.unsaved.delete(party.code);
      return "saved";
    } catch (error) {
      if (!this.unsaved.has(party.code)) {
        this.log.warn(
          `Party ${party.code} cannot be saved in ${this.folder} (${errorCode(error)}). It plays on unsaved.`,
        );
      }
      this.unsaved.set(party.code, saved);
      return "failed";
    }
  }

  /** A rename is atomic, so a kill at any moment leaves the old file or the new one. */
  private async replaceFile(file: string, content: string): Promise<void> {
    const draft = `${file}.tmp`;
    const writeDraft = (): Promise<void> => writeFile(draft, content, { mode: 0o600 });
    await writeDraft().catch(async () => {
      await mkdir(this.folder, { recursive: true, mode: 0o700 });
      await writeDraft();
    });
    await rename(draft, file);
  }
}
