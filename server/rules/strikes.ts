import type { ActionFields } from "../../common/protocol/actions.ts";
import { withEvent, type Match } from "./match.ts";
import type { Move } from "./phases/phase.ts";
import type { Clue } from "./stages.ts";

export function struck({ seatId, round, lap }: Clue): Clue {
  return { seatId, round, lap, kind: "struck" };
}

function canOffend({ kind }: Clue): boolean {
  return kind === "text" || kind === "stroke";
}

/** The host takes a typed clue or a line off every screen. */
export const strike: Move<Match, ActionFields["strike"]> = {
  whyNot: ({ clues }) => (clues.some(canOffend) ? null : "no-such-clue"),
  play(match, _, { seatId, round, lap }) {
    const clue = match.clues.find((given) => given.seatId === seatId && given.round === round && given.lap === lap);
    if (!clue || !canOffend(clue)) return "no-such-clue";
    const clues = match.clues.map((given) => (given === clue ? struck(given) : given));
    return withEvent({ ...match, clues }, { kind: "struck", seatId });
  },
};
