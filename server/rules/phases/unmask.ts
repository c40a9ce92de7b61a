import { changePlayer, withEvent } from "../match.ts";
import { done, type At, type Phase, type PhaseView } from "./phase.ts";
import { countedVote, paced } from "./reveal.ts";

/** One player is put out, and their role is shown. */
export const unmask: Phase<At<"unmask">> = {
  ...paced(done),
  open(match) {
    const { seatId, by } = match.stage;
    return withEvent(changePlayer(match, seatId, { inPlay: false, shown: true, ...(by && { outBy: by }) }), {
      kind: "out",
      seatId,
    });
  },
  waitMs: () => 2200,
  view: (match): PhaseView => ({
    phase: "reveal",
    moment: "unmask",
    accusedId: match.stage.seatId,
    ...countedVote(match),
  }),
};
