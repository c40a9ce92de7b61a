import type { Expression } from "../../common/art/expressions.ts";
import { text } from "../../common/locales/text.ts";
import { writtenClues, type NamedSeat } from "../../common/protocol/read-view.ts";
import type { ClueView, PartyView } from "../../common/protocol/view.ts";
import type { Slip } from "../widgets/clue-flow.ts";
import { fingersAt, targetOf, type Pointing } from "./suspicion.ts";

// What the board says of one player. All of it is public.

/** Which round a clue is from, or which lap in a game of one round. */
function tagOf({ rules }: PartyView, { round, lap }: ClueView): string {
  return rules.hasRounds ? text.evidence.roundTag(round) : text.evidence.lapTag(lap);
}

/** Their clues, newest first. A spoken clue leaves nothing to show, so a question for them stands in its place. */
export function slipsOf(view: PartyView, seat: NamedSeat): Slip[] {
  const typed = writtenClues(view, seat.id).toReversed();
  const isPresent = (clue: ClueView): boolean => clue.round === view.round && clue.lap === view.lap;
  const slips = typed.map((clue): Slip => ({
    text: clue.text || text.classroom.struck,
    ...(clue.struck
      ? { look: "aside" }
      : isPresent(clue)
        ? { look: "plain" }
        : { look: "earlier", tag: tagOf(view, clue) }),
  }));
  if (!seat.inPlay || typed.some(isPresent)) return slips;
  const hasPassed = view.clues.some((clue) => clue.seatId === seat.id && clue.passed && isPresent(clue));
  const { questions } = text.evidence;
  const turn = view.lineup.indexOf(seat.id) + 3 * (view.matchNumber + view.round);
  const words = hasPassed && view.settings.clues === "typed" ? text.passed : questions[turn % questions.length];
  return [{ text: words ?? "", look: "aside" }, ...slips];
}

/** The role of someone who is out. */
export function outStamp({ inPlay, role }: NamedSeat): string {
  return inPlay ? "" : role ? text.roles[role] : text.left;
}

export function powerName({ power }: NamedSeat): string {
  return power && text.powers[power].name;
}

export function expressionOf(seat: NamedSeat, all: Pointing[], lampId: string): Expression {
  if (!seat.inPlay) return "sad";
  if (!seat.connected) return "doze";
  if (seat.id === lampId) return "worried";
  if (targetOf(all, seat.id)) return "glare";
  if (fingersAt(all, seat.id) > 0) return "wide";
  return lampId ? "glance" : "neutral";
}
