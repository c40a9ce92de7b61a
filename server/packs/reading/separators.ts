import { headerOf } from "./headers.ts";
import { splitter, type Split } from "./split.ts";
import { countOf, filled, HEADER_WITHIN_ROWS } from "./grid.ts";

export interface Separator {
  split: (text: string) => Split;
  /** Words hold it too, as "AC/DC" does, so one line that has it proves nothing. */
  inWords: boolean;
  /** No one types it between words by chance, so it wins over any other on the same line. */
  decisive: boolean;
}

function separator(pattern: string, traits: Partial<Separator> = {}): Separator {
  return { split: splitter(pattern), inWords: false, decisive: false, ...traits };
}

/** In order of preference. */
export const SEPARATORS = [
  separator("\t", { decisive: true }),
  separator("[;；]", { decisive: true }),
  separator("[,，、،]"),
  separator("[|｜]"),
  separator(String.raw`[ \u00a0][/\\]|/[ \u00a0]`),
  separator("<[-=]>|[-=]{1,2}>|[→↔⇒⇔]"),
  separator(String.raw`[ \u00a0](?:--?|[–—−])[ \u00a0]`),
  separator(String.raw`[ \u00a0](?:vs|Vs|VS|versus)\.?[ \u00a0]`),
  separator("[/／]", { inWords: true }),
  separator("[–—]", { inWords: true }),
  separator("[:：]", { inWords: true }),
  separator(String.raw`(?<=[^\n'"])=`, { inWords: true }),
  separator(String.raw`(?<=\S)(?: {2,}|\u3000+)(?=\S)`, { inWords: true }),
];
export const NO_SEPARATOR = separator("(?!)");
export const SPACE = separator(" ");

/** The separator of Excel's "sep=;" line. */
export function declaredSeparator(line: string): Separator | undefined {
  const sign = /^\s*"?sep=(.)"?[,;\s]*$/i.exec(line)?.[1];
  return sign ? separator(`\\u${sign.charCodeAt(0).toString(16).padStart(4, "0")}`, { decisive: true }) : undefined;
}

/** The line on which this separator shows a header, or Infinity. */
export function headerLine({ split }: Separator, sample: string): number {
  const top = split(sample).rows.slice(0, HEADER_WITHIN_ROWS);
  return top.find(({ cells }) => cells.length > 1 && headerOf(cells)?.certain)?.line ?? Infinity;
}

/** The separator of the first header, since a later line may look like one by chance. */
export function headerSeparator(sample: string): Separator | undefined {
  const lines = SEPARATORS.map((separator) => headerLine(separator, sample));
  const first = Math.min(...lines);
  return first < Infinity ? SEPARATORS[lines.indexOf(first)] : undefined;
}

/** The separator that splits the most lines, if it splits at least half of them. */
export function commonestSeparator(sample: string): Separator | undefined {
  const scores = SEPARATORS.map((separator) => {
    const { rows } = separator.split(sample);
    const pairs = countOf(rows, (row) => filled(row).length > 1);
    const split = separator.inWords ? pairs : countOf(rows, ({ cells }) => cells.length > 1);
    const enough = separator.inWords ? split * 2 > rows.length : split * 2 >= rows.length;
    // A comma or tab at the end of every line counts only where nothing splits the lines in two.
    return { separator, score: enough ? pairs + split / (rows.length + 1) : 0 };
  });
  const best = scores.reduce((best, next) => (next.score > best.score ? next : best));
  return best.score > 0 ? best.separator : undefined;
}

export function splitsInTwo({ split }: Separator, text: string): boolean {
  return split(text).rows.some((row) => filled(row).length > 1);
}
