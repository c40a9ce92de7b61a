import { parse, type ValueNode } from "@humanwhocodes/momoa";
import type { PackProblem } from "../../../common/protocol/pack-problems.ts";
import { isAlone, MOST_COLUMNS, MOST_ROWS, NO_WORD, type Row, type Table } from "./grid.ts";
import { likelyUseOf, useOf } from "./headers.ts";
import { literalsIn } from "./literals.ts";
import { splitColumn } from "./text.ts";

const LIST_KEY =
  /^(?:entries|(?:word_?)?(?:pairs?|list|bank)|items|data|rows|cards|terms|locations|questions|paires|parejas|paare)$/i;
const NAME_KEY = /^(?:name|title|label)$/i;
const DEEPEST = 12;

type Value = { key: string; line: number; type: "text" | "list" | "object"; text: string; parts: Value[] };
/** The values of one entry. Those of a list have no keys. */
type Found = Omit<Row, "cells"> & { fields: Value[]; isKeyed?: boolean };

function valueOf(node: ValueNode, key: string, firstLine: number, depth = 0): Value {
  const value: Value = { key, line: firstLine + node.loc.start.line - 1, type: "text", text: "", parts: [] };
  const inner = (part: ValueNode, key = ""): Value => valueOf(part, key, firstLine, depth + 1);
  if (node.type === "String" || node.type === "Number") return { ...value, text: String(node.value).trim() };
  if (depth > DEEPEST || !("elements" in node || "members" in node))
    return { ...value, text: node.type === "Null" ? "" : NO_WORD };
  if (node.type === "Array") return { ...value, type: "list", parts: node.elements.map((item) => inner(item.value)) };
  const parts = node.members.map(({ name, value }) => inner(value, "name" in name ? name.name : name.value));
  return { ...value, type: "object", parts };
}

const isText = ({ type }: Value): boolean => type === "text";
const isFlat = ({ type, parts }: Value): boolean => type === "list" && parts.every(isText);
const isMain = (part: Value): boolean =>
  !isText(part) &&
  (LIST_KEY.test(part.key) || useOf(part.key) === "word" || (useOf(part.key) === "category" && !isFlat(part)));
const partFor = (use: string, parts: Value[]): Value | undefined => parts.find(({ key }) => useOf(key) === use);

/** { "spy": { "word": "a", "hint": "b" } } has the fields "spy word" and "spy hint". */
function fieldsOf(parts: Value[], owner = ""): Value[] {
  const named = parts.map((part) => ({ ...part, key: `${owner} ${part.key}`.trim() }));
  return named.flatMap((part) => (part.type === "object" ? fieldsOf(part.parts, part.key) : part));
}

/** An object is one entry, or words with their twins, or holds lists: under "pairs", say, or under their categories. */
function entriesIn(value: Value, section: string, isItem: boolean): Found[] {
  const { line, parts } = value;
  const entry = (fields: Value[]): Found[] => [{ line, section, fields }];
  if (isText(value)) return entry([{ ...value, key: "" }]);
  if (value.type === "list")
    return isItem && isFlat(value) ? entry(parts) : parts.flatMap((item) => entriesIn(item, section, true));

  const [texts, lists] = [parts.filter(isText), parts.filter((part) => !isText(part))];
  const main = lists.find(isMain);
  const hasTwin = partFor("twin", parts) && (!main || partFor("word", parts));
  const hasFields = texts.length > 1 || likelyUseOf(texts[0]?.key ?? "") === "word";
  const isRecord = isItem && hasFields && !main && lists.every((list) => list.parts.every(isText));
  if (isRecord || hasTwin || partFor("word", texts) || partFor("word_clues", lists)) return entry(fieldsOf(parts));
  if (isItem && main && isFlat(main) && main.parts.length === 2) return entry([...main.parts, ...texts]);
  const pairOf = (twin: Value): Value[] => [twin.key, twin.text].map((text) => ({ ...twin, key: "", text }));
  if (lists.length === 0)
    return texts.map((twin) => ({ line: twin.line, section, fields: pairOf(twin), isKeyed: true }));

  const label = partFor("category", texts) ?? texts.find(({ key }) => (isItem || value.key) && NAME_KEY.test(key));
  const isLikeMain = (list: Value): boolean => list.type === main?.type && isFlat(list) === isFlat(main);
  const isRead = (list: Value): boolean =>
    main ? isMain(list) || (isLikeMain(list) && !useOf(list.key)) : !!label || !texts[0] || !isFlat(list);
  return lists.filter(isRead).flatMap((list) => {
    const isEntry = /^(?:pair|p|id)?[ _-]?\d+$/i.test(list.key) && (list.type === "object" || list.parts.length === 2);
    return entriesIn(list, label?.text ?? (isMain(list) || isEntry ? section : list.key), isEntry);
  });
}

