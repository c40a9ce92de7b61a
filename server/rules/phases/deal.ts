import type { SeatView } from "../../../common/protocol/view.ts";
import { idsInPlay, withEvent } from "../match.ts";
import { done, type At, type Next, type Phase, type PhaseView } from "./phase.ts";

function unready(match: At<"deal">): string[] {
  return idsInPlay(match).filter((id) => !match.stage.ready.includes(id));
}

function doneIfAllReady(match: At<"deal">): Next {
  return unready(match).length === 0 ? done(match) : match;
}

/** Everyone looks at their card. */
export const deal: Phase<At<"deal">> = {
  awaits: unready,
  moves: {
    ready: {
      whyNot: (match, seatId) => (idsInPlay(match).includes(seatId) ? null : "not-in-play"),
      play: (match, { seatId }) =>
        doneIfAllReady({ ...match, stage: { phase: "deal", ready: [...new Set([...match.stage.ready, seatId])] } }),
    },
    skip: { play: (match) => done(withEvent(match, { kind: "skipped-deal" })) },
  },
  isBeforeFirstClue: () => true,
  onLeave: doneIfAllReady,
  view: (): PhaseView => ({ phase: "deal" }),
  seatView: ({ stage }, seatId): Partial<SeatView> => ({ ready: stage.ready.includes(seatId) }),
};
