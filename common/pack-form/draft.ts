import { signal } from "@preact/signals";
import { checkPack, type HostKey, type PackFailure } from "../link/pack-api.ts";
import type { PackChoices, PackPreview } from "../protocol/pack-choices.ts";
import type { PackReport } from "../protocol/pack-problems.ts";

/** A list that has been checked: what the host chose for it, and what came of that. */
export interface Draft {
  body: Blob;
  choices: PackChoices;
  preview?: PackPreview;
  report?: PackReport;
  failure?: PackFailure;
  /** The choices have changed, and the rest has yet to follow. */
  isStale?: boolean;
}

// Outside the form, so that what was typed or chosen outlasts its closing.
export const pasted = signal("");
export const chosenName = signal<string | null>(null);
export const draft = signal<Draft | null>(null);
/** A list is being read for the first time, so there is no draft to show yet. */
export const isReading = signal(false);

let latest = 0;

export function discard(): void {
  latest += 1;
  draft.value = null;
  isReading.value = false;
}

/** Columns that were chosen no longer hold once the rows are cut another way. */
export function changed(choices: PackChoices, change: PackChoices): PackChoices {
  if (change.sheet) return change;
  return { ...choices, ...((change.separator || change.encoding) && { columns: undefined }), ...change };
}

export async function check(key: HostKey, body: Blob, choices: PackChoices, withWords = false): Promise<void> {
  const [turn, before] = [(latest += 1), draft.value?.body === body ? draft.value : null];
  if (before) draft.value = { ...before, choices, isStale: true };
  isReading.value = !before;
  const answer = await checkPack(key, body, choices, withWords);
  if (turn !== latest) return;
  isReading.value = false;
  if ("pairs" in answer) draft.value = { body, choices, preview: answer.preview, report: answer };
  // A choice that led nowhere can be taken back only while the choices still show.
  else
    draft.value = {
      body,
      choices,
      preview: ("problem" in answer && answer.preview) || before?.preview,
      failure: answer,
    };
}
