import { existsSync, fstatSync, openSync, readdirSync, statSync, type Stats } from "node:fs";
import { mkdir, open, readFile, rename, rm, stat, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { errorCode } from "../log.ts";

/** On Windows a rename fails so for as long as a virus scanner or an indexer has the file open. */
const HELD = /^(?:EPERM|EBUSY|EACCES)$/;
const RENAME_AGAIN_MS = [10, 30, 100, 300];

/** A folder of files that only this user can read. It is made when the first one is written. */
export class Folder {
  private readonly path: string;
  private readonly unwanted = new Set<string>();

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

  /** An open file that someone has deleted, moved or replaced still takes what is written, but nobody will read it. */
  stillHas(file: string, fd: number): boolean {
    return this.has(file) && statSync(this.pathOf(file), { bigint: true }).ino === fstatSync(fd, { bigint: true }).ino;
  }

  async read(file: string): Promise<Buffer | null> {
    return this.has(file) ? readFile(this.pathOf(file)) : null;
  }

  async stat(file: string): Promise<Stats | null> {
    return this.has(file) ? stat(this.pathOf(file)) : null;
  }

  /** A draft is flushed and then renamed, so a kill or a power cut leaves the old file or the new one. */
  async replace(file: string, content: string | Iterable<string>): Promise<void> {
    const draft = `${file}.tmp`;
    try {
      await mkdir(this.path, { recursive: true, mode: 0o700 });
      await writeFile(this.pathOf(draft), content, { mode: 0o600, flush: true });
      await this.move(draft, file);
    } catch (error) {
      await this.remove(draft).catch(() => undefined);
      throw error;
    }
    await this.flushNames();
  }

  /** Makes a new file, to be appended to, and gives its descriptor. */
  begin(file: string): number {
    return openSync(this.pathOf(file), "ax", 0o600);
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

  /** For files whose names are never used again. One that will not go yet is tried again at each later call. */
  async discard(files: string[]): Promise<void> {
    for (const file of files) this.unwanted.add(file);
    for (const file of this.unwanted)
      await this.remove(file)
        .then(() => this.unwanted.delete(file))
        .catch(() => undefined);
  }

  /** Or a power cut could undo a new name, and with it all that is appended. Windows cannot flush a folder. */
  async flushNames(): Promise<void> {
    const folder = await open(this.path).catch(() => undefined);
    await folder?.sync().catch(() => undefined);
    await folder?.close().catch(() => undefined);
  }

  private async move(from: string, to: string, [wait, ...later] = RENAME_AGAIN_MS): Promise<void> {
    try {
      await rename(this.pathOf(from), this.pathOf(to));
    } catch (error) {
      if (wait === undefined || !HELD.test(errorCode(error))) throw error;
      await sleep(wait);
      await this.move(from, to, later);
    }
  }
}
