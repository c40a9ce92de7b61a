import type { ClueView } from "../../common/protocol/view.ts";
import { numberOf, pick } from "../rules/chance.ts";
import { draw, happens } from "./draw.ts";
import { findWord, type Mind, type Outlook } from "./mind.ts";

type Range = [least: number, most: number];

/** For a party's own question that gives none. */
const USUAL_RANGE: Range = [1, 10];
/** How often a computer player names whom the others with its question would. */
const AGREEING = 0.7;
/** Odds on a suspect go as the misfit to this power, so that a wild answer unites the bots. */
const CONVICTION = 3;
/** A blank is odd, but less so than a wild answer. */
const BLANK_MISFIT = 0.5;

function rangeOf(question: string, { packs }: Outlook): Range | undefined {
  return findWord(packs, ({ text, asks }) => asks !== undefined && text === question)?.asks?.range;
}

/** Mostly from the middle of the range, and as round as a person would make it. */
function numberIn([least, most]: Range, { chance }: Outlook): number {
  const unit = [500, 50, 5].find((size) => most - least >= size * 8) ?? 1;
  const [from, steps] = [Math.ceil(least / unit), Math.floor(most / unit) - Math.ceil(least / unit)];
  return (from + chance(Math.floor(steps / 2) + 1) + chance(Math.ceil(steps / 2) + 1)) * unit;
}

/** They know nobody, but a table has its reputations: for each question there is someone whom most would name. */
function playerFor({ view, secret, chance }: Outlook): string {
  const reputation = numberOf(view.code + secret.question);
  const usual = secret.targets[reputation % secret.targets.length];
  return usual && happens(AGREEING, chance) ? usual : pick(secret.targets, chance);
}

/** By how far each lies from the table's middle answer, and then outside what is usual for the table's question. */
function numberMisfit(given: ClueView[], outlook: Outlook): (answer: ClueView) => number {
  const numbers = given.map(({ text }) => Number(text)).toSorted((a, b) => a - b);
  const middle = numbers[Math.floor(numbers.length / 2)] ?? 0;
  const [least, most] = rangeOf(outlook.secret.tableQuestion, outlook) ?? [numbers[0] ?? 0, numbers.at(-1) ?? 0];
  return ({ text }) => {
    const number = Number(text);
    const outside = Math.max(0, least - number, number - most);
    return (Math.abs(number - middle) + 3 * outside) / Math.max(1, most - least);
  };
}

function playerMisfit(given: ClueView[]): (answer: ClueView) => number {
  return ({ answerId }) => 1 / given.filter((other) => other.answerId === answerId).length;
}

export const answering: Mind = {
  play(outlook) {
    const { answerKind, question } = outlook.secret;
    if (answerKind === "player") return { name: "answer", fields: { seatId: playerFor(outlook) } };
    return { name: "answer", fields: { number: numberIn(rangeOf(question, outlook) ?? USUAL_RANGE, outlook) } };
  },
  suspect(outlook) {
    const { view, seatId, secret, chance } = outlook;
    const pointed = view.seats[seatId]?.pointed ?? "";
    if (secret.targets.includes(pointed)) return pointed;
    const given = view.clues.filter(({ passed }) => !passed);
    const misfitOf = secret.answerKind === "player" ? playerMisfit(given) : numberMisfit(given, outlook);
    const weightOf = (suspectId: string): number => {
      const answer = given.find((clue) => clue.seatId === suspectId);
      return (answer ? misfitOf(answer) : BLANK_MISFIT) ** CONVICTION;
    };
    return draw(secret.targets, weightOf, chance);
  },
};
