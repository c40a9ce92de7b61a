import type { CardKind } from "../../common/protocol/vocabulary.ts";
import type { Knowledge } from "../packs/knowledge.ts";
import { NO_TWIN, type Deal, type Topic } from "../packs/topics.ts";
import { sum } from "./draw.ts";
import { fitOf, isListed, names } from "./fit.ts";
import { leadsOf } from "./hunch.ts";
import type { Remark, Situation } from "./situation.ts";
import {
  BABBLE,
  BEST_FIT,
  BLENDING_IN,
  BLUFF,
  ECHO,
  HEDGING,
  NONSENSE,
  NONSENSE_AMONG_MANY,
  STRAY,
  UNREAD_FIT,
} from "./tuning.ts";

/** One account of the match: which pair was dealt which way round, and so which card is the bot's own. */
export interface Theory {
  deal: Deal;
  ownCard: CardKind;
  /** The theories' odds add up to 1. */
  odds: number;
}

const CARDS: CardKind[] = ["word", "twin", "blank"];
/** So many accounts of a word that is in many pairs, and so many words for a table whose word is not known. */
const [MOST_DEALS, MOST_LEADS] = [6, 3];
/** The odds that a single word's twin is any one of the likeliest words. */
const ANY_ONE_WORD = 0.01;
/** Nobody may say their own word. It is not 0, since a guest may have been given the word in another language. */
const FORBIDDEN = 0.01;

/** How likely this clue is from someone who is describing this word, against anyone's clue for any word. */
function aptnessOf(remark: Remark, topic: Topic, knowledge: Knowledge): number {
  if (remark.kind === "stranger") return Math.exp(UNREAD_FIT);
  const fit = Math.min(BEST_FIT, fitOf(remark, topic, knowledge));
  return Math.exp(knowledge.thesaurus ? fit : Math.max(UNREAD_FIT, fit));
}

/** From 0 for a clue that suits one of the words to 1 for one that suits neither. */
function nonsenseIn(remark: Remark, { word, twin }: Deal, knowledge: Knowledge): number {
  if (remark.kind === "babble") return 1;
  const aptness = Math.max(aptnessOf(remark, word, knowledge), aptnessOf(remark, twin, knowledge));
  return 1 / (1 + (aptness / NONSENSE) ** 2);
}

/** How much likelier this clue is from a player with no word than from one who holds the table's. */
function bluffOdds(remark: Remark, word: Topic, aptness: number): number {
  if (remark.isEcho) return BLUFF.echo;
  // One who has caught on says what anyone would. A clue that fits and is not on that list takes knowing the word.
  const caughtOn = remark.round > 1 ? BLENDING_IN.later : Math.min(BLUFF.caughtOn, BLUFF.eachClue * (remark.heard + 1));
  const missed = BLUFF.missed + BLUFF.misled * remark.follows ** 2;
  return caughtOn * (isListed(remark, word) ? 1 : BLUFF.original) + missed / (BLUFF.doubt + aptness);
}

/** How likely the holder of each card would be to give this clue. */
function expectations(
  remark: Remark,
  deal: Deal,
  { hidden }: Situation,
  knowledge: Knowledge,
): Record<CardKind, number> {
  if (remark.kind === "babble") return BABBLE;
  const { word, twin } = deal;
  const [forWord, forTwin] = [aptnessOf(remark, word, knowledge), aptnessOf(remark, twin, knowledge)];
  const blending = remark.round > 1 ? BLENDING_IN.later : remark.heard > 1 ? BLENDING_IN.first : 0;
  const hedging = isListed(remark, word) && isListed(remark, twin) ? HEDGING * Math.min(forWord, forTwin) : 0;
  const nonsense = hidden.twin > 1 ? NONSENSE_AMONG_MANY * nonsenseIn(remark, deal, knowledge) : 0;
  const base = remark.isEcho ? ECHO : STRAY;
  return {
    word: names(remark, word, knowledge) ? FORBIDDEN : base.word + forWord,
    twin: names(remark, twin, knowledge)
      ? FORBIDDEN
      : base.twin + hedging + nonsense + blending * forWord + (1 - blending) * forTwin,
    blank: (base.word + forWord) * bluffOdds(remark, word, forWord),
  };
}

