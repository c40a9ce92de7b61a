import { LANGUAGES } from "../../../common/protocol/vocabulary.ts";
import { spellingKey } from "../../words/compare.ts";
import { LANGUAGE_RULES } from "../../words/languages.ts";
import type { Column } from "../../words/columns.ts";

const LONGEST_NAME = 60;

type Meaning = Column | "other";

function knownNames(): Map<string, Meaning> {
  const names = new Map<string, Meaning>([["#", "other"]]);
  for (const language of LANGUAGES) {
    const { headers } = LANGUAGE_RULES[language];
    const add = (name: string, meaning: Meaning): void => {
      for (const key of [spellingKey(name), spellingKey(name, language)]) names.set(key, meaning);
    };
    const numbered = (...marks: string[]): string[] => marks.map((mark) => `${headers.word[0]} ${mark}`);
    const sides = { word: [...headers.word, ...numbered("1", "a")], twin: [...headers.twin, ...numbered("2", "b")] };
    for (const name of headers.other) add(name, "other");
    for (const name of headers.category) add(name, "category");
    for (const list of ["also", "clues", "meaning"] as const) {
      for (const name of headers[list]) add(name, `word_${list}`);
      for (const side of ["word", "twin"] as const) {
        for (const owner of sides[side]) {
          for (const name of headers[list]) {
            add(`${owner} ${name}`, `${side}_${list}`);
            add(`${name} ${owner}`, `${side}_${list}`);
          }
        }
      }
    }
    for (const side of ["word", "twin"] as const) for (const name of sides[side]) add(name, side);
  }
  // What Excel calls the columns of a table that has no header.
  return names.set("column1", "word").set("column2", "twin").set("column3", "category");
}

const NAMES = knownNames();
const CATEGORY_NAMES = LANGUAGES.map((language) => spellingKey(LANGUAGE_RULES[language].headers.category[0] ?? ""));

export function meaningOf(name: string): Meaning | undefined {
  if (!name || name.length > LONGEST_NAME) return undefined;
  // A remark may follow the name: "Category (optional)".
  return NAMES.get(spellingKey(name)) ?? NAMES.get(spellingKey(name.replace(/\(.*/, "")));
}

export interface Header {
  columns: (Column | null)[];
  /** It could not be a line of words, as a lone "word" could. */
  certain: boolean;
  /** Two columns have one name. */
  ambiguous: boolean;
}

export function headerOf(cells: string[]): Header | null {
  const meanings = cells.map(meaningOf);
  const columns = meanings.map((meaning) => (meaning && meaning !== "other" ? meaning : null));
  const read = columns.filter(Boolean);
  if (!read.includes("word")) return null;
  const certain = read.length > 1;
  if (!certain && cells.some((cell, index) => cell && !meanings[index])) return null;
  return { columns, certain, ambiguous: new Set(read).size < read.length };
}

/** "Name, Twin, Category" is a header, though it does not say where the word is. */
export function isHeaderWithoutWord(cells: string[]): boolean {
  const meanings = new Set(cells.map(meaningOf).filter((meaning) => meaning && meaning !== "other"));
  return (
    meanings.size > 1 ||
    cells.slice(1).some((cell) => cell.length <= LONGEST_NAME && CATEGORY_NAMES.includes(spellingKey(cell)))
  );
}
