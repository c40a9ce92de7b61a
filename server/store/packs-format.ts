import { z } from "zod";
import { batchesOf } from "../packs/batches.ts";
import { checkedEntries, packSchema, type Pack } from "../packs/pack.ts";
import { inSlices, type Steps } from "../slices.ts";
import { decode, FORMAT, type Unreadable } from "./format.ts";
import { packsOfFormat1 } from "./migrations/packs-of-format-1.ts";

// A party's packs can be tens of megabytes, so they are lines of JSON, each quick to parse. The first line lists the
// packs with their sizes, and each further line is a batch of their entries, in order.

const firstLine = z.object({ packs: z.array(packSchema.omit({ entries: true }).extend({ size: z.int() })) });

/** The length of what is saved for a party that has had packs, and has none now. */
export const NO_PACKS_BYTES = '{"format":1,"packs":[]}'.length;

export function* encodePacks(packs: Pack[]): Generator<string> {
  const listed = packs.map(({ id, name, language, entries }) => ({ id, name, language, size: entries.length }));
  yield JSON.stringify({ format: FORMAT, packs: listed });
  for (const { entries } of packs) for (const batch of batchesOf(entries)) yield `\n${batch}`;
}

function* linesOf(pieces: Buffer[]): Generator<string, void> {
  for (const piece of pieces) {
    for (let start = 0, end = 0; start < piece.length; start = end + 1) {
      end = piece.indexOf("\n", start + 1);
      if (end < 0) end = piece.length;
      yield piece.toString("utf8", start, end);
    }
  }
}

function* packsIn(lines: Generator<string, void>): Steps<Pack[] | Unreadable> {
  const listed = decode(firstLine, lines.next().value ?? "");
  if (typeof listed === "string") return listed;
  const packs: Pack[] = [];
  for (const { size, ...about } of listed.packs) {
    const pack: Pack = { ...about, entries: [] };
    while (pack.entries.length < size) {
      pack.entries.push(...checkedEntries(lines.next().value ?? ""));
      yield;
    }
    if (pack.entries.length > size) return "party-damaged";
    packs.push(pack);
  }
  return packs;
}

/** Each piece is whole lines. */
export async function decodePacks(pieces: Buffer[]): Promise<Pack[] | Unreadable> {
  const [first = Buffer.of()] = pieces;
  const format = Number(/^\{"format":(\d+)/.exec(first.toString("utf8", 0, 40))?.[1] ?? 1);
  if (format > FORMAT) return "party-too-new";
  return inSlices(format === 1 ? packsOfFormat1(first) : packsIn(linesOf(pieces))).catch(() => "party-damaged");
}
