import { text } from "../locales/text.ts";
import { POINT_MS, seatsOf, timeLeft } from "../protocol/read-view.ts";
import type { PartyView } from "../protocol/view.ts";
import { control, type Control } from "./rows.ts";

// An open vote, for both pages.

/** A revote waits for the host to start its count. After any count the host enters what the fingers said. */
export function openVoteStage({ phase, duration, tied }: PartyView): "waiting" | "counting" | "entering" | undefined {
  if (phase !== "fingers") return undefined;
  return duration > 0 ? "counting" : tied.length > 0 ? "waiting" : "entering";
}

/** 3, 2, 1, and 0 for "Point!", by the server's clock. There is none while the table gets ready. */
export function beatOf(view: PartyView, now: number): number | undefined {
  if (openVoteStage(view) !== "counting") return undefined;
  const beat = Math.max(0, Math.ceil((timeLeft(view, now) - POINT_MS) / 1000));
  return beat <= 3 ? beat : undefined;
}

export function beatText(beat: number): string {
  return beat === 0 ? text.ways.point : String(beat);
}

export function countDownControl(view: PartyView): Control {
  const label = openVoteStage(view) === "waiting" ? text.ways.startCount : text.ways.countAgain;
  return control(label, "countDown", {}, { id: `countDown ${view.step}` });
}

export function withTickFlipped(tickedIds: string[], id: string): string[] {
  return tickedIds.includes(id) ? tickedIds.filter((other) => other !== id) : [...tickedIds, id];
}

/** Sends the host's ticks, after asking. There is none until a candidate is ticked. */
export function declareControl(view: PartyView, tickedIds: string[]): Control | undefined {
  const seatIds = view.candidates.filter((id) => tickedIds.includes(id));
  const names = seatsOf(view, seatIds).map((seat) => seat.name);
  const [name, ...others] = names;
  if (name === undefined) return undefined;
  const { ways } = text;
  return others.length === 0
    ? control(text.phone.vote.accuse(name), "declare", { seatIds }, { warning: ways.accuseWarning(name) })
    : control(ways.declareTie(names.length), "declare", { seatIds }, { warning: ways.tieWarning(names) });
}
