import { randomUUID } from "node:crypto";
import fs from "node:fs";
import { promisify } from "node:util";
import { Queue } from "../queue.ts";
import type { Folder } from "./folder.ts";

export const JOURNAL_FILE = /^journal-\w+\.jsonl$/;

/** Leaves the disk the rest of a second. */
const FLUSH_AFTER_MS = 700;
const CHARACTERS_PER_PARTY = 128 * 1024;
/** All of it is read at the start after a kill. */
const MOST_CHARACTERS = 64 * 1024 * 1024;

/** One file, open at its end, for the changes of every party, so that one flush serves them all. */
export class Journal {
  /** The parties whose own files are behind it. It is deleted once there are none. */
  readonly codes = new Set<string>();
  private readonly folder: Folder;
  private readonly name = `journal-${randomUUID().slice(0, 8)}.jsonl`;
  private readonly fd: number;
  private readonly onRetired: (codes: string[]) => void;
  private readonly flushes = new Queue();
  private characters = 0;
  private isRetired = false;
  private timer: NodeJS.Timeout | undefined;

  /** `onRetired` is to write those parties whole, because this file has grown long or cannot be trusted. */
  constructor(folder: Folder, onRetired: (codes: string[]) => void) {
    this.folder = folder;
    this.onRetired = onRetired;
    this.fd = folder.begin(this.name);
    void this.flushes.run(() => folder.flushNames());
  }

  get takesNewcomers(): boolean {
    return !this.isRetired && this.folder.stillHas(this.name, this.fd);
  }

  /** It only goes to the page cache, which outlives a kill, and is quicker to reach than a thread. */
  append(line: string): void {
    // The break comes first, so that a line which was left torn spoils no other.
    const bytes = Buffer.from(`\n${line}`);
    if (fs.writeSync(this.fd, bytes) < bytes.length) throw new Error("The disk took only part of a line.");
    this.characters += line.length;
    this.timer ??= setTimeout(() => void this.flushes.run(() => this.flush()), FLUSH_AFTER_MS).unref();
  }

  /** For a party whose own file now holds all of its changes. */
  async forget(code: string): Promise<void> {
    if (!this.codes.delete(code) || this.codes.size > 0) return;
    this.isRetired = true;
    clearTimeout(this.timer);
    await this.flushes.run(() => promisify(fs.close)(this.fd)).catch(() => undefined);
    await this.folder.discard([this.name]);
  }

  private async flush(): Promise<void> {
    this.timer = undefined;
    const isSafe = await promisify(fs.fdatasync)(this.fd)
      .then(() => this.folder.stillHas(this.name, this.fd))
      .catch(() => false);
    const isLong = this.characters > Math.min(MOST_CHARACTERS, this.codes.size * CHARACTERS_PER_PARTY);
    if (this.isRetired || (isSafe && !isLong)) return;
    this.isRetired = true;
    this.onRetired([...this.codes]);
  }
}
