import type { Outcome } from "../../common/protocol/refusals.ts";
import { LIMITS } from "../../common/protocol/limits.ts";
import type { Character } from "../../common/protocol/vocabulary.ts";
import { leave } from "../rules/leave.ts";
import { playerIn } from "../rules/match.ts";
import { withMatch } from "./clock.ts";
import { isBot, liveMatch, seated, seatIn, type Party, type Seat, type World } from "./party.ts";

export function changeSeat(party: Party, seatId: string, change: Partial<Seat>): Party {
  return { ...party, seats: party.seats.map((seat) => (seat.id === seatId ? { ...seat, ...change } : seat)) };
}

export function pickCharacter(party: Party, seatId: string, character: Character): Outcome<Party> {
  if (liveMatch(party)) return "wrong-phase";
  if (seated(party).some((seat) => seat.character === character && seat.id !== seatId)) return "character-taken";
  return changeSeat(party, seatId, { character });
}

export function orderSeats(party: Party, seatIds: string[]): Outcome<Party> {
  if (liveMatch(party)) return "wrong-phase";
  const seats = seated(party);
  if (seatIds.length !== seats.length || !seats.every((seat) => seatIds.includes(seat.id))) return "seats-changed";
  return { ...party, seats: party.seats.toSorted((a, b) => seatIds.indexOf(a.id) - seatIds.indexOf(b.id)) };
}

export function vacateSeat(party: Party, seatId: string, world: World): Party {
  const seats = seated(party);
  const others = seats.filter((seat) => seat.id !== seatId && !isBot(seat));
  const heir = others.find((seat) => world.online.has(seat.id)) ?? others[0];
  const neighbour = seats.at(seats.findIndex((seat) => seat.id === seatId) - 1);
  const next = {
    ...party,
    hostId: party.hostId === seatId ? (heir?.id ?? "") : party.hostId,
    requests: party.requests.filter((request) => request.seatId !== seatId),
    // So that the start still moves on to the seat after theirs.
    lastStarterId: party.lastStarterId === seatId ? (neighbour?.id ?? "") : party.lastStarterId,
  };
  if (!party.match || !playerIn(party.match, seatId)) {
    return { ...next, seats: party.seats.filter((seat) => seat.id !== seatId) };
  }
  return withMatch(changeSeat(next, seatId, { left: true }), leave(party.match, seatId, world.chance), world.now);
}

export function removeSeat(party: Party, seatId: string, mayReturn: boolean, world: World): Outcome<Party> {
  const seat = seatIn(party, seatId);
  if (!seat) return "no-such-seat";
  const barred = mayReturn || isBot(seat) ? [] : [seat.tokenHash];
  return vacateSeat({ ...party, removedTokenHashes: [...party.removedTokenHashes, ...barred] }, seatId, world);
}

/** For another evening, when some of the last one's guests are not coming. */
export function freeEmptySeats(party: Party, world: World): Outcome<Party> {
  if (liveMatch(party)) return "wrong-phase";
  const empty = seated(party).filter((seat) => !isBot(seat) && !world.online.has(seat.id));
  return empty.reduce((next, seat) => vacateSeat(next, seat.id, world), party);
}

export function makeHost(party: Party, seatId: string): Outcome<Party> {
  const seat = seatIn(party, seatId);
  if (!seat) return "no-such-seat";
  return isBot(seat) ? "bot-cannot-host" : { ...party, hostId: seatId };
}

export function takeHost(party: Party, seatId: string, { awaySince, now }: World): Outcome<Party> {
  const awayFor = now - (awaySince?.get(party.hostId) ?? now);
  return awayFor >= LIMITS.hostAwayMs ? makeHost(party, seatId) : "host-is-here";
}
