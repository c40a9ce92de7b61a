import type { ColumnUse } from "../../../common/protocol/pack-choices.ts";
import { spellingKey } from "../../words/compare.ts";
import { LANGUAGE_RULES } from "../../words/languages.ts";
import { CHINESE_HEADERS } from "../../words/languages/chinese-headers.ts";
import { HEADING_WITHIN_ROWS, type Row } from "./grid.ts";

const LONGEST_NAME = 60;
const HEADERS = [...Object.values(LANGUAGE_RULES).map(({ headers }) => headers), CHINESE_HEADERS];
/** Of the parts of a name, the first of these decides: "group_id" is an id, and "spyWord" a twin. */
const BY_PART = ["ignore", "word_meaning", "category", "twin", "word"] as const;

/** A pattern for the names of this kind, in any language. */
function named(kind: keyof typeof CHINESE_HEADERS): string {
  const names = HEADERS.flatMap((headers) => headers[kind]);
  return `(?:${names.flatMap((name) => [spellingKey(name), spellingKey(name, "de")]).join("|")})`;
}
const whole = (pattern: string): RegExp => RegExp(`^(?:${pattern})$`);
const [LIKE_WORD, PERHAPS, TITLE] = [whole(named("likeWord")), whole(named("perhaps")), whole(named("title"))];

const NUMBERED = `(?:${named("word")}|${named("likeWord")})`;
const [WORD, TWIN] = [`(?:${named("word")}|${NUMBERED}[1a])`, `(?:${named("twin")}|${NUMBERED}[2b])`];
const NAMES: [ColumnUse, RegExp][] = [
  // Excel numbers the columns of a table that has no heading.
  ["word", whole(`${WORD}|column1`)],
  ["twin", whole(`${TWIN}|column2`)],
  ["category", whole(`${named("category")}|column3`)],
  ["ignore", whole(`${named("other")}|#`)],
  ["asks", whole("asks")],
  ...(["also", "clues", "meaning"] as const).flatMap((list): [ColumnUse, RegExp][] => [
    [`word_${list}`, whole(`${WORD}?${named(list)}|${named(list)}${WORD}`)],
    [`twin_${list}`, whole(`${TWIN}${named(list)}|${named(list)}${TWIN}`)],
  ]),
];
const useOfKey = (key: string): ColumnUse | undefined => NAMES.find(([, pattern]) => pattern.test(key))?.[0];

/** The column that a name stands for. A remark may follow it: "Category (optional)". */
export function useOf(name = ""): ColumnUse | undefined {
  if (!name || name.length > LONGEST_NAME) return undefined;
  return useOfKey(spellingKey(name)) ?? useOfKey(spellingKey(name.replace(/\(.*/, "")));
}

function partsOf(name: string): string[] {
  const parts = name.slice(0, LONGEST_NAME).split(/\P{L}|(?<=\p{Ll})(?=\p{Lu})/u);
  return parts.map((part) => spellingKey(part));
}

export const mayBeName = (name: string): boolean => /_/.test(name) || partsOf(name).some((part) => PERHAPS.test(part));
export const speaksOfWords = (name: string): boolean =>
  useOf(name) === "word" || partsOf(name).some((part) => TITLE.test(part));

export function likelyUseOf(name: string): ColumnUse | undefined {
  const uses = partsOf(name).map((part) => (LIKE_WORD.test(part) ? "word" : useOfKey(part)));
  return useOf(name) ?? BY_PART.find((use) => uses.includes(use));
}

export function isSureHeading(cells: string[]): boolean {
  const uses = cells.map(useOf).filter((use) => use && use !== "ignore");
  return uses.includes("word") && uses.length > 1;
}

export const headingAmong = (rows: Row[]): Row | undefined =>
  rows.slice(0, HEADING_WITHIN_ROWS).find(({ cells }) => isSureHeading(cells));
