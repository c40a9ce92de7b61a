import { pick, type Chance } from "../rules/chance.ts";
import { draw } from "./draw.ts";
import type { Deal, Knowledge } from "../packs/knowledge.ts";
import type { Situation } from "./situation.ts";
import { SHORTLIST } from "./tuning.ts";

interface Fitting {
  deal: Deal;
  score: number;
  tieBreak: number;
}

function bestFirst(a: Fitting, b: Fitting): number {
  return b.score - a.score || a.tieBreak - b.tieBreak;
}

function couldBeDealt({ word }: Deal, situation: Situation): boolean {
  return word.text !== situation.ownWord && (situation.category === "" || word.category === situation.category);
}

/** How many of the clues suit each word. A seat that was shown to be odd was not describing the table's. */
function fitCounts(situation: Situation, knowledge: Knowledge): Map<Deal, number> {
  const counts = new Map<Deal, number>();
  for (const { seatId, signs } of situation.remarks) {
    if ((situation.shown.get(seatId) ?? "word") !== "word") continue;
    const suited = new Set(signs.flatMap((sign) => knowledge.dealsBySign.get(sign) ?? []));
    for (const deal of suited) counts.set(deal, (counts.get(deal) ?? 0) + 1);
  }
  return counts;
}

/** With no clue to go on: the twin of its own word, or else any word of the category. */
function shotInTheDark(situation: Situation, { deals }: Knowledge, chance: Chance): Deal | null {
  const twins = deals.filter(({ twin }) => twin.text === situation.ownWord);
  const possible = deals.filter((deal) => couldBeDealt(deal, situation));
  const choices = [twins, possible, deals].find(({ length }) => length > 0);
  return choices ? pick(choices, chance) : null;
}

/** A likely word for the table to hold, for a bot that does not hold it. Null if the packs have no clues. */
export function hunch(situation: Situation, knowledge: Knowledge, chance: Chance): Deal | null {
  const fits = [...fitCounts(situation, knowledge)]
    .filter(([deal]) => couldBeDealt(deal, situation) && !situation.said.has(deal.word.key))
    .map(([deal, score]) => ({ deal, score, tieBreak: chance(1000) }))
    .toSorted(bestFirst);
  const theme = fits[0]?.deal.word.category;
  if (theme === undefined) return shotInTheDark(situation, knowledge, chance);

  // A word of the same kind as the best fit counts one clue more, so that a miss tends to be a near miss.
  const shortlist = fits
    .map((fit) => (fit.deal.word.category === theme ? { ...fit, score: fit.score + 1 } : fit))
    .toSorted(bestFirst)
    .slice(0, SHORTLIST);
  return draw(shortlist, (_, rank) => SHORTLIST - rank, chance).deal;
}
