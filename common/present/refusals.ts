import type { Problem } from "../protocol/refusals.ts";
import type { PartyView } from "../protocol/view.ts";

const stopsStart = (problem: Problem) => (view: PartyView) => view.cannotStart === problem;

/** The refusals that describe the party, and not the tap, each with the test of whether it still does. */
const STILL_SO: Partial<Record<Problem, (view: PartyView) => boolean>> = {
  paused: (view) => view.paused,
  "no-ballots": (view) => view.ballotsCast === 0,
  "reactions-off": (view) => !view.guards.reactions,
  "not-for-family": (view) => view.guards.familyFilter,
  "too-few-players": stopsStart("too-few-players"),
  "too-many-players": stopsStart("too-many-players"),
  "no-impostors": stopsStart("no-impostors"),
};

/** False once a refusal has stopped being true, and so has to leave the screen. */
export function stillHolds(problem: Problem, view: PartyView): boolean {
  return STILL_SO[problem]?.(view) ?? true;
}
