import { text } from "../../common/locales/text.ts";
import { presentClue, seatsOf, type NamedSeat } from "../../common/protocol/read-view.ts";
import type { PartyView } from "../../common/protocol/view.ts";
import type { Character } from "../../common/protocol/vocabulary.ts";
import { expressionOf } from "../board/evidence.ts";
import { pointings, targetOf, type Pointing } from "../board/suspicion.ts";
import type { Part } from "./part.ts";
import { roundPart } from "./round.ts";

/** What is on a placard. */
export type Showing =
  | { kind: "awaited" | "done" | "face-down" | "blank" }
  | { kind: "number"; digits: string }
  | { kind: "player"; name: string; character: Character };

/** What a part's `watches` calls the table's question. */
export const THE_QUESTION = "question";

export function showingOf(view: PartyView, seat: NamedSeat): Showing {
  const clue = presentClue(view, seat.id);
  if (!clue && !seat.inPlay) return { kind: "face-down" };
  if (!clue) return { kind: seat.ready ? "done" : seat.awaited && view.phase === "answers" ? "awaited" : "face-down" };
  const named = view.seats[clue.answerId];
  if (named) return { kind: "player", name: named.name, character: named.character };
  return clue.text ? { kind: "number", digits: clue.text } : { kind: "blank" };
}

/** The fingers of the talk, which stay up through the first secret vote. They were public, as ballots are not. */
export function raisedFingers(view: PartyView): Pointing[] {
  if (view.phase !== "vote" || view.revote) return pointings(view);
  return seatsOf(view, view.order)
    .filter(({ pointed }) => view.order.includes(pointed))
    .map(({ id, pointed }) => ({ fromId: id, toId: pointed }));
}

function accusing(view: PartyView, seat: NamedSeat, lampId: string): Part {
  const fingers = raisedFingers(view);
  const target = targetOf(fingers, seat.id);
  const accuser = fingers.find(({ toId }) => toId === seat.id)?.fromId;
  return {
    ...(seat.id === lampId && { light: "lit", mood: "nervous" }),
    expression: expressionOf(seat, fingers, lampId),
    watches: target || (lampId !== seat.id && lampId) || accuser,
    points: seat.voted ? undefined : target,
  };
}

/** From the deal to the vote. It follows the pointing, and never reads an answer. */
export function answersPart(view: PartyView, seat: NamedSeat, lampId: string): Part {
  const usual = roundPart(view, seat);
  if (seat.left) return { ...usual, tag: { word: text.left, look: "ink" } };
  if (!seat.inPlay || !seat.connected) return usual;
  if (view.phase === "answers") return { ...usual, ...(seat.ready ? { expression: "smug" } : { mood: "reading" }) };
  if (view.phase === "placards")
    return { ...usual, ...(view.question ? { expression: "wide", watches: THE_QUESTION } : { expression: "glance" }) };
  const isArguing = view.phase === "talk" || (raisedFingers(view).length > 0 && !usual.watches && !usual.mood);
  return isArguing ? { ...usual, ...accusing(view, seat, lampId) } : usual;
}