/** Each key gets a column, which "Mot" and "word" share. */
function cellsOf({ fields }: Found, keys: Map<string, string>): string[] {
  const cells = new Map<string, string>();
  const places = ["word", "twin", "category"];
  for (const field of fields.slice(0, MOST_COLUMNS)) {
    const key = field.key || (places.shift() ?? "?");
    const [use, texts] = [useOf(key) ?? key, field.parts.map(({ text }) => text)];
    const column = cells.has(use) || use === "ignore" ? `${key} ` : use;
    if (!keys.has(column) && keys.size < MOST_COLUMNS) keys.set(column, key);
    const list = use === "word" || use === "twin" ? NO_WORD : texts.join(use.endsWith("meaning") ? "; " : "|");
    cells.set(column, isText(field) ? field.text : list);
  }
  return [...keys.keys()].map((column) => cells.get(column) ?? "");
}

/** Reads lists of words, pairs or objects, however they are nested. Nothing if the text is neither JSON nor code. */
export function jsonTable(text: string, separator?: string): Table | PackProblem | undefined {
  const values: Value[] = [];
  for (const { json, line, name } of literalsIn(text)) {
    try {
      values.push(valueOf(parse(json, { mode: "json5" }).body, name, line));
    } catch (error) {
      const within = error instanceof Error && "line" in error ? Number(error.line) : 1;
      return { kind: "bad-json", line: line + within - 1 };
    }
  }
  if (values.length === 0) return undefined;
  const areSeveral = values.length > 1;
  const found = values.flatMap(({ key, ...value }) =>
    entriesIn({ ...value, key: "" }, areSeveral ? key : "", areSeveral && !key),
  );
  if (found.length > MOST_ROWS) return { kind: "too-many-entries" };
  if (found.length === 0 && values.some(({ type }) => type === "object")) return { kind: "bad-json" };
  // Where entries share a line, their place in the list says more.
  const hasOwnLines = new Set(found.map(({ line }) => line)).size === found.length;
  const [hasKeys, keys] = [found.some(({ fields }) => fields.some(({ key }) => key)), new Map<string, string>()];
  const rows = found.map((entry, index) => ({
    line: hasOwnLines ? entry.line : index + 1,
    section: entry.section,
    cells: hasKeys ? cellsOf(entry, keys) : entry.fields.slice(0, MOST_COLUMNS).map((field) => field.text),
  }));
  if (hasKeys) return { rows, names: [...keys.values()], warnings: [] };
  const written = rows.filter(({ cells }) => cells.some(Boolean));
  const split = written.every(isAlone) && splitColumn(written, separator);
  if (split && (separator || !split.rows.some(isAlone))) return split;
  // A key may be a word and not a category, and two words under one may be a pair.
  const sections = new Set(found.map(({ section }) => section).filter(Boolean));
  const areFew = written.every(isAlone) && sections.size * 2 >= found.length;
  return { rows: written, doubtful: areFew || found.some(({ isKeyed }) => isKeyed), warnings: [] };
}
