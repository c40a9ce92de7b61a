import { strFromU8, unzipSync } from "fflate";
import readExcelFile from "read-excel-file/universal";
import { LIMITS } from "../../../common/protocol/limits.ts";
import type { PackProblem } from "../../../common/protocol/pack-problems.ts";

/** Room for the most entries with every column filled, in the wordy XML of a sheet. */
const MOST_UNPACKED_BYTES = LIMITS.packBytes * 10;

const WORKBOOK = "xl/workbook.xml";
const SHEET = /<(?:\w+:)?sheet\s[^<>]*>/g;
const HIDDEN = /\sstate=["'](?:hidden|veryHidden)/;

/**
 * The sheets that show, which the workbook library cannot tell by itself. It unpacks each part into a buffer of the size
 * that the archive declares and no further, so those sizes bound the memory that a cap on the heap misses.
 */
export async function shownSheets(bytes: Uint8Array): Promise<{ sheet: string; data: unknown[][] }[] | PackProblem> {
  let unpacked = 0;
  let isDocument = false;
  const index = unzipSync(bytes, {
    filter({ name, size, originalSize }) {
      if (/\.xml(?:\.rels)?$/.test(name)) unpacked += Math.max(size, originalSize);
      isDocument ||= name.startsWith("word/document");
      return name === WORKBOOK && unpacked <= MOST_UNPACKED_BYTES;
    },
  })[WORKBOOK];
  if (isDocument) return { kind: "not-text" };
  if (unpacked > MOST_UNPACKED_BYTES) return { kind: "too-large" };
  if (!index) return { kind: "bad-workbook" };
  const sheets = (strFromU8(index).match(SHEET) ?? []).flatMap((tag, place) => (HIDDEN.test(tag) ? [] : place + 1));
  // The library's types leave out `sheets`.
  const options = { trim: false, sheets };
  return readExcelFile(new Uint8Array(bytes).buffer, options);
}
