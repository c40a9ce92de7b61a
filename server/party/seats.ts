import { LIMITS } from "../../common/protocol/limits.ts";
import type { JoinRefusal, Outcome } from "../../common/protocol/refusals.ts";
import { CHARACTERS, type Character } from "../../common/protocol/vocabulary.ts";
import { leave } from "../rules/leave.ts";
import { playerIn } from "../rules/match.ts";
import { namesClash } from "../words/names.ts";
import { cleanText, lengthOf } from "../words/text.ts";
import { withMatch } from "./clock.ts";
import { liveMatch, seated, seatIn, type Party, type Seat, type World } from "./party.ts";
import { EMPTY_TALLY } from "./scores.ts";

export interface Guest {
  tokenHash: string;
  name?: string;
  character?: Character;
}

function freeCharacter(party: Party, wanted: Character | undefined): Character | undefined {
  const choices = wanted ? [wanted, ...CHARACTERS] : CHARACTERS;
  const unusedBy = (seats: Seat[]): Character | undefined =>
    choices.find((character) => !seats.some((seat) => seat.character === character));
  return unusedBy(party.seats) ?? unusedBy(seated(party));
}

/** Gives back the token's seat, or makes one. */
export function takeSeat(party: Party, guest: Guest): { party: Party; seatId: string } | JoinRefusal {
  const seats = seated(party);
  const held = seats.find((seat) => seat.tokenHash === guest.tokenHash);
  if (held) return { party, seatId: held.id };
  if (party.removedTokenHashes.includes(guest.tokenHash)) return "removed";

  const name = cleanText(guest.name ?? "");
  if (!name) return "name-missing";
  if (lengthOf(name) > LIMITS.nameLength) return "name-too-long";
  if (seats.some((seat) => namesClash(seat.name, name))) return "name-taken";
  const character = freeCharacter(party, guest.character);
  if (!character || seats.length >= LIMITS.seats) return "party-full";

  const seatsMade = party.seatsMade + 1;
  const seat = { id: `s${seatsMade}`, tokenHash: guest.tokenHash, name, character, left: false, banked: EMPTY_TALLY };
  return {
    party: { ...party, seatsMade, seats: [...party.seats, seat], hostId: party.hostId || seat.id },
    seatId: seat.id,
  };
}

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
  const others = seats.filter((seat) => seat.id !== seatId);
  const heir = others.find((seat) => world.online.has(seat.id)) ?? others[0];
  const neighbour = seats.at(seats.findIndex((seat) => seat.id === seatId) - 1);
  const next = {
    ...party,
    hostId: party.hostId === seatId ? (heir?.id ?? "") : party.hostId,
    // So that the start still moves on to the seat after theirs.
    lastStarterId: party.lastStarterId === seatId ? (neighbour?.id ?? "") : party.lastStarterId,
  };
  if (!party.match || !playerIn(party.match, seatId)) {
    return { ...next, seats: party.seats.filter((seat) => seat.id !== seatId) };
  }
  return withMatch(changeSeat(next, seatId, { left: true }), leave(party.match, seatId, world.chance), world.now);
}

export function removeSeat(party: Party, seatId: string, world: World): Outcome<Party> {
  const seat = seatIn(party, seatId);
  if (!seat) return "no-such-seat";
  return vacateSeat({ ...party, removedTokenHashes: [...party.removedTokenHashes, seat.tokenHash] }, seatId, world);
}
