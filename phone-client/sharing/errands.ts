import type { NamedSeat } from "../../common/protocol/read-view.ts";
import type { PartyView } from "../../common/protocol/view.ts";

// Why a shared phone goes into one person's hands, and for how long.

/** A look at the card, a tip, or a change of ballot or answer. */
export type Asked = "card" | "tip" | "vote" | "answer";
/** Nobody has to ask for a `move`, which the table is waiting for. */
export type ErrandKind = Asked | "move";

export interface Errand {
  kind: ErrandKind;
  seatId: string;
  /** The errand is over as soon as this would read differently. */
  occasion: string;
}

/** Talk, a spoken clue and a line are for the whole room. Any other wait, in any phase, is taken to be for a secret. */
function waitsInTheOpen({ phase, settings, strokes }: PartyView): boolean {
  return phase === "talk" || (phase === "clues" && (settings.clues === "spoken" || strokes.length > 0));
}

/** Those of a phone's people who owe a secret move, in the order of play. */
export function owingAMove(view: PartyView, people: NamedSeat[]): NamedSeat[] {
  const owing = waitsInTheOpen(view) ? [] : people.filter((seat) => seat.awaited);
  return view.lineup.flatMap((id) => owing.filter((seat) => seat.id === id));
}

/** What this person can ask to be handed the phone for. */
export function errandsOpenTo(view: PartyView, { id, inPlay, awaited, secret }: NamedSeat): Asked[] {
  if (!secret || !view.lineup.includes(id) || view.phase === "result") return [];
  const isOpen = {
    card: inPlay || !secret.hidden,
    tip: secret.may.includes("tip") && view.phase !== "deal",
    vote: secret.may.includes("vote") && !awaited,
    answer: secret.may.includes("answer") && !awaited,
  };
  return (["card", "tip", "vote", "answer"] as const).filter((kind) => isOpen[kind]);
}

/** A look or a pencilled tip lasts through others' turns, but not into a turn of this phone's. */
function occasionOf(view: PartyView, people: NamedSeat[], { secret }: NamedSeat): string {
  const step = owingAMove(view, people).length > 0 ? view.step : "";
  return [view.matchNumber, view.round, view.phase, step, secret?.vote, secret?.tip, secret?.answer].join(" ");
}

export function errandFor(view: PartyView, people: NamedSeat[], seat: NamedSeat, kind: ErrandKind): Errand {
  return { kind, seatId: seat.id, occasion: occasionOf(view, people, seat) };
}

export function stillStands(view: PartyView, people: NamedSeat[], { kind, seatId, occasion }: Errand): boolean {
  const seat = people.find(({ id }) => id === seatId);
  if (!seat || people.length < 2 || occasion !== occasionOf(view, people, seat)) return false;
  return kind === "move" ? owingAMove(view, people).includes(seat) : errandsOpenTo(view, seat).includes(kind);
}
