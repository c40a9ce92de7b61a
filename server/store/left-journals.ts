import { readFileSync } from "node:fs";
import { errorCode, type Log } from "../log.ts";
import type { Folder } from "./folder.ts";
import { JOURNAL_FILE } from "./journal.ts";
import { codeOfLine } from "./patches.ts";

function linesByCode(journal: string): Map<string, string[]> {
  const byCode = new Map<string, string[]>();
  // A power cut can leave zeros where the next line would have begun.
  for (const line of journal.split(/[\n\0]+/)) {
    const code = codeOfLine(line);
    if (code && !byCode.get(code)?.push(line)) byCode.set(code, [line]);
  }
  return byCode;
}

/** The journals of a process that did not end in good order. Each is kept until its parties have been written whole. */
export class LeftJournals {
  private readonly folder: Folder;
  private readonly byFile = new Map<string, Map<string, string[]>>();

  constructor(folder: Folder, log: Pick<Log, "warn">) {
    this.folder = folder;
    for (const file of folder.list().filter((name) => JOURNAL_FILE.test(name))) {
      const path = folder.pathOf(file);
      try {
        this.byFile.set(file, linesByCode(readFileSync(path, "utf8")));
      } catch (error) {
        log.warn(`${path} cannot be read (${errorCode(error)}). Parties open without the moves that it holds.`);
      }
    }
  }

  codes(): string[] {
    return [...new Set([...this.byFile.values()].flatMap((lines) => [...lines.keys()]))];
  }

  linesOf(code: string): string[] {
    return [...this.byFile.values()].flatMap((lines) => lines.get(code) ?? []);
  }

  async forget(code: string): Promise<void> {
    for (const lines of this.byFile.values()) lines.delete(code);
    await this.removeEmpty();
  }

  async removeEmpty(): Promise<void> {
    const empty = [...this.byFile].flatMap(([file, lines]) => (lines.size === 0 ? file : []));
    for (const file of empty) this.byFile.delete(file);
    await this.folder.discard(empty);
  }
}
