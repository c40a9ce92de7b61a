import { timeLeft, type NamedSeat } from "../../common/protocol/read-view.ts";
import type { PartyView } from "../../common/protocol/view.ts";
import { costumeOf, type Part } from "./part.ts";

const WEIGHING_MS = 1300;

export function chooserId({ lineup, seats }: PartyView): string {
  return lineup.find((id) => seats[id]?.awaited) ?? "";
}

/** Whom the chooser seems to weigh up: each in turn by the clock, since nobody knows what they think. */
export function weighedId(view: PartyView, now: number): string {
  const turn = Math.floor((view.duration - timeLeft(view, now)) / WEIGHING_MS);
  return view.candidates[turn % view.candidates.length] ?? "";
}

/** While the Judge or the Avenger makes up their mind. */
export function choicePart(view: PartyView, seat: NamedSeat, weighed: string): Part {
  const [chooser, costume] = [chooserId(view), costumeOf(view, seat)];
  const isAvenging = view.twist === "avenger";
  if (seat.id === chooser) {
    if (!seat.connected) return { costume, light: "lit", mood: "asleep" };
    const acts: Part = isAvenging ? { expression: "glare", points: weighed } : { expression: "glance" };
    return { ...acts, costume, light: "lit", watches: weighed };
  }
  if (seat.id === weighed) return { costume, light: "lit", mood: "nervous", expression: "wide", watches: chooser };
  return { costume, mood: "still", expression: "worried", watches: chooser };
}
