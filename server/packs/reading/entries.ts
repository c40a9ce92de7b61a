import { decodeHTMLStrict } from "entities/decode";
import { LIMITS } from "../../../common/protocol/limits.ts";
import type { Column } from "../../../common/protocol/pack-choices.ts";
import type { PackProblem } from "../../../common/protocol/pack-problems.ts";
import { cleanText, cutTo, lengthOf } from "../../words/text.ts";
import type { Entry, Word } from "../../words/word.ts";
import { NO_WORD, type Grid, type Row } from "./grid.ts";
import { likelyUseOf } from "./headers.ts";
import { isOtherWriting, isWord } from "./junk.ts";
import { asQuestions, isTakenForNumber } from "../../words/questions.ts";

const MOST_IN_A_LIST = 30;
const CATEGORY_LENGTH = 60;
const MEANING_LENGTH = 120;
/** Normalising a long run of accents takes quadratic time, and no word is near this long. */
const LONGEST_CELL = 2000;
/** What flashcards and chat programs put round a word. */
const MARKUP =
  /<\/?(?:b|i|u|em|strong|span|font|su[bp]|img)\b[^<>]*>|\[sound:[^\]]*\]|^\*\*(?=.+\*\*$)|(?<=^\*\*.+)\*\*$/g;
/** Most cells, for which tidying would be most of the server's start-up. */
const PLAIN = /^(?:[a-z]{1,40}(?: [a-z]{1,40})?)?$/i;
const BREAK = /<\/?(?:br|div|p)\b[^<>]*>/g;

export function tidy(cell = ""): string {
  if (PLAIN.test(cell)) return cell;
  const plain = cell.slice(0, LONGEST_CELL).replace(MARKUP, "").replace(BREAK, " ");
  return cleanText(decodeHTMLStrict(plain).slice(0, LONGEST_CELL / 5));
}

const listIn = (cells: string[]): string[] => cells.join("|").split("|", MOST_IN_A_LIST).map(tidy).filter(Boolean);

function meaningIn(cell = ""): string {
  const meaning = cell === NO_WORD ? "" : tidy(cell);
  return lengthOf(meaning) > MEANING_LENGTH ? `${cutTo(meaning, MEANING_LENGTH - 1).trimEnd()}…` : meaning;
}

function wordOn(side: "word" | "twin", rank: number, cellsFor: (use: Column) => string[]): Word {
  const clues = listIn(cellsFor(`${side}_clues`)).filter((clue) => lengthOf(clue) <= LIMITS.clueLength);
  const also = listIn(cellsFor(`${side}_also`)).filter(isWord);
  const meaning = meaningIn(cellsFor(`${side}_meaning`)[rank]);
  return { text: tidy(cellsFor(side)[rank]), also, ...(clues.length > 0 && { clues }), ...(meaning && { meaning }) };
}

/** A row has an entry for each column of words, with the twin and meanings of the same rank, or under its heading. */
export function entriesOf(row: Row, { columns, names = [], named, asks }: Grid): (Entry | PackProblem)[] {
  const { line, cells, unclear } = row;
  if (unclear) return [{ kind: "unclear-row", line }];
  const cellsFor = (use: Column): string[] =>
    columns.flatMap((column, at) => (column === use ? (cells[at] ?? "") : []));
  const known = (use: Column): string => tidy(cellsFor(use).findLast((cell) => cell && cell !== NO_WORD));
  const topics = columns.includes("twin") ? [] : names.filter((_, at) => columns[at] === "word");
  const isJunk = ({ text }: Word): boolean => !isWord(text) || (!named && (isOtherWriting(text) || text.endsWith(":")));
  return cellsFor("word").flatMap((_, rank, all): Entry | PackProblem | (Entry | PackProblem)[] => {
    const words = [wordOn("word", rank, cellsFor), wordOn("twin", rank, cellsFor)].filter(({ text }) => text);
    const [word, twin = null] = words;
    if (!word) return all.length > 1 ? [] : { kind: "not-a-word", line };
    const topic = topics[1] && !topics.some(likelyUseOf) ? tidy(topics[rank]) : "";
    const category = cutTo(known("category") || topic, CATEGORY_LENGTH).trimEnd();
    const entry = asQuestions({ word, twin, category }, known("asks"), asks);
    if (typeof entry === "string") return { kind: entry, line };
    if (entry && isTakenForNumber(entry, known("asks"))) return [entry, { kind: "unsure-question", line }];
    return entry ?? (words.some(isJunk) ? { kind: "not-a-word", line } : { word, twin, category });
  });
}
