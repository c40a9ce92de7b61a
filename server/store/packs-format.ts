import { z } from "zod";
import { BATCH_ENTRIES, batchesOf } from "../packs/batches.ts";
import { packSchema, type Pack } from "../packs/pack.ts";
import { inSlices, type Steps } from "../slices.ts";
import type { Entry } from "../words/word.ts";
import { decode, FORMAT, type Unreadable } from "./format.ts";

// A party's packs are one JSON text, which can be tens of megabytes, so it is written and parsed a piece at a time.

const savedPacks = z.object({ packs: z.array(packSchema) });
let compiled: z.ZodType<Entry[], Entry[]> | undefined;

/** Each of these holds a quotation mark with no backslash before it, and so cannot be part of a string. */
const AS_WE_WRITE = /^\{"format":\d+,"packs":\[\{"id":/;
const ENTRIES = Buffer.from('"entries":[');
const NEXT_ENTRY = Buffer.from(',{"word":');
const NEXT_PACK = Buffer.from(']},{"id":');
const CLUES = /"clues":\[[^\]]*\]/g;
const END = Buffer.from("]}]}");

/** The length of what is saved for a party that has had packs, and has none now. */
export const NO_PACKS_BYTES = '{"format":1,"packs":[]}'.length;

export function* encodePacks(packs: Pack[]): Generator<string> {
  yield `{"format":${FORMAT},"packs":[`;
  for (const [place, { id, name, language, entries }] of packs.entries()) {
    yield `${place > 0 ? "," : ""}${JSON.stringify({ id, name, language }).slice(0, -1)},"entries":[`;
    let comma = "";
    for (const batch of batchesOf(entries)) {
      yield comma + batch.slice(1, -1);
      comma = ",";
    }
    yield "]}";
  }
  yield "]}";
}

/** Where the batch that begins at `start` ends. */
function batchEnd(list: Buffer, start: number): number {
  let end = start;
  for (let count = 0; count < BATCH_ENTRIES && end >= 0; count += 1) end = list.indexOf(NEXT_ENTRY, end + 1);
  return end < 0 ? list.length : end;
}

/** Clues are most of a large pack. A workbook's cells can share a list of them, and so do the words that come out. */
class ClueLists {
  private readonly stubs = new Map<string, string>();
  private readonly lists: unknown[] = [];

  /** Parses entries, with each list of clues left out as a number and then put back. */
  parse(batch: string): unknown {
    const entries = JSON.parse(`[${batch.replace(CLUES, (field) => this.stubs.get(field) ?? this.add(field))}]`);
    for (const { word, twin } of entries)
      for (const side of [word, twin]) if (typeof side?.clues === "number") side.clues = this.lists[side.clues] ?? null;
    return entries;
  }

  private add(field: string): string {
    try {
      const stub = `"clues":${this.lists.push(JSON.parse(field.slice(field.indexOf("[")))) - 1}`;
      this.stubs.set(field, stub);
      return stub;
    } catch {
      // A clue holds a bracket, so this is not the whole list.
      return field;
    }
  }
}

function* entriesIn(list: Buffer): Steps<Entry[]> {
  compiled ??= z.compile(packSchema.shape.entries);
  const clueLists = new ClueLists();
  const entries: Entry[] = [];
  for (let start = 0; start < list.length;) {
    const end = batchEnd(list, start);
    const batch = clueLists.parse(list.toString("utf8", start, end));
    if (!z.validate(compiled, batch)) throw new TypeError("These are not entries.");
    entries.push(...batch);
    start = end + 1;
    yield;
  }
  return entries;
}

/** The text with every list of entries left empty, and what each of them held. Null if one has no end. */
function* cutOutEntries(json: Buffer): Steps<{ outline: string; lists: Buffer[] } | null> {
  const lists: Buffer[] = [];
  let [outline, at] = ["", 0];
  for (let found = json.indexOf(ENTRIES); found >= 0; found = json.indexOf(ENTRIES, at)) {
    const start = found + ENTRIES.length;
    const nextPack = json.indexOf(NEXT_PACK, start);
    const end = nextPack < 0 ? json.lastIndexOf(END) : nextPack;
    if (end < start) return null;
    outline += json.toString("utf8", at, start);
    lists.push(json.subarray(start, end));
    at = end;
    yield;
  }
  return { outline: outline + json.toString("utf8", at), lists };
}

function* decodeInPieces(json: Buffer): Steps<{ packs: Pack[] } | Unreadable> {
  const cut = yield* cutOutEntries(json);
  if (!cut) return "party-damaged";
  // No migration has changed an entry yet. One that does must be given the lists too.
  const saved = decode(savedPacks, cut.outline);
  if (typeof saved === "string") return saved;
  if (saved.packs.length !== cut.lists.length) return "party-damaged";
  try {
    for (const [place, pack] of saved.packs.entries()) pack.entries = yield* entriesIn(cut.lists[place] ?? Buffer.of());
    return saved;
  } catch {
    return "party-damaged";
  }
}

export async function decodePacks(json: Buffer): Promise<{ packs: Pack[] } | Unreadable> {
  const start = json.toString("utf8", 0, 40);
  if (Number(/^\{"format":(\d+)/.exec(start)?.[1]) > FORMAT) return "party-too-new";
  // A file that someone has laid out afresh is still read, but whole.
  return AS_WE_WRITE.test(start) ? inSlices(decodeInPieces(json)) : decode(savedPacks, json.toString());
}
