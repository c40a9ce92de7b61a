import { LIMITS } from "../../../common/protocol/limits.ts";
import { lengthOf } from "../../words/text.ts";
import { countOf, filled, holdsForMost, type Row } from "./grid.ts";

const MEANINGFUL = /[\p{L}\p{N}\p{So}\p{Sc}]|(?!\p{ASCII})\p{Sm}/u;
const PLACEHOLDER =
  /^(?:#[A-Z¡¿][A-ZÜ/0]*[!?]|#(?:N\/[AD]|NV)|N\/A|n\/a|NaN|NULL|TBD|TODO|undefined|\[object Object\])$/;
const ADDRESS = /^(?:https?:\/\/|www\.|[\w.+-]+@[\w-]+\.\w)/i;
/** UTF-8 that was once read as Windows-1252 and saved again: "cafÃ©". */
const GARBLED = /[ÃÂ][¡-¿ŸœŒ„–]|â€|\ufffd/;

const CODE = /[{}\\]|<\/?[a-z!]|\w\(|\w\[|==|=>|\s=\s|[);];$|^(?:#|\/[/*]|--|\$ |(?:import|const|def|return) [a-z])/;
const NUMBER = /^[-+$€£]?\d[-\d\s.,:/%$€£TZe]*$/;
const SENTENCE =
  /(?:^|\s)\S+\s\S+\s\p{Ll}\S*\.$|(?:\s\S+){4}\.$|(?:\s\p{Ll}\S*){3}[!?]$|\p{Ll}{4}[.!?] \p{Lu}\S* \p{Ll}|。/u;
const MOST_WORDS = 8;

/** False for what is no word in any file. */
export function isWord(text: string): boolean {
  const junk = [PLACEHOLDER, ADDRESS, GARBLED];
  return lengthOf(text) <= LIMITS.guessLength && MEANINGFUL.test(text) && !junk.some((kind) => kind.test(text));
}

/** Code, markup or a sentence. Only a file with a header can have such a word. */
export function isOtherWriting(text: string): boolean {
  if (text.length > LIMITS.guessLength * 2) return true;
  return CODE.test(text) || SENTENCE.test(text) || text.split(/\s+/).length > MOST_WORDS;
}

function isNumber(text: string): boolean {
  return NUMBER.test(text);
}

/** True if so much is sentences or code that the short lines between them cannot be trusted either. */
export function isOtherDocument(rows: Row[]): boolean {
  const isOther = (cell: string): boolean =>
    !PLACEHOLDER.test(cell) && (isOtherWriting(cell) || lengthOf(cell) > LIMITS.guessLength);
  // Commas cut a sentence into short cells, of which only the last shows what it was.
  const endsSentence = (cells: string[]): boolean => cells.length > 3 && SENTENCE.test((cells.at(-1) ?? "").slice(-80));
  const others = countOf(rows.map(filled), (cells) => cells.slice(0, 2).some(isOther) || endsSentence(cells));
  return others >= Math.min(2, rows.length) && others * 3 > rows.length;
}

/** True for a table of figures or addresses, given the cells that would be its words. */
export function isOtherData(words: string[][]): boolean {
  return holdsForMost(words, (cells) => cells.some((cell) => isNumber(cell) || ADDRESS.test(cell)));
}
