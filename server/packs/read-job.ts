import type { PackProblem, PackReport } from "../../common/protocol/pack-problems.ts";
import type { Language } from "../../common/protocol/vocabulary.ts";
import { batchesOf } from "./batches.ts";
import { readPack } from "./read-pack.ts";

export interface ReadJob {
  bytes: Uint8Array;
  language: Language;
  /** Whether the report lists the words. */
  withWords?: boolean;
}

export type ReadResult = { report: PackReport; batches: string[] } | PackProblem;

/** Reads a pack into a form that is quick to pass from one process to another. */
export async function runReadJob({ bytes, language, withWords }: ReadJob): Promise<ReadResult> {
  const reading = await readPack(bytes, language);
  if (!("entries" in reading)) return reading;
  const { entries, warnings } = reading;
  const pairs = entries.filter((entry) => entry.twin).length;
  const words = withWords && {
    entries: entries.map(({ word, twin }) => ({ word: word.text, twin: twin?.text ?? "" })),
  };
  return { report: { pairs, singles: entries.length - pairs, warnings, ...words }, batches: [...batchesOf(entries)] };
}
