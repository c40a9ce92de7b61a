import type { ClueView, PartyView, SeatView } from "./view.ts";
import { MEDIUMS, type Medium } from "./vocabulary.ts";

// Questions that both pages ask of a view.

export interface NamedSeat extends SeatView {
  id: string;
}

export function seatsOf(view: PartyView, ids: readonly string[]): NamedSeat[] {
  return ids.flatMap((id) => {
    const seat = view.seats[id];
    return seat ? [{ ...seat, id }] : [];
  });
}

export function nameOf(view: PartyView, id: string): string {
  return view.seats[id]?.name ?? "";
}

export function isBetweenMatches({ phase }: PartyView): boolean {
  return phase === "lobby" || phase === "result";
}

/** Of the match on the screens. */
export function mediumOf({ game }: Pick<PartyView, "game">): Medium {
  return MEDIUMS[game];
}

export function hasBots(view: PartyView): boolean {
  return seatsOf(view, view.seatOrder).some((seat) => seat.bot);
}

/** Everyone who is in the party but not at its table. */
export function benched(view: PartyView): NamedSeat[] {
  return seatsOf(view, Object.keys(view.seats)).filter((seat) => seat.bench);
}

/** Those whose clues wait for the host's approval. */
export function heldSeats(view: PartyView): NamedSeat[] {
  return seatsOf(view, view.lineup).filter((seat) => seat.held);
}

/** Whoever the table is waiting for. */
export function awaited(view: PartyView): NamedSeat[] {
  return seatsOf(view, view.lineup).filter((seat) => seat.awaited);
}

/** The seat's clue in this lap, if its turn has been. */
export function presentClue(view: PartyView, seatId: string): ClueView | undefined {
  return view.clues.find((clue) => clue.seatId === seatId && clue.round === view.round && clue.lap === view.lap);
}

export function typedClues(view: PartyView, seatId: string): ClueView[] {
  return view.clues.filter((clue) => clue.seatId === seatId && clue.text);
}

/** As `typedClues`, with those that the host has struck. */
export function writtenClues(view: PartyView, seatId: string): ClueView[] {
  return view.clues.filter((clue) => clue.seatId === seatId && (clue.text || clue.struck));
}

/** The host has struck a clue or renamed someone, so whatever was drawn once has to be drawn again. */
export function isCorrected(view: PartyView, before: PartyView): boolean {
  return (
    view.clues.some((clue, index) => clue.struck && before.clues[index]?.text) ||
    Object.entries(view.seats).some(([id, { name }]) => (before.seats[id]?.name ?? name) !== name)
  );
}

export interface Pile {
  suspectId: string;
  /** "" for each ballot where the host chose counts only. */
  voterIds: string[];
}

/** Ballots by suspect, biggest pile first. */
export function pilesOf(ballots: PartyView["ballots"]): Pile[] {
  const piles = Array.from(new Set(ballots.map((ballot) => ballot.suspectId)), (suspectId) => ({
    suspectId,
    voterIds: ballots.filter((ballot) => ballot.suspectId === suspectId).map((ballot) => ballot.voterId),
  }));
  return sortedBy(piles, (pile) => pile.voterIds.length);
}

/** The piles of each vote of a finished match, in the order of the votes. */
export function pastVotes({ pastBallots }: PartyView): Pile[][] {
  const votes = Array.from(new Set(pastBallots.map((ballot) => ballot.vote)));
  return votes.map((vote) => pilesOf(pastBallots.filter((ballot) => ballot.vote === vote)));
}

/** Highest first. Equals keep their order, which the sort of an old TV does not promise. */
export function sortedBy<T>(items: readonly T[], value: (item: T) => number): T[] {
  const ranked = items.map((item, index) => ({ item, index }));
  ranked.sort((a, b) => value(b.item) - value(a.item) || a.index - b.index);
  return ranked.map(({ item }) => item);
}

export interface Standing extends NamedSeat {
  /** Equal scores share a rank. */
  rank: number;
}

/** Whoever has left the table keeps their points, and their place. */
export function standings(view: PartyView): Standing[] {
  const everyone = seatsOf(view, Object.keys(view.seats));
  const gone = everyone.filter((seat) => (seat.left || seat.bench) && !seat.banned && seat.score > 0);
  const seats = sortedBy([...seatsOf(view, view.seatOrder), ...gone], (seat) => seat.score);
  return seats.map((seat) => ({ ...seat, rank: seats.findIndex((other) => other.score === seat.score) + 1 }));
}

export function nextSpeakerId({ order, speakerId, lap, settings }: PartyView): string {
  if (!speakerId) return "";
  return order[order.indexOf(speakerId) + 1] ?? (lap < settings.laps ? (order[0] ?? "") : "");
}

/** A countdown grows urgent from here. */
export const URGENT_MS = 5000;
export const NOTICE_MS = 4000;

/** By the server's clock, so that a page which loads later does not replay it. */
export function isNoticeFresh({ notice }: PartyView, now: number): boolean {
  return now < notice.at + NOTICE_MS;
}

/** An open vote's count ends with "Point!" for this long. */
export const POINT_MS = 1500;

/** A computer player's line arrives whole. Screens take this long to trace it, and its turn ends no sooner. */
export const TRACE_MS = 2000;

export const TITLE_MS = 5000;

/** A pause holds it, and it then plays again from its start. */
export function isTitleShowing({ titleAt, paused }: Pick<PartyView, "titleAt" | "paused">, now: number): boolean {
  return titleAt > 0 && (paused || now < titleAt + TITLE_MS);
}

export function areStandingsShowing({ night, podium }: PartyView): boolean {
  return night.standingsAt > 0 && !podium;
}

/** How many of the people in play are ready to stop talking. Computer players are not asked. */
export function readyToVote(view: PartyView): { ready: number; people: number } {
  const people = seatsOf(view, view.order).filter((seat) => !seat.bot);
  return { ready: people.filter((seat) => seat.ready).length, people: people.length };
}

/** Milliseconds left of the present wait, given the server's time. */
export function timeLeft(view: PartyView, now: number): number {
  return view.paused ? view.remaining : Math.min(view.duration, Math.max(0, view.deadline - now));
}
