import { seatsOf, sortedBy, timeLeft, type NamedSeat } from "../../common/protocol/read-view.ts";
import type { ClueView, PartyView } from "../../common/protocol/view.ts";

/** One step of the replay: a player's nth clue, or at the end everyone's ballots and tips. */
export interface Beat {
  at: number;
  /** "" for the last. */
  seatId: string;
  nth: number;
  isOdd: boolean;
}

const OPENING_MS = 1300;
/** Paranoia first unmasks the whole line-up. */
export const PARANOIA_MS = 4400;
/** The same word again and again needs less reading than a clue does. */
const SLOWEST_BEAT_MS = { typed: 620, spoken: 360 };
/** An odd player's clue is waited for, and lingered over. */
const ODD_BEATS = { before: 0.6, after: 1 };
const FREE_PLAY_MS = 18_000;
/** To read it whole before the standings come. */
const WHOLE_MS = 4500;

export function hasTypedClues({ clues }: PartyView): boolean {
  return clues.some((clue) => clue.text || clue.struck);
}

/** The players in the order that they first spoke, so that a round runs down the screen. */
export function inSpeakingOrder(view: PartyView): NamedSeat[] {
  const turnOf = ({ id }: NamedSeat): number => view.clues.findIndex((clue) => clue.seatId === id);
  return sortedBy(seatsOf(view, view.lineup), (seat) => (turnOf(seat) < 0 ? -view.clues.length : -turnOf(seat)));
}

/** In Paranoia everyone is odd, so nobody stands out. */
export function standsOut({ ending }: PartyView, seat: NamedSeat): boolean {
  return seat.side === "odd" && ending !== "paranoia";
}

export function cluesOf({ clues }: PartyView, seatId: string): ClueView[] {
  return clues.filter((clue) => clue.seatId === seatId);
}

/** Every clue in the order given. Where they were spoken, each player shows their word instead. */
export function beatsOf(view: PartyView): Beat[] {
  const turns = hasTypedClues(view)
    ? view.clues.map((clue) => ({ seatId: clue.seatId, nth: cluesOf(view, clue.seatId).indexOf(clue) }))
    : inSpeakingOrder(view).map(({ id }) => ({ seatId: id, nth: 0 }));
  let length = 0;
  const steps = turns.map((turn) => {
    const isOdd = seatsOf(view, [turn.seatId]).some((seat) => standsOut(view, seat));
    const at = length + (isOdd ? ODD_BEATS.before : 0);
    length = at + 1 + (isOdd ? ODD_BEATS.after : 0);
    return { ...turn, isOdd, at };
  });
  const opening = OPENING_MS + (view.ending === "paranoia" ? PARANOIA_MS : 0);
  const room = Math.max(0, (view.duration || FREE_PLAY_MS) - WHOLE_MS - opening);
  const beatMs = Math.min(SLOWEST_BEAT_MS[hasTypedClues(view) ? "typed" : "spoken"], room / Math.max(1, length));
  return [...steps, { at: length, seatId: "", nth: 0, isOdd: false }].map((step) => ({
    ...step,
    at: opening + step.at * beatMs,
  }));
}

/**
 * How far the replay has come. A night's deadline tells that to any page. Without one it runs from `sawEndAt`, when this
 * page saw the match end, and is whole on a page that did not.
 */
export function replayTime(view: PartyView, now: number, sawEndAt: number | null): number {
  if (view.duration > 0 && view.night.standingsAt === 0) return view.duration - timeLeft(view, now);
  return sawEndAt === null || view.night.cases > 0 ? Infinity : now - sawEndAt;
}
