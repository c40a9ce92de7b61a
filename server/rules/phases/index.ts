import type { Match } from "../match.ts";
import type { PhaseName } from "../stages.ts";
import { answers } from "./answers.ts";
import { choice } from "./choice.ts";
import { clues } from "./clues.ts";
import { count } from "./count.ts";
import { deal } from "./deal.ts";
import { drawing } from "./drawing.ts";
import { fingers } from "./fingers.ts";
import { guess } from "./guess.ts";
import type { At, Phase } from "./phase.ts";
import { placards } from "./placards.ts";
import { result } from "./result.ts";
import { talk } from "./talk.ts";
import { turning } from "./turning.ts";
import { unmask } from "./unmask.ts";
import { verdict } from "./verdict.ts";
import { vote } from "./vote.ts";
import { writing } from "./writing.ts";

const PHASES: { [Name in PhaseName]: Phase<At<Name>> } = {
  deal,
  clues,
  writing,
  turning,
  drawing,
  answers,
  placards,
  talk,
  vote,
  fingers,
  count,
  choice,
  unmask,
  guess,
  verdict,
  result,
};

/** Give what this returns no other match than this one: it counts on the stage being its own. */
export function phaseOf(match: Match): Phase<Match> {
  return PHASES[match.stage.phase];
}
