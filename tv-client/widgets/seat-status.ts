import { text } from "../../common/locales/text.ts";
import { roleName } from "../../common/present/wording.ts";
import { nextSpeakerId, presentClue, typedClues, type NamedSeat } from "../../common/protocol/read-view.ts";
import type { ClueView, PartyView } from "../../common/protocol/view.ts";

/** What the TV says of one seat during a round, on its card or in its row of the list. */
export interface SeatStatus {
  /** `ticked` is a turn that has been taken aloud, and `stamp` the role of someone who is out. */
  kind: "clue" | "done" | "ticked" | "speaking" | "next" | "empty" | "stamp";
  words: string;
  /** Their clues before this one, oldest first. */
  earlier: string[];
  /** Their place in the speaking order. */
  turn?: number | undefined;
}

const isVote = ({ phase }: PartyView): boolean => phase === "vote" || phase === "fingers";

/** This lap's clue. In a vote that cut a lap short, it is their last of the round. */
function shownClue(view: PartyView, seatId: string): ClueView | undefined {
  if (!isVote(view)) return presentClue(view, seatId);
  return view.clues.filter((clue) => clue.seatId === seatId && clue.round === view.round).pop();
}

function presentStatus(view: PartyView, seat: NamedSeat): Pick<SeatStatus, "kind" | "words"> {
  if (!seat.inPlay)
    return seat.role ? { kind: "stamp", words: roleName(view, seat.role) } : { kind: "empty", words: text.left };
  if (view.phase === "deal")
    return seat.ready
      ? { kind: "done", words: text.ready }
      : { kind: "empty", words: seat.connected ? text.tv.reading : text.away };
  const clue = shownClue(view, seat.id);
  const isTyped = view.settings.clues === "typed";
  if (seat.held) return { kind: "empty", words: text.classroom.held };
  if (clue?.struck) return { kind: "empty", words: text.classroom.struck };
  if (clue?.text) return { kind: "clue", words: clue.text };
  if (isTyped && clue) return { kind: "empty", words: text.passed };
  if (view.phase === "vote")
    return seat.voted
      ? { kind: "done", words: text.voted }
      : { kind: "empty", words: seat.awaited ? text.tv.waiting : "" };
  if (clue) return { kind: "ticked", words: "" };
  if (view.phase === "fingers") return { kind: "empty", words: "" };
  if (view.phase === "turning") return { kind: "next", words: "?" };
  if (view.phase === "writing" && seat.ready) return { kind: "done", words: text.ways.written };
  if (view.phase === "writing" && seat.connected) return { kind: "speaking", words: "" };
  if (seat.id === view.speakerId)
    return { kind: "speaking", words: seat.power === "mime" ? text.twistShow.noWords : "" };
  if (!seat.connected) return { kind: "empty", words: text.away };
  return seat.id === nextSpeakerId(view)
    ? { kind: "next", words: text.upNext }
    : { kind: "empty", words: text.tv.waiting };
}

export function seatStatusOf(view: PartyView, seat: NamedSeat): SeatStatus {
  const present = seat.inPlay && shownClue(view, seat.id);
  return {
    ...presentStatus(view, seat),
    earlier: typedClues(view, seat.id)
      .filter((clue) => clue !== present)
      .map((clue) => clue.text),
    turn: isVote(view) || view.phase === "writing" || !seat.inPlay ? undefined : view.order.indexOf(seat.id) + 1,
  };
}
