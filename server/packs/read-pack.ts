import { LIMITS } from "../../common/protocol/limits.ts";
import type { PackChoices, PackPreview } from "../../common/protocol/pack-choices.ts";
import type { PackProblem } from "../../common/protocol/pack-problems.ts";
import type { Language } from "../../common/protocol/vocabulary.ts";
import { previewOf } from "./preview.ts";
import { gridOf } from "./reading/columns.ts";
import { decoded } from "./reading/decode.ts";
import { isProblem, type Grid } from "./reading/grid.ts";
import { jsonTable } from "./reading/json.ts";
import { literalsIn } from "./reading/literals.ts";
import { readingOf, type Reading } from "./reading/reading.ts";
import { splitter } from "./reading/split.ts";
import { textTable } from "./reading/text.ts";

export type { Reading };

const ZIP = [0x50, 0x4b, 0x03, 0x04];
/** An .xls file, or an .xlsx with a password. */
const OLD_OFFICE = [0xd0, 0xcf, 0x11, 0xe0];
const DOCUMENT = /^(?:%PDF-|%!PS|\{\\rtf)/;
const BINARY = /[^\P{Cc}\t\n\f]|\ufffd/u;
const MARKUP = /^\s*<(?:[!?]|(?:html|head|body|meta|table|ul|ol|svg|h1)[\s>])/i;

async function textGrid(bytes: Uint8Array, choices: PackChoices): Promise<Grid | PackProblem> {
  if (DOCUMENT.test(String.fromCharCode(...bytes.subarray(0, 5)))) return { kind: "not-text" };
  const { text, encoding, isGuess } = await decoded(bytes, choices.encoding);
  if (MARKUP.test(text)) return { kind: "not-a-list" };
  if (BINARY.test(text))
    return { columns: [], rows: [], warnings: [], named: false, encoding, problem: { kind: "not-text" } };
  const literals = literalsIn(text);
  const table = literals.length > 0 ? jsonTable(literals, choices.separator) : textTable(text, choices.separator);
  if (isProblem(table)) return table;
  if (isGuess) table.warnings.unshift({ kind: "assumed-encoding", encoding });
  return gridOf({ ...table, encoding }, choices);
}

const startsWith = (bytes: Uint8Array, signature: number[]): boolean =>
  signature.every((byte, at) => bytes[at] === byte);

/** What text costs to read follows from its length. A tiny workbook can cost anything, so it needs `readApart`. */
export const isWorkbook = (bytes: Uint8Array): boolean => startsWith(bytes, ZIP);

/** For a file that is known to be CSV with a heading. Working that out would be half of the server's start-up. */
export function readCsv(text: string, language: Language): Reading | PackProblem {
  const { rows } = splitter(",")(text.replaceAll("\r", ""));
  return readingOf(gridOf({ rows, separator: "comma", warnings: [] }, { heading: true }), language);
}

/** Reads a pack from text, JSON or .xlsx, or says why it is none. The language tells duplicates. */
export async function readPack(
  bytes: Uint8Array,
  language: Language = "en",
  { withPreview, ...choices }: PackChoices & { withPreview?: boolean } = {},
): Promise<(Reading | PackProblem) & { preview?: PackPreview }> {
  if (bytes.length > LIMITS.packBytes) return { kind: "too-large" };
  if (startsWith(bytes, OLD_OFFICE)) return { kind: "bad-workbook" };
  // Loaded here, so that start-up does not wait for the workbook library.
  const grid = await (isWorkbook(bytes) ? (await import("./reading/workbook.ts")).workbookGrid : textGrid)(
    bytes,
    choices,
  );
  return isProblem(grid) ? grid : { ...readingOf(grid, language), ...(withPreview && { preview: previewOf(grid) }) };
}
