import type { CardKind } from "../../common/protocol/vocabulary.ts";
import type { Chance } from "../rules/chance.ts";
import { sum } from "./draw.ts";
import { hunch } from "./hunch.ts";
import type { Deal, Knowledge } from "../packs/knowledge.ts";
import type { Remark, Situation } from "./situation.ts";
import { BLENDING_IN, EXPECTED, type Fit } from "./tuning.ts";

/** One account of the match: which pair was dealt which way round, and so which card is the bot's own. */
export interface Theory {
  deal: Deal;
  ownCard: CardKind;
  /** The theories' odds add up to 1. */
  odds: number;
}

const CARDS: CardKind[] = ["word", "twin", "blank"];

function fitOf({ signs, isOpening }: Remark, { word, twin }: Deal): Fit {
  if (signs.length === 0) return "unknown";
  const suitsTwin = signs.some((sign) => twin.signs.has(sign));
  if (signs.some((sign) => word.signs.has(sign))) return suitsTwin ? "both" : "word";
  if (suitsTwin) return "twin";
  // Once there are clues to follow, a bluff seldom misses by so much: more likely the packs lack a good clue.
  return isOpening ? "neither" : "unknown";
}

function expectation(card: CardKind, remark: Remark, deal: Deal): number {
  const fit = fitOf(remark, deal);
  const blendingIn = remark.round > 1 ? BLENDING_IN : 0;
  return blendingIn * EXPECTED.word[fit] + (1 - blendingIn) * EXPECTED[card][fit];
}

/** How likely the holder of this card would be to give the seat's clues. A `recall` below 1 fades the older ones. */
function likelihood(situation: Situation, deal: Deal, seatId: string, card: CardKind, recall = 1): number {
  const weightOf = ({ round }: Remark): number => recall ** (situation.round - round);
  return situation.remarks
    .filter((remark) => remark.seatId === seatId)
    .reduce((product, remark) => product * expectation(card, remark, deal) ** weightOf(remark), 1);
}

/** How well a theory explains the clues, taking each seat on its own. */
function support(situation: Situation, deal: Deal, ownCard: CardKind): number {
  const others = { ...situation.hidden, [ownCard]: situation.hidden[ownCard] - 1 };
  const explains = (seatId: string): number => {
    const shown = situation.shown.get(seatId);
    if (shown) return likelihood(situation, deal, seatId, shown);
    return sum(CARDS.map((card) => others[card] * likelihood(situation, deal, seatId, card)));
  };
  const speakers = new Set(situation.remarks.map(({ seatId }) => seatId));
  return [...speakers].reduce((product, seatId) => product * explains(seatId), situation.hidden[ownCard]);
}

/** For a bot whose word has clues: either the table shares it, or the table has its twin. */
export function theoriesOfOwnWord(situation: Situation, knowledge: Knowledge): Theory[] {
  const theories = (knowledge.dealsByWord.get(situation.ownWord) ?? [])
    .flatMap(({ word, twin }): Omit<Theory, "odds">[] => [
      { deal: { word, twin }, ownCard: "word" },
      { deal: { word: twin, twin: word }, ownCard: "twin" },
    ])
    .filter(({ ownCard }) => situation.hidden[ownCard] > 0)
    .map(({ deal, ownCard }) => ({ deal, ownCard, odds: support(situation, deal, ownCard) }));
  const total = sum(theories.map(({ odds }) => odds));
  // In a very long match the products can round to nothing.
  return theories.map((theory) => ({ ...theory, odds: total > 0 ? theory.odds / total : 1 / theories.length }));
}

export function theoriesOf(situation: Situation, knowledge: Knowledge, chance: Chance): Theory[] {
  if (situation.ownWord !== "") return theoriesOfOwnWord(situation, knowledge);
  const deal = hunch(situation, knowledge, chance);
  return deal ? [{ deal, ownCard: "blank", odds: 1 }] : [];
}

/** The odds that a seat is on the odd side, to someone who holds the table's word of this deal. */
export function oddness(situation: Situation, deal: Deal, seatId: string, recall = 1): number {
  const weightOf = (card: CardKind): number =>
    situation.hidden[card] * likelihood(situation, deal, seatId, card, recall);
  const odd = weightOf("twin") + weightOf("blank");
  return odd / (odd + weightOf("word"));
}
