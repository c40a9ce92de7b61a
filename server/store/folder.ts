import { existsSync, mkdirSync, readdirSync, renameSync, writeFileSync, type Stats } from "node:fs";
import { readFile, rename, rm, stat, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { errorCode } from "../log.ts";

const SLOW_RENAME_MS = 3;
const PRIVATE = { mode: 0o600 };

/** On Windows a rename fails so for as long as a virus scanner or an indexer has the file open. */
const HELD = /^(?:EPERM|EBUSY|EACCES)$/;
const RENAME_AGAIN_MS = [10, 30, 100, 300];

/** A folder of files that only this user can read. It is made when the first one is written. */
export class Folder {
  private readonly path: string;
  private isSlow = false;

  constructor(...path: string[]) {
    this.path = join(...path);
  }

  pathOf(file: string): string {
    return join(this.path, file);
  }

  list(): string[] {
    try {
      return readdirSync(this.path);
    } catch {
      return [];
    }
  }

  has(file: string): boolean {
    return existsSync(this.pathOf(file));
  }

  async read(file: string): Promise<Buffer | null> {
    return this.has(file) ? readFile(this.pathOf(file)) : null;
  }

  async stat(file: string): Promise<Stats | null> {
    return this.has(file) ? stat(this.pathOf(file)) : null;
  }

  /** A rename is atomic, so a kill at any moment leaves the old file or the new one. A long file comes in pieces. */
  async replace(file: string, content: string | Iterable<string>): Promise<void> {
    const draft = `${file}.tmp`;
    try {
      const isLong = typeof content !== "string";
      if (isLong) await this.writeLong(draft, content);
      else this.writeShort(draft, content);
      await this.move(draft, file, isLong);
    } catch (error) {
      await this.remove(draft).catch(() => undefined);
      throw error;
    }
  }

  /** Gives the file's new name, or null if it could not be moved. */
  setAside(file: string): Promise<string | null> {
    const aside = `${file}.damaged-${Date.now()}`;
    return this.move(file, aside).then(
      () => aside,
      () => null,
    );
  }

  remove(file: string): Promise<void> {
    return rm(this.pathOf(file), { force: true });
  }

  private make(): void {
    mkdirSync(this.path, { recursive: true, mode: 0o700 });
  }

  /** This only goes to the page cache, which is quicker than the trips to a thread would be. */
  private writeShort(file: string, content: string): void {
    try {
      writeFileSync(this.pathOf(file), content, PRIVATE);
    } catch {
      this.make();
      writeFileSync(this.pathOf(file), content, PRIVATE);
    }
  }

  private writeLong(file: string, pieces: Iterable<string>): Promise<void> {
    this.make();
    return writeFile(this.pathOf(file), pieces, PRIVATE);
  }

  private async move(from: string, to: string, isLong = false, [wait, ...later] = RENAME_AGAIN_MS): Promise<void> {
    try {
      // A rename can wait on the disk. While it does, other parties should not have to.
      const began = performance.now();
      if (isLong || this.isSlow) await rename(this.pathOf(from), this.pathOf(to));
      else renameSync(this.pathOf(from), this.pathOf(to));
      this.isSlow = performance.now() - began > SLOW_RENAME_MS;
    } catch (error) {
      if (wait === undefined || !HELD.test(errorCode(error))) throw error;
      await sleep(wait);
      await this.move(from, to, isLong, later);
    }
  }
}
