import type { Chance } from "../rules/chance.ts";
import { oddness, theoriesOf, type Theory } from "./belief.ts";
import { draw, sum } from "./draw.ts";
import type { Knowledge } from "../packs/knowledge.ts";
import type { Situation } from "./situation.ts";
import { CONVICTION, RECALL } from "./tuning.ts";

/** An odd bot votes with the room, unless it has allies to spare. Their clues never fade for it. */
function suspicion(situation: Situation, { deal, ownCard }: Theory, seatId: string): number {
  const hasAllies = ownCard !== "word" && situation.hidden.twin + situation.hidden.blank > 1;
  return hasAllies ? 1 - oddness(situation, deal, seatId) : oddness(situation, deal, seatId, RECALL);
}

export function chooseSuspect(
  situation: Situation,
  candidates: string[],
  knowledge: Knowledge,
  chance: Chance,
): string {
  const theories = theoriesOf(situation, knowledge, chance);
  const weightOf = (seatId: string): number =>
    sum(theories.map((theory) => theory.odds * suspicion(situation, theory, seatId))) ** CONVICTION;
  return draw(candidates, weightOf, chance);
}