/** For each card, the log of how likely its holder would be to give the seat's clues. A `recall` below 1 fades old ones. */
function evidence(
  situation: Situation,
  deal: Deal,
  seatId: string,
  knowledge: Knowledge,
  recall = 1,
): Record<CardKind, number> {
  const logs = { word: 0, twin: 0, blank: 0 };
  for (const remark of situation.remarks.filter((some) => some.seatId === seatId)) {
    const expected = expectations(remark, deal, situation, knowledge);
    for (const card of CARDS) logs[card] += recall ** (situation.round - remark.round) * Math.log(expected[card]);
  }
  return logs;
}

/** The log of how well a theory explains the clues, taking each seat on its own. */
function support(situation: Situation, { deal, ownCard, odds }: Theory, knowledge: Knowledge): number {
  const others = { ...situation.hidden, [ownCard]: situation.hidden[ownCard] - 1 };
  const explains = (seatId: string): number => {
    const [logs, shown] = [evidence(situation, deal, seatId, knowledge), situation.shown.get(seatId)];
    return shown ? logs[shown] : Math.log(sum(CARDS.map((card) => others[card] * Math.exp(logs[card]))));
  };
  const speakers = new Set(situation.remarks.map(({ seatId }) => seatId));
  return Math.log(odds * situation.hidden[ownCard]) + sum([...speakers].map(explains));
}

function weighed(situation: Situation, priors: Theory[], knowledge: Knowledge): Theory[] {
  const possible = priors.filter(({ ownCard }) => situation.hidden[ownCard] > 0);
  const logs = possible.map((theory) => support(situation, theory, knowledge));
  const odds = logs.map((log) => Math.exp(log - Math.max(...logs)) || 0);
  return possible.map((theory, at) => ({ ...theory, odds: (odds[at] ?? 0) / sum(odds) || 0 }));
}

/** The pairs that its word is in: those of the packs in use, if there are any. */
export function ownDeals(situation: Situation, knowledge: Knowledge): Deal[] {
  const deals = knowledge.dealsByWord.get(situation.ownWord) ?? [];
  const inUse = deals.filter(({ word }) => situation.isInUse(word.packId));
  return (inUse.length > 0 ? inUse : deals).slice(0, MOST_DEALS);
}

/** For a bot that knows its word: either the table shares it, or the table has its twin. */
export function theoriesOfOwnWord(situation: Situation, knowledge: Knowledge): Theory[] {
  const priors = ownDeals(situation, knowledge).flatMap(({ word, twin }): Theory[] => {
    const isUnknown = twin === NO_TWIN && situation.hidden.twin > 0;
    const leads = isUnknown ? leadsOf(situation, knowledge).slice(0, MOST_LEADS) : [];
    return [
      { deal: { word, twin }, ownCard: "word", odds: 1 },
      { deal: { word: twin, twin: word }, ownCard: "twin", odds: 1 },
      ...leads.map(({ deal }): Theory => ({
        deal: { word: deal.word, twin: word },
        ownCard: "twin",
        odds: ANY_ONE_WORD,
      })),
    ];
  });
  return weighed(situation, priors, knowledge);
}

export function theoriesOf(situation: Situation, knowledge: Knowledge): Theory[] {
  if (situation.ownWord !== "") return theoriesOfOwnWord(situation, knowledge);
  const leads = leadsOf(situation, knowledge).slice(0, MOST_LEADS);
  return weighed(
    situation,
    leads.map(({ deal }) => ({ deal, ownCard: "blank", odds: 1 })),
    knowledge,
  );
}

/** The odds that a seat is on the odd side, to someone who holds the table's word of this deal. */
export function oddness(situation: Situation, deal: Deal, seatId: string, knowledge: Knowledge, recall = 1): number {
  const logs = evidence(situation, deal, seatId, knowledge, recall);
  const weightOf = (card: CardKind): number => situation.hidden[card] * Math.exp(logs[card] - logs.word);
  const odd = weightOf("twin") + weightOf("blank");
  return odd / (odd + weightOf("word"));
}

/** How much the seat's latest clue sounds like nonsense, from 0 to 1. */
export function nonsenseFrom({ remarks }: Situation, deal: Deal, seatId: string, knowledge: Knowledge): number {
  const latest = remarks.findLast((remark) => remark.seatId === seatId);
  return latest ? nonsenseIn(latest, deal, knowledge) : 0;
}
