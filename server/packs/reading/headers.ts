import { COLUMNS, type ColumnUse } from "../../../common/protocol/pack-choices.ts";
import { spellingKey } from "../../words/compare.ts";
import { LANGUAGE_RULES } from "../../words/languages.ts";
import { CHINESE_HEADERS } from "../../words/languages/chinese-headers.ts";

const LONGEST_NAME = 60;
const RULES = Object.values(LANGUAGE_RULES);
/** Of the parts of a name, the first of these decides: "group_id" is an id, and "spyWord" a twin. */
const BY_PART = ["ignore", "word_meaning", "category", "twin", "word"] as const;

const keysOf = (names: string[]): Set<string> => new Set(names.map((name) => spellingKey(name)));
const LIKE_WORD = keysOf(RULES.flatMap(({ headers }) => headers.likeWord));
const PERHAPS = keysOf(RULES.flatMap(({ headers }) => headers.perhaps));
const TITLE_WORDS = keysOf(RULES.flatMap(({ titleWords }) => titleWords));
const joined = (firsts: string[], lasts: string[]): string[] => firsts.flatMap((a) => lasts.map((b) => `${a} ${b}`));

function knownNames(): Map<string, ColumnUse> {
  // What Excel calls the columns of a table that has no heading.
  const names = new Map<string, ColumnUse>().set("column1", "word").set("column2", "twin").set("column3", "category");
  const add = (list: string[], use: ColumnUse): void =>
    list.forEach((name) => names.set(spellingKey(name), use).set(spellingKey(name, "de"), use));
  for (const headers of [...RULES.map((rules) => rules.headers), CHINESE_HEADERS]) {
    add([...headers.other, "#"], "ignore");
    add(headers.category, "category");
    for (const side of ["word", "twin"] as const) {
      const marks = side === "word" ? ["1", "a"] : ["2", "b"];
      const owners = [...headers[side], ...joined([...headers.word, ...headers.likeWord], marks)];
      for (const list of ["also", "clues", "meaning"] as const) {
        add([...joined(owners, headers[list]), ...joined(headers[list], owners)], `${side}_${list}`);
        add(headers[list], `word_${list}`);
      }
      add(owners, side);
    }
  }
  for (const column of COLUMNS) add([column], column);
  return names;
}
const NAMES = knownNames();

/** The column that a name stands for. A remark may follow it: "Category (optional)". */
export function useOf(name: string): ColumnUse | undefined {
  if (!name || name.length > LONGEST_NAME) return undefined;
  return NAMES.get(spellingKey(name)) ?? NAMES.get(spellingKey(name.replace(/\(.*/, "")));
}

const partsOf = (name: string): string[] => [
  ...keysOf(name.slice(0, LONGEST_NAME).split(/\P{L}|(?<=\p{Ll})(?=\p{Lu})/u)),
];
export const mayBeName = (name: string): boolean => /_/.test(name) || partsOf(name).some((part) => PERHAPS.has(part));
export const speaksOfWords = (name: string): boolean =>
  useOf(name) === "word" || partsOf(name).some((part) => TITLE_WORDS.has(part));

export function likelyUseOf(name: string): ColumnUse | undefined {
  const uses = partsOf(name).map((part) => (LIKE_WORD.has(part) ? "word" : NAMES.get(part)));
  return useOf(name) ?? BY_PART.find((use) => uses.includes(use));
}

export function isSureHeading(cells: string[]): boolean {
  const uses = cells.map(useOf).filter((use) => use && use !== "ignore");
  return uses.includes("word") && uses.length > 1;
}
