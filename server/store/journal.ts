import { appendFileSync, fstatSync } from "node:fs";
import type { FileHandle } from "node:fs/promises";
// Not from its index, beside which lies an index.ts that tsx would load instead, and that does not run.
import { applyPatch, type Operation } from "fast-json-patch/commonjs/core.js";
import { compare } from "fast-json-patch/commonjs/duplex.js";
import pLimit from "p-limit";
import type { Party } from "../party/party.ts";
import { decodeParty, savedFormOf, type SavedParty, type Unreadable } from "./format.ts";

// A party's file is one line that holds it whole, and then a line for each save since: a JSON Patch.

/** Leaves the disk the rest of a second. */
const FLUSH_AFTER_MS = 700;
/** With more than this in patches, the file is written afresh. */
const MOST_CHARACTERS = 256 * 1024;

/** Node has four threads for files, and reading a party must not wait behind flushes. */
const flushes = pLimit(3);

type Saved = Pick<Journal, "party" | "savedAt">;

function parsed(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
}

function isPatch(record: unknown): record is Operation[] {
  return Array.isArray(record);
}

/** The party as of the last patch before any that a kill or a power cut has torn. */
export function replay(file: string): SavedParty | Unreadable {
  const [first = "", ...later] = file.split("\n");
  const whole = parsed(first);
  // Someone may have laid the file out in an editor.
  if (whole === undefined) return decodeParty(file);
  try {
    for (const record of later.map(parsed)) {
      if (!isPatch(record)) break;
      applyPatch(whole, record);
    }
    return decodeParty(JSON.stringify(whole));
  } catch {
    return "party-damaged";
  }
}

/** A step shares with the party before it all that it left alone, and only the rest is compared. */
function patchBetween(before: Saved, { party, savedAt }: Saved): Operation[] {
  // Lists are compared place by place, so without the oldest record every other would seem to have changed.
  const { records } = before.party;
  const hasDropped = records.length > 1 && records[1] === party.records[0];
  const from = hasDropped ? { ...before.party, records: records.slice(1) } : before.party;
  const patch = compare(savedFormOf(from, before.savedAt), savedFormOf(party, savedAt));
  return hasDropped ? [{ op: "remove", path: "/party/records/0" }, ...patch] : patch;
}

/** A party's file, open at its end. */
export class Journal {
  party: Party;
  savedAt: number;
  private readonly file: FileHandle;
  private readonly onFlushFailure: () => void;
  private characters = 0;
  private timer: NodeJS.Timeout | undefined;

  /** For a file that holds this party whole, and nothing else. */
  constructor(file: FileHandle, party: Party, savedAt: number, onFlushFailure: () => void) {
    this.file = file;
    this.party = party;
    this.savedAt = savedAt;
    this.onFlushFailure = onFlushFailure;
  }

  get hasPatches(): boolean {
    return this.characters > 0;
  }

  /** A file that someone has deleted or replaced still takes what is written, but nobody will ever read it. */
  get takesMore(): boolean {
    return this.characters <= MOST_CHARACTERS && fstatSync(this.file.fd).nlink > 0;
  }

  /** It only goes to the page cache, which outlives a kill, and is quicker to reach than a thread. */
  append(party: Party, savedAt: number): void {
    const patch = patchBetween(this, { party, savedAt });
    const line = `\n${JSON.stringify(patch)}`;
    appendFileSync(this.file.fd, line);
    this.party = party;
    this.savedAt = savedAt;
    this.characters += line.length;
    this.timer ??= setTimeout(() => void flushes(() => this.flush()), FLUSH_AFTER_MS).unref();
  }

  async close(): Promise<void> {
    clearTimeout(this.timer);
    await this.flush();
    await this.file.close().catch(() => undefined);
  }

  private async flush(): Promise<void> {
    if (!this.timer) return;
    this.timer = undefined;
    await this.file.datasync().catch(this.onFlushFailure);
  }
}
