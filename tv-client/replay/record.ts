import { text } from "../../common/locales/text.ts";
import { roleName } from "../../common/present/wording.ts";
import { pastVotes, type NamedSeat } from "../../common/protocol/read-view.ts";
import type { PartyView } from "../../common/protocol/view.ts";
import { ALL_OF_US, type Character } from "../../common/protocol/vocabulary.ts";
import { powerName } from "../board/evidence.ts";
import type { Slip } from "../widgets/clue-flow.ts";
import { cluesOf, hasTypedClues, standsOut } from "./script.ts";

// What the replay says of one player.

/** A longer word is on its card above, and the row gives the role that held it. */
const LONGEST_BESIDE_A_NAME = 16;

export function hasWon(view: PartyView, seat: NamedSeat): boolean {
  if (view.ending === "paranoia" || seat.jested) return seat.gained > 0;
  return view.winner === (seat.side === "odd" ? "impostors" : "table");
}

/** A question is too long to repeat beside each name. */
function heldBy({ question }: PartyView, { card, shownWord }: NamedSeat): string {
  return question && (card === "word" || card === "twin") ? text.question.held[card] : shownWord || text.noWord;
}

/** Their role, their word and their power. The `brief` form leaves out what the cards and the row's colour tell. */
export function holdingOf(view: PartyView, seat: NamedSeat, brief = false): Slip[] {
  const word = heldBy(view, seat);
  const showsWord = !brief && hasTypedClues(view) && word.length <= LONGEST_BESIDE_A_NAME;
  const isOdd = seat.side === "odd";
  const showsRole = isOdd || !(showsWord || (brief && seat.power));
  const slips: Slip[] = [
    { text: view.ending === "paranoia" && hasWon(view, seat) ? text.evidence.calledIt : "", look: "amber" },
    { text: seat.role && showsRole ? roleName(view, seat.role) : "", look: isOdd ? "red" : "dark" },
    { text: showsWord && view.ending !== "paranoia" ? word : "", look: "dark" },
    { text: seat.jested ? text.evidence.jesterWins : powerName(seat), look: "amber" },
  ];
  return slips.filter((slip) => slip.text);
}

/** Their clues, oldest first, or where clues were spoken their word, and for the odd side a call to repeat them. */
export function saidBy(view: PartyView, seat: NamedSeat): Slip[] {
  const look = standsOut(view, seat) ? "red" : "paper";
  if (!hasTypedClues(view)) {
    const isAsked = look === "red" && cluesOf(view, seat.id).some((clue) => !clue.passed);
    return [
      { text: heldBy(view, seat), look },
      ...(isAsked ? [{ text: text.evidence.sayItAgain, look: "aside" } as const] : []),
    ];
  }
  return cluesOf(view, seat.id).map((clue) =>
    clue.text
      ? { text: clue.text, look }
      : {
          text: clue.struck ? text.classroom.struck : view.question ? text.question.blank : text.passed,
          look: "aside",
        },
  );
}

/** Whom a player named, or how many named them where ballots are hidden. */
export type Call =
  { kind: "ballot" | "tip"; suspect: Character | undefined; isRight: boolean } | { kind: "count"; ballots: number };

/** Their ballot in the last vote, and their last tip from the cells. A ballot for "all of us" has no suspect. */
export function callsOf(view: PartyView, seat: NamedSeat): Call[] {
  const piles = pastVotes(view).pop() ?? [];
  const named = (kind: "ballot" | "tip", id: string): Call => ({
    kind,
    suspect: view.seats[id]?.character,
    isRight: view.ending === "paranoia" ? id === ALL_OF_US : view.seats[id]?.side === "odd",
  });
  const ballot = piles.find(({ voterIds }) => voterIds.includes(seat.id));
  const hidden = piles.find(({ suspectId, voterIds }) => suspectId === seat.id && voterIds.includes(""));
  return [
    ...(seat.tip ? [named("tip", seat.tip)] : []),
    ...(ballot ? [named("ballot", ballot.suspectId)] : []),
    ...(hidden ? [{ kind: "count", ballots: hidden.voterIds.length } as const] : []),
  ];
}
