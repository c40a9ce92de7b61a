import type { Chance } from "../rules/chance.ts";
import { oddness, theoriesOf, type Theory } from "./belief.ts";
import { draw, sum } from "./draw.ts";
import type { Knowledge } from "./knowledge.ts";
import type { Table } from "./table.ts";
import { CONVICTION, RECALL } from "./tuning.ts";

/** An odd bot votes with the room, unless it has allies to spare. Their clues never fade for it. */
function suspicion(table: Table, { deal, ownCard }: Theory, seatId: string): number {
  const hasAllies = ownCard !== "word" && table.hidden.twin + table.hidden.blank > 1;
  return hasAllies ? 1 - oddness(table, deal, seatId) : oddness(table, deal, seatId, RECALL);
}

export function chooseSuspect(table: Table, candidates: string[], knowledge: Knowledge, chance: Chance): string {
  const theories = theoriesOf(table, knowledge, chance);
  const weightOf = (seatId: string): number =>
    sum(theories.map((theory) => theory.odds * suspicion(table, theory, seatId))) ** CONVICTION;
  return draw(candidates, weightOf, chance);
}
