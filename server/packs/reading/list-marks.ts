import { holdsForMost } from "./grid.ts";

const COMMENT = /^\s*(?:#\s|#+$|\/\/|```)/;
/** A line drawn under a title, or under the heading of a Markdown table. */
const RULED = /^[-=_*~+|:,;\s─-╿[\]()]*$/;
const BULLET = /^\s*(?:[-*+–—]\s+(?:\[[ xX]\]\s)?|[•◦▪‣●○■·☐\uf0b7]\s*)(?=[^\s,;|])/;
const NUMBER =
  /^\s*(?:[(（【[]?#?[\d０-９]{1,5}(?:\.\)|[.．](?!\d)|[)）】\]、])|(?:#|Pa(?:ire?|reja|ar) )?\d{1,5} ?(?:[-–:](?=\s)|：)|[a-z][.)](?=\s)|[-*](?=\p{L})|[①-⑳]|[(（]?第?[一二三四五六七八九十百\d]{1,5}组?[、.)）：](?!\d))\s*(?=[^\s,;|])/u;
const BARE_NUMBER = /^\s*#?(\d{1,5})(?: +(?=[^\s,;|])|(?=\p{sc=Han}))/u;
const LAST_COMMA = /(?<=["'`]),$/;
const BRACKETED = /^\s*[[(（]([^()[\]]*)[\])）],?\s*$/;

/** Takes off bullets, numbers and brackets, and empties comments and ruled lines. Every line keeps its place. */
export function withoutListMarks(rawLines: string[]): { lines: string[]; listed: boolean[] } {
  const lines = rawLines.map((line) => (COMMENT.test(line) || RULED.test(line) ? "" : line.replace(LAST_COMMA, "")));
  const written = lines.filter(Boolean);
  // "1 beach" is numbered only if the numbers count up, which those of "7 Up" and "101 Dalmatians" do not.
  const bare = written.flatMap((line) => BARE_NUMBER.exec(line)?.[1] ?? []).map(Number);
  const countsUp = bare.length > 1 && bare.every((number, index) => number === index + 1);
  // One line that starts with a number is a word, such as "1. FC Köln".
  const isCommon = (mark: RegExp): boolean => !holdsForMost(written, (line) => !mark.test(line) && !BULLET.test(line));
  const marks = [BULLET, ...(countsUp ? [NUMBER, BARE_NUMBER] : [NUMBER]).filter(isCommon)];
  const found = lines.map((line) => line && marks.find((mark) => mark.test(line)));
  const bared = lines.map((line, at) => line.replace(found[at] || "", ""));
  const brackets = holdsForMost(bared.filter(Boolean), (line) => BRACKETED.test(line)) ? BRACKETED : /(?!)/;
  return { lines: bared.map((line) => line.replace(brackets, "$1")), listed: found.map(Boolean) };
}
