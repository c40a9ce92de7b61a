import type { ActionFields } from "../../common/protocol/actions.ts";
import { withEvent, type Match } from "./match.ts";
import type { Move } from "./phases/phase.ts";
import type { Clue } from "./stages.ts";

export function struck({ seatId, round, lap }: Clue): Clue {
  return { seatId, round, lap, kind: "struck" };
}

/** The host takes a typed clue off every screen. */
export const strike: Move<Match, ActionFields["strike"]> = {
  whyNot: ({ clues }) => (clues.some(({ kind }) => kind === "text") ? null : "no-such-clue"),
  play(match, _, { seatId, round, lap }) {
    const clue = match.clues.find((given) => given.seatId === seatId && given.round === round && given.lap === lap);
    if (clue?.kind !== "text") return "no-such-clue";
    const clues = match.clues.map((given) => (given === clue ? struck(given) : given));
    return withEvent({ ...match, clues }, { kind: "struck", seatId });
  },
};
