import iconv from "iconv-lite";

function encodingOf(bytes: Uint8Array): string {
  const [first, second] = bytes;
  // Without a byte-order mark, UTF-16 shows by the zero beside its first letter.
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return "utf16-le";
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0)) return "utf16-be";
  try {
    new TextDecoder("utf-8", { fatal: true }).decode(bytes);
    return "utf8";
  } catch {
    return "windows-1252";
  }
}

/** The text of a file with "\n" for every line end, or null if it is not text. */
export function decodeText(bytes: Uint8Array): string | null {
  const text = iconv.decode(bytes, encodingOf(bytes)).replace(/\r+\n|\r/g, "\n");
  return /[^\P{Cc}\t\n\f]|\ufffd/u.test(text) ? null : text;
}
