import { LIMITS } from "../../common/protocol/limits.ts";
import type { Chance } from "../rules/chance.ts";
import { holdsWord } from "../words/compare.ts";
import { lengthOf } from "../words/text.ts";
import { theoriesOfOwnWord } from "./belief.ts";
import { draw, sum } from "./draw.ts";
import { hunch } from "./hunch.ts";
import { keyOf, type Clue, type Deal, type Knowledge } from "./knowledge.ts";
import type { Table } from "./table.ts";
import { DOUBT } from "./tuning.ts";

/** Holds no word, so the rules accept it from anyone. */
const SHRUG = "…";

/** What to describe: `word`, and when vague, in terms that suit `twin` too. */
interface Plan extends Deal {
  vague: boolean;
}

function planOf(table: Table, knowledge: Knowledge, chance: Chance): Plan | null {
  const theories = theoriesOfOwnWord(table, knowledge);
  if (theories.length === 0) {
    const likely = hunch(table, knowledge, chance);
    return likely && { ...likely, vague: true };
  }
  const doubt = sum(theories.filter(({ ownCard }) => ownCard === "twin").map(({ odds }) => odds));
  const { deal, ownCard } = draw(theories, ({ odds }) => odds, chance);
  const [word, twin] = ownCard === "word" ? [deal.word, deal.twin] : [deal.twin, deal.word];
  return { word, twin, vague: doubt >= DOUBT };
}

/** For when every clue has been said: two of them together still fit, and make a new phrase. */
function phrasesOf(clues: Clue[], { language }: Knowledge): Clue[] {
  return clues
    .flatMap((first) => clues.filter((second) => second !== first).map((second) => `${first.text}, ${second.text}`))
    .filter((text) => lengthOf(text) <= LIMITS.clueLength)
    .map((text) => ({ text, key: keyOf(text, language) }));
}

/** Lists of clues, from the best to the last resort. */
function* choicesOf({ word, twin, vague }: Plan, knowledge: Knowledge): Generator<Clue[]> {
  const shared = word.clues.filter(({ key }) => twin.signs.has(key));
  if (vague) yield shared;
  yield word.clues;
  if (vague) yield phrasesOf(shared, knowledge);
  yield phrasesOf(word.clues, knowledge);
}

export function chooseClue(table: Table, knowledge: Knowledge, chance: Chance): string {
  const forbidden = table.ownWord === "" ? [] : knowledge.wordsByText.get(table.ownWord);
  // A word from no pack may have other spellings, so any real clue could be refused.
  const plan = forbidden && planOf(table, knowledge, chance);
  if (!plan) return SHRUG;

  const breadth = ({ key }: Clue): number => knowledge.dealsBySign.get(key)?.length ?? 1;
  const obviousness = (_: Clue, index: number): number => 1 / Math.sqrt(index + 1);
  for (const choices of choicesOf(plan, knowledge)) {
    let unsaid = choices.filter(({ key }) => !table.said.has(key));
    while (unsaid.length > 0) {
      const clue = draw(unsaid, plan.vague ? breadth : obviousness, chance);
      if (!forbidden.some((word) => holdsWord(clue.text, word))) return clue.text;
      unsaid = unsaid.filter((other) => other !== clue);
    }
  }
  return SHRUG;
}
