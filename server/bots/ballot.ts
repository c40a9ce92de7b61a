import type { Knowledge } from "../packs/knowledge.ts";
import type { Chance } from "../rules/chance.ts";
import { nonsenseFrom, oddness, theoriesOf, type Theory } from "./belief.ts";
import { draw, sum } from "./draw.ts";
import type { Situation } from "./situation.ts";

/** Keeps the odds finite where a bot is all but certain. */
const DOUBT = 0.001;

/** An odd bot votes with the room, unless it has allies to spare. Their clues never fade for it. */
function suspicion(situation: Situation, { deal, ownCard }: Theory, seatId: string, knowledge: Knowledge): number {
  const { twin, blank } = situation.hidden;
  if (ownCard === "word" || twin + blank <= 1)
    return oddness(situation, deal, seatId, knowledge, situation.skill.recall);
  const isNoAlly = 1 - oddness(situation, deal, seatId, knowledge);
  // An ally who holds a word has no need of nonsense, and whoever talks it makes the best scapegoat.
  return blank > 0 ? isNoAlly : Math.max(isNoAlly / 2, nonsenseFrom(situation, deal, seatId, knowledge));
}

/** `leaning` multiplies the odds against a seat, for what is not in the clues. */
export function chooseSuspect(
  situation: Situation,
  candidates: string[],
  knowledge: Knowledge,
  chance: Chance,
  leaning: (seatId: string) => number = () => 1,
): string {
  const theories = theoriesOf(situation, knowledge);
  const conviction = situation.skill.conviction / situation.round ** 2;
  function weightOf(seatId: string): number {
    const share = sum(theories.map((theory) => theory.odds * suspicion(situation, theory, seatId, knowledge)));
    return ((leaning(seatId) * (share + DOUBT)) / (1 - share + DOUBT)) ** conviction;
  }
  return draw(candidates, weightOf, chance);
}
