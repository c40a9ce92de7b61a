import { changePlayer, withEvent } from "../match.ts";
import { hasJested } from "../twists/jester.ts";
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
  waitMs(match) {
    const { seatId, by } = match.stage;
    // Nobody saw these coming: they have had no count and no accusation.
    if (by === "lover" || by === "avenger") return 3800;
    return match.players.some((player) => player.id === seatId && hasJested(match, player)) ? 3000 : 2200;
  },
  view: (match): PhaseView => ({
    phase: "reveal",
    moment: "unmask",
    accusedId: match.stage.seatId,
    ...countedVote(match),
  }),
};
