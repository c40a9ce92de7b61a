import { strFromU8, strToU8, Unzip, UnzipInflate, zipSync } from "fflate";
import { LIMITS } from "../../../common/protocol/limits.ts";
import type { PackProblem } from "../../../common/protocol/pack-problems.ts";

/** Room for the most entries with every column filled, in the wordy XML of a sheet. */
const MOST_UNPACKED_BYTES = LIMITS.packBytes * 10;
const MOST_PARTS = 500;
/** The lists of sheets, through which the library searches once for each sheet. */
const MOST_INDEX_BYTES = 100_000;
/** The library fills in every empty cell above and left of the last one. */
const MOST_CELLS = 2_000_000;
/** It copies the rows so far each time that it reads on, and searches again through a tag or text left open. */
const LAST_ROW = 100_000;
const LONGEST_TOKEN = 200_000;
/** Each chunk unpacks to 4 MB at most. */
const CHUNK_BYTES = 4096;

const WORKBOOK = "xl/workbook.xml";
const NEEDED = /^xl\/(?:_rels\/workbook\.xml\.rels|(?:worksheets\/)?[^/]+\.xml)$/;
const SHEET = /<(?:\w+:)?sheet\s[^<>]*>/g;
const EMPTY_CELL = /<(?:\w+:)?c(?:\s[^<>]*)?(?:\/>|(?<!\/)><\/(?:\w+:)?c>)/g;
const EMPTY_ROW = /<(?:\w+:)?row(?:\s[^<>]*)?(?:\/>|(?<!\/)><\/(?:\w+:)?row>)/g;
const ROW = /<(?:[^\s:<>]*:)?row[\s>/]/g;
const TOKEN =
  /[^<]+|<!--[^]*?-->|<!\[CDATA\[[^]*?\]\]>|<\?[^]*?\?>|<(?![!?])[^<>"']*(?:(?:"[^<"]*"|'[^<']*')[^<>"']*)*>/gy;
const ADDRESS = /(?:[\s"']|(?<!xmlns):)r\s*=\s*["']([A-Z]*)(\d*)(.?)/g;

/** Counts what really comes out, since the sizes that a zip file declares may be wrong. Null if it is too much. */
function unzip(bytes: Uint8Array): Map<string, string> | null {
  const parts = new Map<string, string>();
  let [size, count] = [0, 0];
  const archive = new Unzip((file) => {
    if (++count > MOST_PARTS || !NEEDED.test(file.name)) return;
    const decoder = new TextDecoder();
    let xml = "";
    file.ondata = (error, chunk, final) => {
      if (error) throw error;
      size += chunk.length;
      xml += decoder.decode(chunk, { stream: !final });
      if (final) parts.set(file.name, xml);
    };
    file.start();
  });
  archive.register(UnzipInflate);
  for (let at = 0; at < bytes.length; at += CHUNK_BYTES) {
    archive.push(bytes.subarray(at, at + CHUNK_BYTES), at + CHUNK_BYTES >= bytes.length);
    if (size > MOST_UNPACKED_BYTES || count > MOST_PARTS) return null;
  }
  return parts;
}

function areaOf(xml: string): number {
  if (!xml.includes("sheetData")) return 0;
  let [rows, columns] = [xml.match(ROW)?.length ?? 0, 1];
  for (const [, letters = "", digits, next] of xml.matchAll(ADDRESS)) {
    if (next !== '"' && next !== "'") return Infinity;
    rows = Math.max(rows, Number(digits));
    columns = Math.max(
      columns,
      Array.from(letters).reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0),
    );
  }
  return rows > LAST_ROW ? Infinity : rows * columns;
}

function isInShortTokens(xml: string): boolean {
  let length = 0;
  for (const [token] of xml.matchAll(TOKEN)) length += token.length > LONGEST_TOKEN ? Infinity : token.length;
  return length === xml.length;
}

/** Formatting a whole row or column leaves empty cells, which would count towards the area. */
function withoutUnseen(xml: string): string {
  return xml
    .replace(SHEET, (tag) => (/state=["'](?:hidden|veryHidden)/.test(tag) ? "" : tag))
    .replace(EMPTY_CELL, "")
    .replace(EMPTY_ROW, "");
}

/** The workbook cut down to what shows and known to be of a safe size, since the library sets no limits. */
export function boundedWorkbook(bytes: Uint8Array): Uint8Array<ArrayBuffer> | PackProblem {
  const parts = unzip(bytes);
  if (!parts) return { kind: "too-large" };
  if (!parts.has(WORKBOOK))
    return { kind: strFromU8(bytes, true).includes("word/document") ? "not-text" : "bad-workbook" };
  const shown = [...parts].map(([name, xml]) => ({ name, xml: withoutUnseen(xml) }));
  const area = shown.reduce((sum, { xml }) => sum + areaOf(xml), 0);
  const hasLongIndex = shown.some(({ name, xml }) => name.includes("workbook.xml") && xml.length > MOST_INDEX_BYTES);
  if (area > MOST_CELLS || hasLongIndex) return { kind: "too-large" };
  if (!shown.every(({ xml }) => isInShortTokens(xml))) return { kind: "bad-workbook" };
  return new Uint8Array(zipSync(Object.fromEntries(shown.map(({ name, xml }) => [name, strToU8(xml)])), { level: 0 }));
}
