// Not from its index, beside which lies an index.ts that tsx would load instead, and that does not run.
import { applyPatch } from "fast-json-patch/commonjs/core.js";

/** Before the journal, each change was a line of JSON Patch at the end of the party's own file, where a kill left it. */
export function withAppendedPatches(file: string): string {
  const [first = "", ...patches] = file.split("\n");
  if (patches.length === 0) return file;
  let whole: unknown;
  try {
    whole = JSON.parse(first);
    for (const patch of patches) applyPatch(whole, JSON.parse(patch));
  } catch {
    // A torn line is the end. If that is the first, someone may have laid the file out in an editor.
  }
  return whole === undefined ? file : JSON.stringify(whole);
}
