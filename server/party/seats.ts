import { LIMITS } from "../../common/protocol/limits.ts";
import type { ActionRefusal, Outcome } from "../../common/protocol/refusals.ts";
import type { Character } from "../../common/protocol/vocabulary.ts";
import { leave } from "../rules/flow.ts";
import { playerIn } from "../rules/match.ts";
import { withMatch } from "./clock.ts";
import { announce } from "./notices.ts";
import { isBot, seated, seatIn, type Party, type Seat } from "./party.ts";
import type { Context, World } from "./world.ts";

export function changeSeat(party: Party, seatId: string, change: Partial<Seat>): Party {
  return { ...party, seats: party.seats.map((seat) => (seat.id === seatId ? { ...seat, ...change } : seat)) };
}

export function pickCharacter(party: Party, seatId: string, character: Character): Outcome<Party> {
  if (seated(party).some((seat) => seat.character === character && seat.id !== seatId)) return "character-taken";
  return changeSeat(party, seatId, { character });
}

export function orderSeats(party: Party, seatIds: string[]): Outcome<Party> {
  const seats = seated(party);
  if (seatIds.length !== seats.length || !seats.every((seat) => seatIds.includes(seat.id))) return "seats-changed";
  return { ...party, seats: party.seats.toSorted((a, b) => seatIds.indexOf(a.id) - seatIds.indexOf(b.id)) };
}

function vacateSeat(party: Party, seatId: string, world: World): Party {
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

export function leaveSeat(party: Party, context: Context): Party {
  return vacateSeat(announce(party, { kind: "left" }, context), context.seatId, context);
}

export function removeSeat(party: Party, seatId: string, mayReturn: boolean, context: Context): Outcome<Party> {
  const seat = seatIn(party, seatId);
  if (!seat) return "no-such-seat";
  const bannedDeviceIds = [...party.bannedDeviceIds, ...(mayReturn || !seat.deviceId ? [] : [seat.deviceId])];
  return vacateSeat(announce({ ...party, bannedDeviceIds }, { kind: "removed", seatId }, context), seatId, context);
}

/** For another evening, when some of the last one's guests are not coming. */
export function freeEmptySeats(party: Party, context: Context): Party {
  const empty = seated(party).filter((seat) => !isBot(seat) && !context.online.has(seat.id));
  const announced = announce(party, { kind: "freed-seats" }, context);
  return empty.reduce((next, seat) => vacateSeat(next, seat.id, context), announced);
}

export function makeHost(party: Party, seatId: string, context: Context): Outcome<Party> {
  const seat = seatIn(party, seatId);
  if (!seat) return "no-such-seat";
  return isBot(seat)
    ? "bot-cannot-host"
    : announce({ ...party, hostId: seatId }, { kind: "new-host", seatId }, context);
}

export function whyNoTakeover(party: Party, { seatId, awaySince, now }: Context): ActionRefusal | null {
  const awayFor = now - (awaySince?.get(party.hostId) ?? now);
  if (awayFor < LIMITS.hostAwayMs) return "host-is-here";
  return seatIn(party, seatId)?.deviceId ? null : "bot-cannot-host";
}

export function takeHost(party: Party, context: Context): Party {
  return announce({ ...party, hostId: context.seatId }, { kind: "took-host" }, context);
}
