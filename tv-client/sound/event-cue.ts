import type { PartyView } from "../../common/protocol/view.ts";
import type { EventKind } from "../../common/protocol/vocabulary.ts";
import { showOf, type Show } from "../acting/close-up.ts";
import type { Cue } from "./cues.ts";

const SHOWS: Partial<Record<Show, Cue>> = { heartbreak: "heartbreak", revenge: "revenge", jest: "jest" };

const CUES: Partial<Record<EventKind, (view: PartyView, seatId: string) => Cue>> = {
  placards: () => "placards",
  question: () => "question",
  vote: () => "vote",
  revote: () => "vote",
  tie: () => "gavel",
  choice: () => "heartbeat",
  accused: (view) => (showOf(view) === "ruling" ? "gavel" : "heartbeat"),
  out: (view, seatId) => SHOWS[showOf(view)] ?? (view.seats[seatId]?.side === "table" ? "innocent" : "guilty"),
  "right-guess": () => "right",
  "wrong-guess": () => "wrong",
  ended: ({ winner }) => (winner === "void" ? "gavel" : winner === "table" ? "fanfare" : "getaway"),
};

/** The sound of what has happened between two views. Where several things have, only the last is heard. */
export function eventCue(view: PartyView, before: PartyView): Cue | undefined {
  const fresh = view.events.slice(view.matchNumber === before.matchNumber ? before.events.length : 0);
  return fresh.flatMap(({ kind, seatId }) => CUES[kind]?.(view, seatId) ?? []).pop();
}
