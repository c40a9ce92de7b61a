import { LIMITS } from "../../common/protocol/limits.ts";
import type { Chance } from "../rules/chance.ts";
import { holdsWord } from "../words/compare.ts";
import { lengthOf } from "../words/text.ts";
import { theoriesOfOwnWord } from "./belief.ts";
import { draw, happens, sum } from "./draw.ts";
import { hunch } from "./hunch.ts";
import { keyOf, type Clue, type Deal, type Knowledge } from "../packs/knowledge.ts";
import type { Situation } from "./situation.ts";
import { CAUTION, CONVINCED } from "./tuning.ts";

interface Choice {
  clues: Clue[];
  weightOf: (clue: Clue, rank: number) => number;
}

/** For when every clue has been said: two of them together still fit, and make a new phrase. */
function phrasesOf(clues: Clue[], { language }: Knowledge): Clue[] {
  return clues
    .flatMap((first) => clues.filter((second) => second !== first).map((second) => `${first.text}, ${second.text}`))
    .filter((text) => lengthOf(text) <= LIMITS.clueLength)
    .map((text) => ({ text, key: keyOf(text, language) }));
}

function sharedClues({ word, twin }: Deal): Clue[] {
  return word.clues.filter(({ key }) => twin.signs.has(key));
}

function vaguely(clues: Clue[], { dealsBySign }: Knowledge): Choice {
  return { clues, weightOf: ({ key }) => dealsBySign.get(key)?.length ?? 1 };
}

function plainly(clues: Clue[]): Choice {
  return { clues, weightOf: (_, rank) => 1 / Math.sqrt(rank + 1) };
}

function* bluffs(situation: Situation, knowledge: Knowledge, chance: Chance): Generator<Choice> {
  const likely = hunch(situation, knowledge, chance);
  if (!likely) return;
  yield vaguely(sharedClues(likely), knowledge);
  yield vaguely(likely.word.clues, knowledge);
  yield plainly(phrasesOf(likely.word.clues, knowledge));
}

/** What the bot would say, from its first choice to its last resort. */
function* choicesOf(situation: Situation, knowledge: Knowledge, chance: Chance): Generator<Choice> {
  const theories = theoriesOfOwnWord(situation, knowledge);
  if (theories.length > 0) {
    const { deal, ownCard } = draw(theories, ({ odds }) => odds, chance);
    const [own, other] = ownCard === "word" ? [deal.word, deal.twin] : [deal.twin, deal.word];
    // The Jester sounds as the odd side would: with the twin's clues, or else with a bluffer's.
    if (situation.playsTheFool)
      yield situation.hidden.twin > 0 ? plainly(other.clues) : vaguely(sharedClues(deal), knowledge);
    const doubt = sum(theories.filter((theory) => theory.ownCard === "twin").map(({ odds }) => odds));
    const [tableWord, oddsOfError] = doubt >= CONVINCED ? [other, 1 - doubt] : [own, doubt];
    // A clue that suits both words is safe whichever of them the table holds.
    if (happens(CAUTION * oddsOfError, chance)) yield vaguely(sharedClues(deal), knowledge);
    yield plainly(tableWord.clues);
    yield plainly(phrasesOf(tableWord.clues, knowledge));
  }
  yield* bluffs(situation, knowledge, chance);
}

/** Undefined if it has nothing that is safe to say. */
export function chooseClue(situation: Situation, knowledge: Knowledge, chance: Chance): string | undefined {
  const forbidden = situation.ownWord === "" ? [] : knowledge.wordsByText.get(situation.ownWord);
  // A word from no pack may have spellings that the bot cannot know, so any real clue could be refused.
  if (!forbidden) return undefined;

  for (const { clues, weightOf } of choicesOf(situation, knowledge, chance)) {
    let unsaid = clues.filter(({ key }) => !situation.said.has(key));
    while (unsaid.length > 0) {
      const clue = draw(unsaid, weightOf, chance);
      if (!forbidden.some((word) => holdsWord(clue.text, word, knowledge.language))) return clue.text;
      unsaid = unsaid.filter((other) => other !== clue);
    }
  }
  return undefined;
}
