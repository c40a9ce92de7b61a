import type { Knowledge } from "../packs/knowledge.ts";
import { leadsOf, tablesRemarks } from "./hunch.ts";
import type { Situation } from "./situation.ts";
import { AGREEING } from "./tuning.ts";

/** For a bot with no word: too few of the clues suit any one word for the others to be sharing it. */
export function suspectsEveryone(situation: Situation, knowledge: Knowledge): boolean {
  const known = tablesRemarks(situation).length;
  if (situation.ownWord !== "" || known < 2) return false;
  return leadsOf(situation, knowledge).every(({ suited }) => suited < AGREEING * known);
}
