import { LIMITS } from "../../../common/protocol/limits.ts";
import { lengthOf } from "../../words/text.ts";
import { holdsForMost } from "./grid.ts";

const MEANINGFUL = /[\p{L}\p{N}\p{So}\p{Sc}]|(?!\p{ASCII})\p{Sm}/u;
const PLACEHOLDER =
  /^(?:#[A-Z¡¿][A-ZÜ/0]*[!?]|#(?:N\/[AD]|NV)|N\/A|n\/a|NaN|NULL|TBD|TODO|undefined|\[object Object\])$/;
const ADDRESS = /^(?:https?:\/\/|www\.|[\w.+-]+@[\w-]+\.\w)/i;
/** Letters that were read in the wrong encoding, now or before the file was saved: "cafÃ©". */
const GARBLED = /[ÃÂ][¡-¿ŸœŒ„–]|â€|\ufffd|[¡-ÿ]{5}/;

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

export const isId = (cell: string): boolean => /^(?:\p{L}{1,6}[-_]|[A-Z])\d{1,6}$/u.test(cell);
export const isData = (cell: string): boolean => NUMBER.test(cell) || ADDRESS.test(cell);

/** True if, of the cells that would be words, so many are sentences, code or figures that none can be trusted. */
export function isOtherDocument(rows: string[][]): boolean {
  const isOther = (cell: string): boolean =>
    !PLACEHOLDER.test(cell) &&
    (isOtherWriting(cell) || /^\p{Ll}+(?: \p{Ll}+){5}/u.test(cell) || lengthOf(cell) > LIMITS.guessLength);
  const others = rows.filter((cells) => cells.some(isOther)).length;
  return (
    (others >= Math.min(2, rows.length) && others * 3 > rows.length) ||
    holdsForMost(rows, (cells) => cells.some(isData))
  );
}
