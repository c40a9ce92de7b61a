import { countOf } from "./grid.ts";

const COMMENT = /^\s*(?:#+\s|#+$|\/\/|```)/;
/** A line drawn under a title, or under the header of a Markdown table. */
const RULED = /^[-=_*~+|:,;\s─-╿]*$/;
const BULLET = /^\s*(?:[-*+–—]\s+(?:\[[ xX]\]\s)?|[•◦▪‣●○■·☐\uf0b7]\s*)(?=[^\s,;|])/;
const NUMBER =
  /^\s*(?:\(?#?\d{1,5}(?:\.\)|[.)、])(?!\d)|#?\d{1,5} ?[-–:](?=\s)|[a-z][.)](?=\s)|[-*](?=\p{L}))\s*(?=[^\s,;|])/u;
const BARE_NUMBER = /^\s*#?(\d{1,5}) +(?=[^\s,;|])/;

interface Unmarked {
  lines: string[];
  /** The lines that had a mark, counted from 1. */
  listed: Set<number>;
}

/** "1 beach" is numbered only if the numbers count up, which those of "7 Up" and "101 Dalmatians" do not. */
function countsUp(lines: string[]): boolean {
  const numbers = lines.flatMap((line) => BARE_NUMBER.exec(line)?.[1] ?? []).map(Number);
  return numbers.length > 1 && numbers.every((number, index) => number === index + 1);
}

/** Takes off bullets and numbers, and empties comments and ruled lines. Every line keeps its place. */
export function withoutListMarks(rawLines: string[]): Unmarked {
  const lines = rawLines.map((line) => (!line || COMMENT.test(line) || RULED.test(line) ? "" : line));
  const written = lines.filter(Boolean);
  // One line that starts with a number is a word, such as "1. FC Köln".
  const isCommon = (mark: RegExp): boolean =>
    countOf(written, (line) => mark.test(line) || BULLET.test(line)) * 2 >= written.length;
  const numbers = countsUp(written) ? [NUMBER, BARE_NUMBER] : [NUMBER];
  const marks = [BULLET, ...numbers.filter(isCommon)];
  const listed = new Set<number>();
  for (const [index, line] of lines.entries()) {
    const mark = line && marks.find((mark) => mark.test(line));
    if (!mark) continue;
    lines[index] = line.replace(mark, "");
    listed.add(index + 1);
  }
  return { lines, listed };
}
