import pluralize from "pluralize";
import type { Word } from "./pack.ts";
import { unaccented } from "./text.ts";

const ARTICLES = new Set(["a", "an", "the"]);

function wordsOf(text: string): string[] {
  return (
    unaccented(text)
      .toLowerCase()
      .match(/[\p{L}\p{N}\p{M}\p{So}]+/gu) ?? []
  );
}

/** Equal for two spellings that differ only in case, accents, spaces and punctuation. */
export function spellingKey(text: string): string {
  return wordsOf(text).join("");
}

/** Every key that counts as this phrase: itself, its singular and its plurals. */
function numberForms(words: string[]): string[] {
  const last = words.at(-1);
  if (last === undefined) return [];
  const endings = [last, pluralize.singular(last), pluralize.plural(last)];
  // People also say "cactuses", "fishes" and "mangos", which the library does not give.
  if (!last.endsWith("s")) endings.push(`${last}s`);
  if (/(?:[osxz]|[cs]h)$/.test(last)) endings.push(`${last}es`);
  const stem = words.slice(0, -1).join("");
  return endings.map((ending) => stem + ending);
}

function withAndWithoutArticle(words: string[]): string[][] {
  const [first = "", ...rest] = words;
  return ARTICLES.has(first) && rest.length > 0 ? [words, rest] : [words];
}

function matcherFor(word: Word): (words: string[]) => boolean {
  const spellings = [word.text, ...word.also].flatMap((spelling) => withAndWithoutArticle(wordsOf(spelling)));
  const forms = new Set(spellings.flatMap(numberForms));
  // The library's singular of "brownies" is "browny", so the plural of what was typed is tried too.
  const keys = new Set(spellings.map((words) => words.join("")));
  return (words) => forms.has(words.join("")) || keys.has(spellingKey(pluralize.plural(words.join(" "))));
}

export function isRightGuess(guess: string, word: Word): boolean {
  return withAndWithoutArticle(wordsOf(guess)).some(matcherFor(word));
}

/** True if the clue holds the word whole, or its plural: "carpet" does not hold "car". */
export function holdsWord(clue: string, word: Word): boolean {
  const matches = matcherFor(word);
  const words = wordsOf(clue);
  return words.some((_, from) => words.slice(from).some((__, extra) => matches(words.slice(from, from + extra + 1))));
}
