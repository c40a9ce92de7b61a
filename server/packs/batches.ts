import type { Steps } from "../slices.ts";
import type { Entry } from "../words/word.ts";

/** Even the fullest entries take only a few milliseconds to write or parse, so many at a time. */
const BATCH_ENTRIES = 100;

/** A pack as short JSON lists. As one message or one JSON text, it would hold up the process that takes it in. */
export function* batchesOf(entries: Entry[]): Generator<string> {
  for (let at = 0; at < entries.length; at += BATCH_ENTRIES)
    yield JSON.stringify(entries.slice(at, at + BATCH_ENTRIES));
}

export function* entriesIn(batches: string[]): Steps<Entry[]> {
  const entries: Entry[] = [];
  for (const batch of batches) {
    const some: Entry[] = JSON.parse(batch);
    entries.push(...some);
    yield;
  }
  return entries;
}
