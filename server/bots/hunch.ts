import type { Knowledge } from "../packs/knowledge.ts";
import type { Deal, Topic } from "../packs/topics.ts";
import { blend, dot } from "../packs/vector.ts";
import { pick, type Chance } from "../rules/chance.ts";
import { best, draw, sum } from "./draw.ts";
import { fitOf, isListed } from "./fit.ts";
import type { Remark, Situation } from "./situation.ts";
import { BEST_FIT, FITS, NEAR_MISS, SHORTLIST, STRAY, TELLING } from "./tuning.ts";

/** A quick look at every word keeps this many for a close one, which weighs the latest clues. */
const [LOOKED_AT, CLUES_WEIGHED] = [24, 12];
/** In the quick look, a listed clue counts as much as this much nearness. */
const LISTED_NEARNESS = 0.15;
/** What it adds to the evidence that a word is in a pack that the host has chosen. */
const IN_USE = 2;
/** Clues. In a longer match the telling ones get said for want of others. */
const USUAL_LAP = 5;

/** A word that the table may hold. */
export interface Lead {
  deal: Deal;
  /** The log of how well it explains the clues. */
  evidence: number;
  /** How many of the clues suit it, how many are in its list, and how many are at the head of that, with less for each lap. */
  suited: number;
  listed: number;
  telling: number;
}

function couldBeDealt({ text, key, category }: Topic, situation: Situation): boolean {
  return (
    text !== situation.ownWord &&
    !situation.said.has(key) &&
    (situation.category === "" || category === situation.category)
  );
}

/** A seat that was shown to be odd was not describing the table's word. */
export function tablesRemarks({ remarks, shown }: Situation): Remark[] {
  return remarks
    .filter(({ seatId, kind, isEcho }) => kind === "known" && !isEcho && (shown.get(seatId) ?? "word") === "word")
    .slice(-CLUES_WEIGHED);
}

/** How many of these clues each word lists. */
export function listedCounts(remarks: Remark[]): Map<Topic, number> {
  const counts = new Map<Topic, number>();
  for (const { listers } of remarks) for (const topic of listers) counts.set(topic, (counts.get(topic) ?? 0) + 1);
  return counts;
}

/** Likeliest first, and each word once. */
export function leadsOf(situation: Situation, knowledge: Knowledge): Lead[] {
  const remarks = tablesRemarks(situation);
  const counts = listedCounts(remarks);
  const laps = Math.max(1, remarks.length / USUAL_LAP);
  const drift = blend(
    remarks.flatMap(({ senses }) => senses.flatMap(({ vector, companyGist }) => [vector, companyGist])),
  );
  const glance = ({ word }: Deal): number =>
    couldBeDealt(word, situation)
      ? LISTED_NEARNESS * (counts.get(word) ?? 0) + (drift && word.gist ? dot(drift, word.gist) : 0)
      : 0;
  const leads = best(knowledge.deals, glance, LOOKED_AT).map((deal): Lead => {
    const fits = remarks.map((remark) => Math.min(BEST_FIT, fitOf(remark, deal.word, knowledge)));
    const listed = remarks.map((remark) => isListed(remark, deal.word));
    return {
      deal,
      evidence:
        sum(fits.map((fit) => Math.log(STRAY.twin + Math.exp(fit)))) +
        (situation.isInUse(deal.word.packId) ? IN_USE : 0),
      suited: fits.filter((fit, at) => fit >= FITS || listed[at]).length,
      listed: listed.filter(Boolean).length,
      telling: deal.word.clues.slice(0, TELLING).filter(({ key }) => situation.said.has(key)).length / laps ** 1.5,
    };
  });
  return leads
    .toSorted((a, b) => b.evidence - a.evidence)
    .filter((lead, at, all) => all.findIndex(({ deal }) => deal.word.key === lead.deal.word.key) === at);
}

/** With no clue to go on: the twin of its own word, or else any word of the category. */
function shotInTheDark(situation: Situation, { deals }: Knowledge, chance: Chance): Deal | null {
  const twins = deals.filter(({ twin }) => situation.ownWord !== "" && twin.text === situation.ownWord);
  const possible = deals.filter(({ word }) => couldBeDealt(word, situation));
  const inUse = possible.filter(({ word }) => situation.isInUse(word.packId));
  const choices = [twins, inUse, possible, deals].find(({ length }) => length > 0);
  return choices ? pick(choices, chance) : null;
}

/** Someone who heard the clues could have thought of this word as well as the best. */
function isNearMiss({ suited, listed }: Lead, first: Lead): boolean {
  return suited >= Math.max(Math.min(2, first.suited), first.suited * NEAR_MISS) && listed >= Math.min(2, first.listed);
}

/** A likely word for the table to hold, for a bot that does not hold it. Null if it knows no words. */
export function hunch(situation: Situation, knowledge: Knowledge, chance: Chance): Deal | null {
  const leads = leadsOf(situation, knowledge);
  const [first] = leads;
  if (!first) return shotInTheDark(situation, knowledge, chance);
  const shortlist = leads.filter((lead) => isNearMiss(lead, first)).slice(0, SHORTLIST);
  const insight = situation.skill.insight * first.telling ** 2;
  return draw(shortlist, ({ evidence }) => Math.exp(insight * (evidence - first.evidence)), chance).deal;
}
