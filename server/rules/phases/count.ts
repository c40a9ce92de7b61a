import { lastVote, waitAt, withEvent } from "../match.ts";
import { ballotsBeforeDecider } from "../tally.ts";
import { done, type At, type Next, type Phase, type PhaseView } from "./phase.ts";
import { countedVote, paced } from "./reveal.ts";

const MOMENT_MS = { count: 4800, decider: 800, tie: 2600, draw: 2200, accused: 1400 };
/** Shorter, so that a revote that needs a draw still fits in ten seconds. */
const RECOUNT_MS = 3200;

function nextMoment(match: At<"count">): Next {
  const { moment } = match.stage;
  const { leaders, accusedId } = lastVote(match);
  if (moment === "tie" || moment === "accused") return done(match);
  if (moment === "count") return waitAt(match, { phase: "count", moment: "decider" });
  if (leaders.length === 0) return done(match);
  if (moment === "decider" && leaders.length > 1)
    return waitAt(withEvent(match, { kind: "tie" }), { phase: "count", moment: accusedId ? "draw" : "tie" });
  return waitAt(withEvent(match, { kind: "accused", seatId: accusedId }), { phase: "count", moment: "accused" });
}

/** The ballots land, and the vote names its suspect or ties. */
export const count: Phase<At<"count">> = {
  ...paced(nextMoment),
  // An open vote has no ballots to land.
  open: (match) =>
    match.stage.moment === "count" && lastVote(match).ballots.length === 0
      ? nextMoment({ ...match, stage: { phase: "count", moment: "decider" } })
      : match,
  waitMs: (match) =>
    match.stage.moment === "count" && lastVote(match).revote ? RECOUNT_MS : MOMENT_MS[match.stage.moment],
  isBuildUp: ({ stage }) => stage.moment !== "tie",
  // Each moment adds to the one before, so that no field runs ahead of the TV.
  view(match): PhaseView {
    const { moment } = match.stage;
    const vote = lastVote(match);
    const { ballots, tied, ...counted } = countedVote(match);
    return {
      phase: "reveal",
      moment,
      ballots: moment === "count" ? ballots.slice(0, ballotsBeforeDecider(vote.ballots, vote.candidates)) : ballots,
      tied: moment === "count" || moment === "decider" ? [] : tied,
      accusedId: moment === "accused" ? vote.accusedId : "",
      ...counted,
    };
  },
};
