import type { Knowledge } from "../packs/knowledge.ts";
import { NO_TWIN, rankIn, type Deal, type Term, type Topic } from "../packs/topics.ts";
import type { Chance } from "../rules/chance.ts";
import { holdsWord } from "../words/compare.ts";
import { theoriesOfOwnWord } from "./belief.ts";
import { draw, happens, sum } from "./draw.ts";
import { hunch, listedCounts, tablesRemarks } from "./hunch.ts";
import { ideasFor } from "./ideas.ts";
import type { Situation } from "./situation.ts";
import { CAUTION, CONVINCED, TELLING } from "./tuning.ts";

/** A word that lists one more of the clues so far is this many times likelier to an impostor. */
const EACH_CLUE = 3;
/** With no other word in the running, a clue is still possible. And past a point, more cover is no better. */
const COVER = { least: 0.05, most: 6 };

const TOO_TELLING = 0.08;
/** A clue that suits the twin as well does not clear its speaker. */
const PROVES_NOTHING = 0.5;

/** Clues to choose from, most obvious first, and the word that they are meant for. */
interface Choice {
  clues: Term[];
  topic: Topic;
}

function sharedClues({ word, twin }: Deal): Choice {
  return { clues: word.clues.filter(({ key }) => rankIn(twin, key) >= 0), topic: word };
}

function* describing(topic: Topic, { said }: Situation, knowledge: Knowledge): Generator<Choice> {
  yield { clues: topic.clues, topic };
  yield { clues: ideasFor(topic, (key) => !said.has(key), knowledge), topic };
}

/** What the bot would say, from its first choice to its last resort. */
function* choicesOf(situation: Situation, knowledge: Knowledge, chance: Chance): Generator<Choice> {
  const theories = theoriesOfOwnWord(situation, knowledge);
  if (theories.length > 0) {
    const { deal, ownCard } = draw(theories, ({ odds }) => odds, chance);
    const [own, other] = ownCard === "word" ? [deal.word, deal.twin] : [deal.twin, deal.word];
    // The Jester sounds as the odd side would: with the twin's clues, or else with a bluffer's.
    if (situation.playsTheFool && situation.hidden.twin > 0) yield* describing(other, situation, knowledge);
    if (situation.playsTheFool) yield sharedClues(deal);
    const doubt = sum(theories.filter((theory) => theory.ownCard === "twin").map(({ odds }) => odds));
    const hasHeardEnough = situation.round > 1 || situation.remarks.length >= CONVINCED.clues;
    const isConvinced = doubt >= CONVINCED.odds && hasHeardEnough && other !== NO_TWIN;
    const [tableWord, oddsOfError] = isConvinced ? [other, 1 - doubt] : [own, doubt];
    // A clue that suits both words is safe whichever of them the table holds.
    if (happens(CAUTION * oddsOfError, chance)) yield sharedClues(deal);
    yield* describing(tableWord, situation, knowledge);
  }
  const likely = hunch(situation, knowledge, chance);
  if (likely) yield* describing(likely.word, situation, knowledge);
}

/** Favours a clue that, with those already said, would suit other words as well as this one. */
function weigher({ topic }: Choice, situation: Situation, { topicsByClue }: Knowledge): (clue: Term) => number {
  const counts = listedCounts([...tablesRemarks(situation), ...situation.ownRemarks]);
  const behind = (other: Topic): number => Math.max(0, (counts.get(topic) ?? 0) - (counts.get(other) ?? 0));
  const secrecy = situation.skill.secrecy * situation.temperament.secrecy;
  return (clue) => {
    const rivals = (topicsByClue.get(clue.key) ?? []).filter(({ key }) => key !== topic.key);
    const cover = Math.min(COVER.most, COVER.least + sum(rivals.map((rival) => EACH_CLUE ** -behind(rival))));
    // The first things that people think of are the ones that lead an impostor back to the word.
    const obviousness = topic.clues.slice(0, TELLING).includes(clue) ? TOO_TELLING ** (secrecy - 1) : 1;
    const isShared = situation.hidden.twin > 0 && rivals.some(({ key }) => topic.twinNames.includes(key));
    return cover ** Math.min(1, secrecy) * obviousness * (isShared ? PROVES_NOTHING : 1);
  };
}

/** People say "foggy" for "fog", so a list may have it, and the rules allow it. But it hands over the word. */
const isBuiltOn = (topic: Topic, { key }: Term): boolean => topic.key.length > 2 && key.startsWith(topic.key);

/** Never one that has been said, and undefined if it has nothing that `isFit` to say. */
export function chooseClue(
  situation: Situation,
  knowledge: Knowledge,
  chance: Chance,
  isFit: (text: string) => boolean,
): string | undefined {
  const forbidden = situation.ownWord === "" ? [] : knowledge.wordsByText.get(situation.ownWord);
  // A word from no pack may have spellings that the bot cannot know, so any real clue could be refused.
  if (!forbidden) return undefined;

  for (const choice of choicesOf(situation, knowledge, chance)) {
    const weightOf = weigher(choice, situation, knowledge);
    let unsaid = choice.clues
      .filter(({ key, roots }) => ![key, ...roots].some((part) => situation.said.has(part)))
      .filter((clue) => !isBuiltOn(choice.topic, clue));
    while (unsaid.length > 0) {
      const clue = draw(unsaid, weightOf, chance);
      if (isFit(clue.text) && !forbidden.some((word) => holdsWord(clue.text, word, knowledge.language)))
        return clue.text;
      unsaid = unsaid.filter((other) => other !== clue);
    }
  }
  return undefined;
}
