import type { Secret } from "../../../common/protocol/view.ts";
import { idsInPlay, playerIn, withEvent } from "../match.ts";
import { twistOf } from "../twists/index.ts";
import { done, type At, type Next, type Phase, type PhaseView } from "./phase.ts";
import { countedVote } from "./reveal.ts";

const CHOICE_MS = 30_000;

function optionsIn(match: At<"choice">): string[] {
  return idsInPlay(match).filter((id) => match.stage.candidates.includes(id));
}

/** "" is nobody. */
function choose(match: At<"choice">, seatId: string): Next {
  const told = withEvent(match, { kind: "chose", seatId });
  return done(twistOf(told)?.onChoice?.(told, seatId) ?? told);
}

function isMoot(match: At<"choice">): boolean {
  return (playerIn(match, match.stage.seatId)?.left ?? true) || optionsIn(match).length < 2;
}

/** The holder of a power names one player, or lets the time pass. The twist says what comes of it. */
export const choice: Phase<At<"choice">> = {
  open: (match) =>
    isMoot(match) ? choose(match, "") : withEvent(match, { kind: "choice", seatId: match.stage.seatId }),
  awaits: ({ stage }) => [stage.seatId],
  moves: {
    choose: {
      whyNot: ({ stage }, seatId) => (stage.seatId === seatId ? null : "not-your-choice"),
      play: (match, _, { seatId }) => (optionsIn(match).includes(seatId) ? choose(match, seatId) : "not-a-candidate"),
    },
    skip: { play: (match) => choose(withEvent(match, { kind: "skipped-choice", seatId: match.stage.seatId }), "") },
  },
  handsOver: true,
  waitMs: () => CHOICE_MS,
  timeUp: (match) => choose(match, ""),
  followsVote: true,
  onLeave: (match) => (isMoot(match) ? choose(match, "") : match),
  view: (match): PhaseView => ({ ...countedVote(match), phase: "choice", candidates: optionsIn(match) }),
  secret: (match, seatId): Partial<Secret> => ({ targets: match.stage.seatId === seatId ? optionsIn(match) : [] }),
};
