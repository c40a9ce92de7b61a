import { LIMITS } from "../../common/protocol/limits.ts";
import type { PackProblem } from "../../common/protocol/pack-problems.ts";
import type { Language } from "../../common/protocol/vocabulary.ts";
import { decodeText } from "./reading/decode.ts";
import { readEntries, type Reading } from "./reading/entries.ts";
import { jsonIn, jsonGrid } from "./reading/json.ts";
import { isProblem, type Grid } from "./reading/grid.ts";
import { textGrid } from "./reading/text-grid.ts";

export type { Reading };

const ZIP = [0x50, 0x4b, 0x03, 0x04];
/** An .xls file, or an .xlsx with a password. */
const OLD_OFFICE = [0xd0, 0xcf, 0x11, 0xe0];
const DOCUMENT = /^(?:%PDF-|%!PS|\{\\rtf)/;
const MARKUP = /^\s*<(?:[!?]|(?:html|head|body|meta|grid|div|ul|ol|p|svg|h1)[\s>])/i;

function readText(bytes: Uint8Array): Grid | PackProblem {
  const text = decodeText(bytes);
  if (text === null || DOCUMENT.test(text)) return { kind: "not-text" };
  if (MARKUP.test(text)) return { kind: "not-a-list" };
  const json = jsonIn(text);
  return json === null ? textGrid(text) : jsonGrid(json);
}

function startsWith(bytes: Uint8Array, signature: number[]): boolean {
  return signature.every((byte, index) => bytes[index] === byte);
}

/** What text costs to read follows from its length. A tiny workbook can cost anything, so it needs `readApart`. */
export function isWorkbook(bytes: Uint8Array): boolean {
  return startsWith(bytes, ZIP);
}

/** Reads a pack from CSV, TSV, plain text, JSON or .xlsx, or says why it is none. The language tells duplicates. */
export async function readPack(bytes: Uint8Array, language: Language = "en"): Promise<Reading | PackProblem> {
  if (bytes.length > LIMITS.packBytes) return { kind: "too-large" };
  if (startsWith(bytes, OLD_OFFICE)) return { kind: "bad-workbook" };
  // Loaded here, so that start-up does not wait for the workbook library.
  const grid = isWorkbook(bytes) ? await (await import("./reading/workbook.ts")).workbookGrid(bytes) : readText(bytes);
  return isProblem(grid) ? grid : readEntries(grid, language);
}
