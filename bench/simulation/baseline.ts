import type { Knowledge } from "../../server/packs/knowledge.ts";
import { termOf, type Topic } from "../../server/packs/topics.ts";
import { dot, type Vector } from "../../server/packs/vector.ts";
import { isOdd, playerIn, type Match } from "../../server/rules/match.ts";

// A yardstick for the bots: word vectors alone, in the hands of someone who is told which word the table holds.

function nearness(clue: Vector, { vector, clues }: Topic): number {
  const near = (other: Vector | null): number => (other ? dot(clue, other) : 0);
  return near(vector) + Math.max(0, ...clues.map((listed) => near(listed.vector)));
}

/** Whether, of the others' first clues, the odd player's leans furthest towards the twin and its listed clues. */
export function vectorsFindTheOddOne(match: Match, judgeId: string, knowledge: Knowledge): boolean {
  const { word, twin } = match.entry;
  const deal = knowledge.dealsByWord.get(word.text)?.find((some) => some.twin.text === twin?.text);
  const leanings = match.clues.flatMap((clue) => {
    if (clue.kind !== "text" || clue.round > 1 || clue.seatId === judgeId) return [];
    const { vector } = termOf(clue.text, knowledge.language, knowledge.thesaurus);
    return {
      seatId: clue.seatId,
      lean: vector && deal ? nearness(vector, deal.twin) - nearness(vector, deal.word) : 0,
    };
  });
  const suspect = playerIn(match, leanings.toSorted((a, b) => b.lean - a.lean)[0]?.seatId ?? "");
  return suspect !== undefined && isOdd(suspect);
}
