import type { SeparatorName } from "../../../common/protocol/pack-choices.ts";
import { ANY_QUESTION_START, isQuestion, QUESTION_START } from "../../words/questions.ts";
import { holdsForMost, isAlone } from "./grid.ts";
import { headingAmong } from "./headers.ts";
import { split } from "./split.ts";

/** How many of the lines it must split. Words hold a "fair" one too, as "AC/DC" does, and a "weak" one is a doubt. */
const SHARE_NEEDED = { decisive: 0.5, sure: 0.5, fair: 0.51, weak: 0.75 };
type Separator = { name: string; trust: keyof typeof SHARE_NEEDED; source: string };
const of = (name: SeparatorName, trust: Separator["trust"], { source }: RegExp): Separator => ({ name, trust, source });
/** Typed with and without spaces. A line that has it with a space keeps the others, as "AC/DC / Queen" does. */
const looselySpaced = (mark: string, bare = mark): RegExp =>
  RegExp(` ${mark}|${mark} |${bare}(?<!(?: ${mark}|${mark} ).{0,80})(?!.{0,80}(?: ${mark}|${mark} ))`, "u");

/** In order of preference. */
const SEPARATORS = [
  of("tab", "decisive", /\t/),
  of("semicolon", "decisive", /[;；]/),
  of("comma", "sure", /[,，、،]|(?<=(?:^|\n)[^,，、:：\n]{1,40})(?:: |：)(?=.{1,80}[,，、])/),
  of("bar", "sure", /[|｜]/),
  of("slash", "sure", /[ \u00a0][/\\]|\/[ \u00a0]/),
  of("arrow", "sure", /<[-=]?>|[-=]{1,2}>|[→↔⇒⇔]|(?<=") to (?=")/),
  of("dash", "sure", /[ \u00a0][-–—−][ \u00a0]|[-–—－─]{2,9}/),
  of("vs", "sure", /[ \u00a0](?:vs|Vs|VS|versus)\.?[ \u00a0]|(?<=\p{sc=Han})(?:vs|VS)/u),
  of("slash", "fair", looselySpaced("[/／]")),
  of("dash", "fair", /[–—－]{1,9}| -|- |(?<=\p{sc=Han})-{1,9}/u),
  of("colon", "fair", /[:：]{1,9}/),
  of("equals", "fair", /(?<=[^\n'"])={1,9}/),
  of("spaces", "fair", /(?<=\S)(?: {2,99}|\u3000+)(?=\S)|(?<=\p{sc=Han}) (?=\p{sc=Han})/u),
  of("question-mark", "fair", /(?<=[?？]) (?=\S)/),
  of("hyphen", "weak", looselySpaced("[-–—]", String.raw`(?<=\p{L}{3})[-–—](?=\p{L}{3})`)),
  of("symbol", "weak", /(?<=\S ?)[~～#@*+^_>$%\\·•]{1,9}(?= ?\p{L})|(?<=\S) & |(?<=\p{L} ?)(?:\.{3,9}|…)(?= ?\p{L})/u),
  of("symbol", "weak", /(?<=\S ?)[(（](?=\p{L}[^()\n]{0,80}[)）] *\n)|(?<=[(（]\p{L}[^()\n]{0,80})[)）] *\n/u),
];
const NO_SEPARATOR = of("none", "sure", /(?!)/);
const ONLY_IF_CHOSEN = [NO_SEPARATOR, of("hyphen", "weak", /-/), of("space", "weak", / +/)];
/** After a comma, in "how many hats, roughly, do you own, how many pets". */
const SAME_QUESTION = ` (?!${ANY_QUESTION_START})\\p{Ll}[^\\n]{0,100}, (?:${ANY_QUESTION_START})`;
/** A question keeps the commas inside it. */
const BETWEEN = `(?<=[?？"”] ?)[,，]|,(?![ \\d])|(?<!\\d),(?! )|,(?= (?:["“¿]|${QUESTION_START}))|,(?!.{0,200}[?？]|${SAME_QUESTION})`;
const COMMA_OF_QUESTIONS = of("comma", "sure", RegExp(BETWEEN, "u"));
const SURE = SEPARATORS.filter(({ trust }) => trust === "sure" || trust === "decisive");

export const holdsSeparator = (cell: string): boolean =>
  !isQuestion(cell) && SURE.some(({ source }) => !split(cell.slice(0, 1000), source).rows.every(isAlone));

function candidatesFor(lines: string[], chosen?: string): Separator[] {
  const asks = holdsForMost(lines, (line) => /[?？]/.test(line) || isQuestion(line));
  const usual = SEPARATORS.map((usual) => (asks && usual.name === "comma" ? COMMA_OF_QUESTIONS : usual));
  if (!chosen) return usual;
  const named = [...ONLY_IF_CHOSEN, ...usual].filter(({ name }) => name === chosen);
  const literal = chosen.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&");
  return named.length > 0 ? named : [{ name: chosen, trust: "decisive", source: literal }];
}

/** The separator of the first heading, or else the one that splits the most lines, a weak one counting half. */
export function separatorOf(lines: string[], chosen?: string): Separator {
  const sample = lines.slice(0, 300).map((line) => line.slice(0, 1000));
  const tried = candidatesFor(sample, chosen).flatMap((separator) => {
    const { rows } = split(sample.join("\n"), separator.source);
    const heading = headingAmong(rows)?.line;
    const pairs = rows.filter((row) => !isAlone(row)).length;
    // A comma or tab at the end of every line counts only where nothing splits the lines in two.
    const parted = SURE.includes(separator) ? rows.filter(({ cells }) => cells.length > 1).length : pairs;
    const isEnough = parted > 0 && parted >= rows.length * SHARE_NEEDED[separator.trust];
    const weight = separator.trust === "weak" ? 0.5 : 1;
    return chosen || heading || isEnough ? { separator, heading: heading ?? Infinity, pairs: pairs * weight } : [];
  });
  return tried.toSorted((a, b) => a.heading - b.heading || b.pairs - a.pairs)[0]?.separator ?? NO_SEPARATOR;
}
