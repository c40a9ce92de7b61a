import type { PackChoices, PackPreview } from "../../common/protocol/pack-choices.ts";
import type { PackProblem, PackReport } from "../../common/protocol/pack-problems.ts";
import type { AnswerKind, Language } from "../../common/protocol/vocabulary.ts";
import type { Entry } from "../words/word.ts";
import { batchesOf } from "./batches.ts";
import { readPack } from "./read-pack.ts";

export interface ReadJob {
  bytes: Uint8Array;
  language: Language;
  choices?: PackChoices;
  withPreview?: boolean;
  /** Whether the report lists the words. */
  withWords?: boolean;
}

export type ReadResult = { report: PackReport; batches: string[] } | (PackProblem & { preview?: PackPreview });

export function countsOf(entries: Entry[]): Pick<PackReport, "pairs" | "singles" | "questions"> {
  const pairs = entries.filter((entry) => entry.twin).length;
  const asking = (kind: AnswerKind): number => entries.filter(({ word }) => word.asks?.kind === kind).length;
  const questions = { number: asking("number"), player: asking("player") };
  return { pairs, singles: entries.length - pairs, ...(questions.number + questions.player > 0 && { questions }) };
}

/** Reads a pack into a form that is quick to pass from one process to another. */
export async function runReadJob({ bytes, language, choices, withPreview, withWords }: ReadJob): Promise<ReadResult> {
  const reading = await readPack(bytes, language, { ...choices, withPreview });
  if (!("entries" in reading)) return reading;
  const { entries, ...found } = reading;
  const words = withWords && {
    entries: entries.map(({ word, twin }) => ({ word: word.text, twin: twin?.text ?? "" })),
  };
  return { report: { ...countsOf(entries), ...found, ...words }, batches: [...batchesOf(entries)] };
}
