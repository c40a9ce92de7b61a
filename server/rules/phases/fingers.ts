import { POINT_MS } from "../../../common/protocol/read-view.ts";
import { waitAt } from "../match.ts";
import type { At, Phase, PhaseView } from "./phase.ts";
import { closeVote, openAmong } from "./voting.ts";

/** Two seconds to get ready, and then 3, 2, 1, "Point!". */
const COUNTDOWN_MS = 5000 + POINT_MS;

/** An open vote: everyone points a real finger, and the host enters who had most. Before a revote the host starts the count. */
export const fingers: Phase<At<"fingers">> = {
  moves: {
    countDown: {
      whyNot: ({ stage }) => (stage.counting ? "wrong-phase" : null),
      play: (match) => waitAt(match, { ...match.stage, counting: true }),
    },
    declare: {
      play(match, { chance }, { seatIds }) {
        const { revote, candidates } = match.stage;
        if (seatIds.length === 0 || seatIds.some((id) => !candidates.includes(id))) return "not-a-candidate";
        const leaders = candidates.filter((id) => seatIds.includes(id));
        return closeVote(match, { revote, candidates, ballots: [], leaders }, chance);
      },
    },
  },
  waitMs: ({ stage }) => (stage.counting ? COUNTDOWN_MS : 0),
  timeUp: (match) => waitAt(match, { ...match.stage, counting: false, counted: true }),
  onLeave(match, { seatId }) {
    const candidates = match.stage.candidates.filter((id) => id !== seatId);
    return candidates.length < 2 ? openAmong(match, []) : { ...match, stage: { ...match.stage, candidates } };
  },
  // The tie stands until the revote's count begins.
  view({ stage: { candidates, revote, counting, counted } }): PhaseView {
    return { phase: "fingers", candidates, revote, tied: revote && !counting && !counted ? candidates : [] };
  },
};
