// Not from its index, beside which lies an index.ts that tsx would load instead, and that does not run.
import { applyPatch, type Operation } from "fast-json-patch/commonjs/core.js";
import { compare } from "fast-json-patch/commonjs/duplex.js";
import { decodeParty, savedFormOf, type SavedParty, type Unreadable } from "./format.ts";

/** A line of a journal: the `number`th change since the party's file was written with this `mark`. */
type Line = [code: string, mark: string, number: number, patch: Operation[]];

/** A step shares with the party before it all that it left alone, and only the rest is compared. */
function patchBetween(before: SavedParty, { party, savedAt }: SavedParty): Operation[] {
  // Lists are compared place by place, so without the oldest record every other would seem to have changed.
  const { records } = before.party;
  const hasDropped = records.length > 1 && records[1] === party.records[0];
  const from = hasDropped ? { ...before.party, records: records.slice(1) } : before.party;
  const patch = compare(savedFormOf(from, before.savedAt), savedFormOf(party, savedAt));
  return hasDropped ? [{ op: "remove", path: "/party/records/0" }, ...patch] : patch;
}

export function lineBetween(before: SavedParty, after: SavedParty, mark: string, number: number): string {
  return JSON.stringify([after.party.code, mark, number, patchBetween(before, after)] satisfies Line);
}

export function codeOfLine(line: string): string | undefined {
  return /^\["([A-Z]+)"/.exec(line)?.[1];
}

function unlessTorn(line: string): Line | [] {
  try {
    return JSON.parse(line);
  } catch {
    return [];
  }
}

/** The party in this file, brought up to the last of its lines before any that a kill or a power cut has torn. */
export function replay(file: string, lines: string[]): SavedParty | Unreadable {
  if (lines.length === 0) return decodeParty(file);
  try {
    const whole: { mark?: string } = JSON.parse(file);
    let next = 1;
    for (const [, mark, number, patch] of lines.map(unlessTorn)) {
      if (!patch || mark !== whole.mark || number !== next) continue;
      applyPatch(whole, patch);
      next += 1;
    }
    return decodeParty(JSON.stringify(whole));
  } catch {
    return "party-damaged";
  }
}
