import { existsSync, mkdirSync, readdirSync, renameSync, writeFileSync } from "node:fs";
import { readFile, rename, rm, stat } from "node:fs/promises";
import { join } from "node:path";

const SLOW_RENAME_MS = 3;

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

  async read(file: string): Promise<string | null> {
    return this.has(file) ? readFile(this.pathOf(file), "utf8") : null;
  }

  async changedAt(file: string): Promise<number> {
    return this.has(file) ? (await stat(this.pathOf(file))).mtimeMs : 0;
  }

  /** A rename is atomic, so a kill at any moment leaves the old file or the new one. */
  async replace(file: string, content: string): Promise<void> {
    const draft = this.pathOf(`${file}.tmp`);
    // This only goes to the page cache, which is quicker than the trips to a thread would be.
    const writeDraft = (): void => writeFileSync(draft, content, { mode: 0o600 });
    try {
      writeDraft();
    } catch {
      mkdirSync(this.path, { recursive: true, mode: 0o700 });
      writeDraft();
    }
    // A rename can wait on the disk. While it does, other parties should not have to.
    const began = performance.now();
    if (this.isSlow) await rename(draft, this.pathOf(file));
    else renameSync(draft, this.pathOf(file));
    this.isSlow = performance.now() - began > SLOW_RENAME_MS;
  }

  /** Gives the file's new name, or null if it could not be moved. */
  setAside(file: string): Promise<string | null> {
    const aside = `${file}.damaged-${Date.now()}`;
    return rename(this.pathOf(file), this.pathOf(aside)).then(
      () => aside,
      () => null,
    );
  }

  remove(file: string): Promise<void> {
    return rm(this.pathOf(file), { force: true });
  }
}
