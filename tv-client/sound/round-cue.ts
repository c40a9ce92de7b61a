import type { PartyView } from "../../common/protocol/view.ts";
import { play } from "./cues.ts";

const done = ({ seats }: PartyView): number => Object.values(seats).filter((seat) => seat.ready || seat.voted).length;

/** Sounds what has changed in the deal, the clues or the vote. */
export function playRoundCue(view: PartyView, before: PartyView | null): void {
  if (!before) return;
  if (view.step !== before.step) play(view.phase === "clues" ? "turn" : view.phase === "vote" ? "vote" : "deal");
  else if (done(view) > done(before)) play("done");
}
