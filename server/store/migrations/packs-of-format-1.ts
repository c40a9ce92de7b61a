import { z } from "zod";
import { checkedEntries, packSchema, type Pack } from "../../packs/pack.ts";
import type { Steps } from "../../slices.ts";

// Format 1 is one JSON text. It is cut at marks with a bare quotation mark, which cannot be part of a string.

const [START, ENTRIES, END] = ['{"format":1,"packs":[', '"entries":[', "]}"];
const BATCH_BYTES = 32_000;

/** The items of a list, in runs of at least so many bytes. Each item begins with `mark`. */
function* runsOf(list: Buffer, mark: string, bytes: number): Generator<Buffer> {
  for (let start = 0, end = 0; start < list.length; start = end + 1) {
    end = list.indexOf(`,${mark}`, start + bytes);
    if (end < 0) end = list.length;
    yield list.subarray(start, end);
  }
}

/** Throws if they are damaged. */
export function* packsOfFormat1(json: Buffer): Steps<Pack[]> {
  // A text that someone has laid out afresh is still read, but whole.
  if (!json.toString("utf8", 0, 40).startsWith(`${START}{"id":`))
    return z.object({ packs: z.array(packSchema) }).parse(JSON.parse(json.toString())).packs;

  const end = json.lastIndexOf(END + END) + END.length;
  if (json.toString("utf8", end, end + 40).trim() !== END) throw new TypeError("These are cut short.");
  const packs: Pack[] = [];
  for (const saved of runsOf(json.subarray(START.length, end), '{"id":', 1)) {
    const start = saved.indexOf(ENTRIES) + ENTRIES.length;
    const pack = packSchema.parse(JSON.parse(saved.toString("utf8", 0, start) + END));
    for (const batch of runsOf(saved.subarray(start, -END.length), '{"word":', BATCH_BYTES)) {
      pack.entries.push(...checkedEntries(`[${batch.toString()}]`));
      yield;
    }
    packs.push(pack);
  }
  return packs;
}
