import iconv from "iconv-lite";

const LINE_END = /\r{1,2}\n|[\r\v\u0085\u2028\u2029]/g;
const BINARY = /[^\P{Cc}\t\n\f]|\ufffd/u;
/** What Cyrillic, Greek, Asian and Mac code pages look like when taken for Windows-1252. */
const OTHER_CODE_PAGE = /[^\p{ASCII}\u00a0]{4}|[a-z][ŽŠŸ‡ˆ]/u;
const END_OF_FILE = "\u001a";

function wideEncodingOf(bytes: Uint8Array): string | null {
  const [first, second, third, fourth] = bytes;
  if (first === 0xff && second === 0xfe) return third === 0 && fourth === 0 ? "utf32-le" : "utf16-le";
  if (first === 0xfe && second === 0xff) return "utf16-be";
  if (first === 0 && second === 0 && third === 0xfe) return "utf32-be";
  // Without a byte-order mark, UTF-16 shows by the zero beside each separator, line end and Latin letter.
  const start = bytes.subarray(0, 2000);
  const plainUnits = (side: number): number =>
    start.filter((byte, at) => at % 2 === side && byte > 0 && byte < 0x80 && start[at + 1 - 2 * side] === 0).length;
  const [little, big] = [plainUnits(0), plainUnits(1)];
  if (bytes.length % 2 === 1 || Math.max(little, big) * 40 <= start.length) return null;
  return little >= big ? "utf16-le" : "utf16-be";
}

/** Line by line, since a list pasted together from two files can have both encodings. */
function decodeNarrow(bytes: Uint8Array): string | null {
  const utf8 = iconv.decode(bytes, "utf8");
  if (!utf8.includes("\ufffd")) return utf8;
  // The file itself holds the sign for a lost letter.
  if (iconv.decode(bytes, "latin1").includes("\xef\xbf\xbd")) return null;
  const western = iconv.decode(bytes, "windows-1252").split("\n");
  const lines = utf8.split("\n");
  for (const [index, line] of lines.entries()) {
    if (!line.includes("\ufffd")) continue;
    lines[index] = (western[index] ?? "").replace(/^ï»¿/, "");
    if (OTHER_CODE_PAGE.test(lines[index])) return null;
  }
  return lines.join("\n");
}

/** The text of a file with "\n" for every line end, or null if it is not text in an encoding that we know. */
export function decodeText(bytes: Uint8Array): string | null {
  const wide = wideEncodingOf(bytes);
  const decoded = wide ? iconv.decode(bytes, wide) : decodeNarrow(bytes);
  if (decoded === null) return null;
  const whole = decoded.endsWith(END_OF_FILE) ? decoded.slice(0, -1) : decoded;
  const text = whole.replace(LINE_END, "\n").replace(/[\ufeff\u200b]/g, "");
  return BINARY.test(text) ? null : text;
}
