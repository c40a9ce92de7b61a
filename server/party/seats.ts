import type { Outcome } from "../../common/protocol/refusals.ts";
import type { Character } from "../../common/protocol/vocabulary.ts";
import { leave } from "../rules/flow.ts";
import { playerIn } from "../rules/match.ts";
import { withMatch } from "./clock.ts";
import { seatsSharingWith } from "./devices.ts";
import { heirOf } from "./hosting.ts";
import { withLanguageLeftBehind } from "./languages.ts";
import { announce } from "./notices.ts";
import { isBot, present, seated, seatIn, type Party, type Seat } from "./party.ts";
import { seatsWorthKeeping } from "./scores.ts";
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
  const neighbour = seats.at(seats.findIndex((seat) => seat.id === seatId) - 1);
  const hostId = party.hostId === seatId ? heirOf(party, world) : party.hostId;
  const next = {
    ...withLanguageLeftBehind(party, seatId),
    hostId,
    ...(party.hostId && !hostId && !party.packsShut && { vacatedBy: seatIn(party, seatId)?.deviceId ?? "" }),
    requests: party.requests.filter((request) => request.seatId !== seatId),
    // So that the start still moves on to the seat after theirs.
    lastStarterId: party.lastStarterId === seatId ? (neighbour?.id ?? "") : party.lastStarterId,
  };
  const gone = changeSeat(next, seatId, { left: true });
  if (party.match && playerIn(party.match, seatId))
    return withMatch(gone, leave(party.match, seatId, world.chance), world.now);
  const isKept = seatsWorthKeeping(gone).some((seat) => seat.id === seatId);
  return isKept ? gone : { ...gone, seats: gone.seats.filter((seat) => seat.id !== seatId) };
}

/** With `everyone`, all who share the phone go. The host goes last, so that the controls pass to someone who stays. */
export function leaveSeat(party: Party, everyone: boolean, context: Context): Party {
  const leavers = everyone ? seatsSharingWith(party, context.seatId) : [context.seatId];
  return leavers
    .toSorted((a, b) => Number(a === party.hostId) - Number(b === party.hostId))
    .reduce((next, id) => vacateSeat(next, id, context), announce(party, { kind: "left" }, context));
}

export function removeSeat(party: Party, seatId: string, mayReturn: boolean, context: Context): Outcome<Party> {
  const seat = seatIn(party, seatId);
  if (!seat) return "no-such-seat";
  // A phone that carries others is not shut out on account of one of them.
  const bans = !mayReturn && seat.deviceId && seatsSharingWith(party, seatId).length === 1 ? [seat.deviceId] : [];
  const bannedDeviceIds = [...party.bannedDeviceIds, ...bans];
  return vacateSeat(announce({ ...party, bannedDeviceIds }, { kind: "removed", seatId }, context), seatId, context);
}

/** For another evening, when some of the last one's guests are not coming. */
export function freeEmptySeats(party: Party, context: Context): Party {
  const empty = present(party).filter((seat) => !isBot(seat) && !context.online.has(seat.id));
  const announced = announce(party, { kind: "freed-seats" }, context);
  return empty.reduce((next, seat) => vacateSeat(next, seat.id, context), announced);
}
