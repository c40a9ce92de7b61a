import { isInDictionary, isProperName } from "../../words/lexicon.ts";
import { isQuestion } from "../../words/questions.ts";
import { filled, holdsForMost, isAlone, type Row, type Table } from "./grid.ts";
import { headingAmong, likelyUseOf, mayBeName, speaksOfWords, useOf } from "./headers.ts";
import { isData, isId } from "./junk.ts";

const MOST_TITLES = 3;
/** "Birds:", "## Birds", "[Birds]" or "== Birds ==". */
const SECTION = /^(?:#{2,6} ?(.+)|(.+)(?<!\(\))[:：]|[[【](.+)[\]】]|[-=*]{2,9} ?(.{1,60}?) ?[-=*]{2,9})$/;
const CAPITALS = [/^\p{Lu}/u, /^\p{Lu}{3}\P{Ll}*$/u];
/** How a heading may be written unlike the rows under it. */
const STYLES = [...CAPITALS, /^\p{ASCII}+$/u, /_|\p{Ll}{2}\p{Lu}/u, /(?:^|[\p{Ll} ])[12AB]$/u];

const markedName = (row: Row): string => (isAlone(row) && SECTION.exec(row.cells.join(""))?.slice(1).join("")) || "";
/** "NASA" and "Paris" have their capitals in any row. */
const ownsCapitals = (name: string): boolean =>
  /^[\p{Lu} ]*\p{Lu}{2}$/u.test(name) || (isProperName(name, "en") && !isInDictionary(name.toLowerCase(), "en"));

function likenessToHeading(first: Row, body: Row[]): "sure" | "likely" | "perhaps" | "none" {
  const [names, below] = [filled(first), body.slice(0, 50)];
  const uses = names.map(likelyUseOf).filter(Boolean);
  if (first.listed || names.some(isQuestion)) return "none";
  if (names.every(useOf) && uses.includes("word")) return "sure";
  const words = below.flatMap((row) => filled(row).slice(0, 2));
  const isOwn = (is: RegExp): boolean => names.every((name) => is.test(name)) && !words.some((word) => is.test(word));
  const standsOut = below.length > 1 && STYLES.some(isOwn);
  const headsABlock = /^\p{Lu}.*(?:\n\p{Ll}.*){2}$/u.test([first, ...below.slice(0, 2)].map(filled).join("\n"));
  const heads = (is: (cell: string) => boolean): boolean =>
    below.length > 1 &&
    first.cells.some((name, at) => name && !is(name) && below.every((row) => is(row.cells[at] ?? "")));
  const areNames =
    new Set(uses).size + Number(names.some(mayBeName)) > 1 || uses[1] === "word" || speaksOfWords(names[0] ?? "");
  const areNumbered = uses.length > 0 && /^(.{2,30})[1A]\n\1[2B]$/m.test(names.join("\n"));
  const hasName = uses.length > 0 || names.some(mayBeName);
  const isStyled = names[1] && below[2] && standsOut && (hasName || !names.every(ownsCapitals));
  if (areNames || areNumbered || isStyled || [isData, isId, isQuestion].some(heads)) return "likely";
  return standsOut || (headsABlock && !names[1]) || hasName ? "perhaps" : "none";
}

/** The rows above the only empty line, or the first of each block if none but those are written in capitals. */
function setApart(rows: Row[]): Set<Row> {
  const heads = new Set(rows.filter((row, at) => row.line > (rows[at - 1]?.line ?? -1) + 1));
  const second = rows.findIndex((row, at) => at > 0 && heads.has(row));
  if (heads.size === 2 && second < 3 && rows[3]) return new Set(rows.slice(0, second));
  const marksHeads = (style: RegExp): boolean => rows.every((row) => style.test(row.cells.join("")) === heads.has(row));
  return heads.size > 1 && heads.size * 3 <= rows.length && CAPITALS.some(marksHeads) ? heads : new Set();
}

/** Takes out the rows that are no entries: titles at the top, and the names of sections, which become categories. */
function withSections(rows: Row[], { warnings }: Table): Row[] {
  const ofPairs = holdsForMost(rows.slice(1), (row) => !isAlone(row));
  const ofBullets = holdsForMost(rows.slice(1), (row) => row.listed);
  const titles = setApart(rows);
  const isBreak = (row?: Row): boolean =>
    !!row && !row.listed && (ofBullets || !!markedName(row) || (isAlone(row) && (ofPairs || titles.has(row))));
  const opens = (row: Row, at: number): boolean => isBreak(row) && !isBreak(rows[at + 1] ?? row);
  const top = rows.findIndex((row) => !isBreak(row));
  const hasSections = top > 0 && (rows.filter(opens).length > 1 || (rows[top]?.cells.length ?? 0) > 3);
  let section: string | undefined;
  return rows.flatMap((row, at) => {
    const [isSection, isTitle] = [hasSections && opens(row, at), at < top && top <= MOST_TITLES];
    if (!isSection && !isTitle) return { section, ...row };
    if (isSection) section = markedName(row) || row.cells.join("");
    if (!markedName(row)) warnings.push({ kind: isSection ? "section" : "title", line: row.line });
    return [];
  });
}

/** Tells the titles, the heading and the entries apart. */
export function withHeading(table: Table, chosen?: boolean): Table {
  const { rows, warnings } = table;
  if (table.names) return table;
  const sure = chosen === false ? undefined : headingAmong(rows);
  const others = rows.filter(({ cells }) => cells.join() !== sure?.cells.join());
  // Sorting a sheet moves its heading down among the words.
  const above = others.filter(({ line }) => line < (sure?.line ?? 0));
  if (sure && above.filter((row) => !isAlone(row)).length <= others.length - above.length) {
    const couldBeEntry = (row: Row): boolean => !isAlone(row) && !/\d|:$/.test(row.cells.join(""));
    for (const { line } of above.filter(couldBeEntry)) warnings.push({ kind: "title", line });
    const body = others.slice(above.length).filter(({ cells }) => cells.length > 1 || !/^#+ /.test(cells.join()));
    return { ...table, heading: true, names: sure.cells, rows: body };
  }

  const [first, ...body] = withSections(others, table);
  if (!first) return table;
  const likeness = likenessToHeading(first, body);
  const heading = chosen ?? (likeness === "sure" || likeness === "likely");
  if (chosen === undefined && (likeness === "likely" || likeness === "perhaps"))
    warnings.push({ kind: heading ? "assumed-heading" : "assumed-no-heading", line: first.line });
  return { ...table, heading, ...(heading ? { names: first.cells, rows: body } : { rows: [first, ...body] }) };
}
