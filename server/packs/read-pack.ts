import { LIMITS } from "../../common/protocol/limits.ts";
import type { PackChoices, PackPreview } from "../../common/protocol/pack-choices.ts";
import type { PackProblem } from "../../common/protocol/pack-problems.ts";
import type { Language } from "../../common/protocol/vocabulary.ts";
import { previewOf } from "./preview.ts";
import { gridOf } from "./reading/columns.ts";
import { decoded } from "./reading/decode.ts";
import { isProblem, refused, type Grid } from "./reading/grid.ts";
import { jsonTable } from "./reading/json.ts";
import { readingOf, type Reading } from "./reading/reading.ts";
import { split } from "./reading/split.ts";
import { textTable } from "./reading/text.ts";

const ZIP = "PK\x03\x04";
/** An .xls file, or an .xlsx with a password. */
const OLD_OFFICE = "\xd0\xcf\x11\xe0";
const DOCUMENT = /^(?:%PDF-|%!PS|\{\\rtf)/;
const MARKUP = /^\s*<(?:[!?]|(?:html|head|body|meta|table|ul|ol|svg|h1)[\s>])/i;
const BINARY = /[^\P{Cc}\t\n\f]|\ufffd/u;

const startOf = (bytes: Uint8Array): string => String.fromCharCode(...bytes.subarray(0, 5));

/** What text costs to read follows from its length. A tiny workbook can cost anything, so it needs `readApart`. */
export const isWorkbook = (bytes: Uint8Array): boolean => startOf(bytes).startsWith(ZIP);

async function gridIn(bytes: Uint8Array, choices: PackChoices): Promise<Grid | PackProblem> {
  if (bytes.length > LIMITS.packBytes) return { kind: "too-large" };
  if (startOf(bytes).startsWith(OLD_OFFICE)) return { kind: "bad-workbook" };
  if (DOCUMENT.test(startOf(bytes))) return { kind: "not-text" };
  // Loaded here, so that start-up does not wait for the workbook library.
  if (isWorkbook(bytes)) return (await import("./reading/workbook.ts")).workbookGrid(bytes, choices);
  const { text, encoding, isGuess } = await decoded(bytes, choices.encoding);
  if (MARKUP.test(text)) return { kind: "not-a-list" };
  if (BINARY.test(text)) return gridOf({ ...refused({ kind: "not-text" }), encoding }, {});
  const table = jsonTable(text, choices.separator) ?? textTable(text, choices.separator);
  if (isProblem(table)) return table;
  if (isGuess) table.warnings.unshift({ kind: "assumed-encoding", encoding });
  return gridOf({ ...table, encoding }, choices);
}

/** For a file that is known to be CSV with a heading. Working that out would be half of the server's start-up. */
export const readCsv = (text: string, language: Language): Reading | PackProblem =>
  readingOf(gridOf({ ...split(text.replaceAll("\r", ""), ","), warnings: [] }, { heading: true }), language);

/** Reads a pack from text, JSON or .xlsx, or says why it is none. The language tells duplicates. */
export async function readPack(
  bytes: Uint8Array,
  language: Language = "en",
  { withPreview, ...choices }: PackChoices & { withPreview?: boolean } = {},
): Promise<(Reading | PackProblem) & { preview?: PackPreview }> {
  const grid = await gridIn(bytes, choices);
  return isProblem(grid) ? grid : { ...readingOf(grid, language), ...(withPreview && { preview: previewOf(grid) }) };
}
