import type { PartyView } from "../../common/protocol/view.ts";
import { play } from "./cues.ts";

const done = ({ seats }: PartyView): number => Object.values(seats).filter((seat) => seat.ready || seat.voted).length;

/** Sounds a deal, a new turn, and a player who has read their card or voted. No event tells of those. */
export function playRoundCue(view: PartyView, before: PartyView | null): void {
  if (!before) return;
  if (view.step === before.step) {
    if (done(view) > done(before)) play("done");
  } else if (view.phase === "deal") play("deal");
  else if (view.phase === "clues" || view.phase === "writing" || view.phase === "answers") play("turn");
  else if (view.phase === "turning" && view.speakerId)
    play("clue", view.order.indexOf(view.speakerId) / view.order.length);
}
