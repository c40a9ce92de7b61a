import { withLatinDoubles } from "./names.ts";

// The words that a text may be hiding.

const STAND_INS = "01345789@$!|€+";
const THEIR_LETTERS = "oieastbgasiiet";
const WORD = /[\p{L}\p{N}@$€*#]+(?:[!|+]+[\p{L}\p{N}@$€*#]+)*/gu;
const SPELLED_OUT = /(?<![\p{L}\p{N}'])[\p{L}\p{N}@$!](?:[\s._*/-]+[\p{L}\p{N}@$!](?![\p{L}\p{N}'])){2,}/gu;

/** Without invisible characters, fancy letters, and letters of other alphabets that pass for Latin ones. */
export function undressed(text: string): string {
  const shown = text
    .normalize("NFKC")
    .replace(/\p{Default_Ignorable_Code_Point}|[\u0300-\u036f]/gu, "")
    .replace(/[’´`]/g, "'");
  return shown.replace(/\p{L}+/gu, (word) => (/[a-z]/i.test(word) ? withLatinDoubles(word) : word));
}

function withoutStandIns(word: string): string[] {
  // "455" is a number.
  if (!/\p{L}.*\p{L}|[@$]/u.test(word)) return [];
  const swap = (text: string): string =>
    text.replace(/[\d@$!|€+]/g, (sign) => THEIR_LETTERS[STAND_INS.indexOf(sign)] ?? sign);
  return [word, word.replace(/\d+$/, ""), word.replace(/^\d+|\d+$/g, "")].map(swap);
}

function unstretched(word: string): string[] {
  return [word, word.replace(/(.)\1{2,}/g, "$1"), word.replace(/(.)\1{2,}/g, "$1$1")];
}

function waysToRead(word: string): string[] {
  const pieces = word.split(/\P{L}+|(?<=\p{Ll})(?=\p{Lu})/u);
  const unwrapped = word.replace(/^[*#]+/, "").replace(/^xx+(.+?)x*$/i, "$1");
  const unstarred = /^\p{L}+\*\p{L}+$/u.test(word) ? Array.from("aeiou", (vowel) => word.replace("*", vowel)) : [];
  // Two letters of "McFu" or "4fu2" say nothing.
  return [word, unwrapped, ...unstarred, ...pieces.filter((piece) => piece.length > 2), ...withoutStandIns(word)];
}

/** Each word as typed, and as it reads without digits, stand-ins, stretched letters or gaps. All in lower case. */
export function wordsIn(text: string): string[] {
  const spelledOut = (text.match(SPELLED_OUT) ?? []).map((run) => run.replace(/[\s._*/-]/g, ""));
  // A lone first letter before a dot or a dash, as in "f.ck".
  const blanked = (text.match(/(?<!\S)\p{L}[._-]\p{L}{2,}/gu) ?? []).map((word) => word.replace(/[._-]/, "*"));
  const words = [
    ...(text.match(WORD) ?? []),
    ...blanked,
    ...spelledOut,
    ...spelledOut.map((run) => run.replace(/^[ai]/i, "")),
  ];
  return [...new Set(words.flatMap(waysToRead).flatMap((word) => unstretched(word.toLowerCase())))];
}

/** Each two words in a row, in lower case, which may be the halves of one. */
export function neighboursIn(text: string): [string, string][] {
  const words = text.toLowerCase().match(/[\p{L}']+/gu) ?? [];
  return words.slice(1).map((word, at) => [words[at] ?? "", word]);
}
