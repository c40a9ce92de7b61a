import type { ActionFields } from "../../common/protocol/actions.ts";
import { isOver } from "./flow.ts";
import { idsInPlay, playerIn, type Match } from "./match.ts";
import { phaseOf } from "./phases/index.ts";
import type { Move } from "./phases/phase.ts";

/** A player who is out names a suspect. They may change their mind until the round's vote closes. */
export const tip: Move<Match, ActionFields["tip"]> = {
  whyNot(match, seatId) {
    const player = playerIn(match, seatId);
    if (isOver(match) || phaseOf(match).followsVote) return "wrong-phase";
    if (!player || player.left) return "not-in-play";
    return player.inPlay ? "not-out" : null;
  },
  play(match, { seatId: voterId }, { seatId: suspectId }) {
    if (!idsInPlay(match).includes(suspectId)) return "not-a-candidate";
    const { round } = match;
    const others = match.tips.filter((given) => given.voterId !== voterId || given.round !== round);
    return { ...match, tips: [...others, { voterId, suspectId, round }] };
  },
};
