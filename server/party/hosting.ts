import { LIMITS } from "../../common/protocol/limits.ts";
import type { ActionRefusal, Outcome } from "../../common/protocol/refusals.ts";
import { announce } from "./notices.ts";
import { isBot, present, seatIn, type Party, type Seat } from "./party.ts";
import type { Context, World } from "./world.ts";

// Who has the host's controls, and how they change hands.

/** The controls were taken from an absent host, and have not gone back to them. */
export function hasStandInHost(party: Party): boolean {
  return party.standingInFor !== undefined && seatIn(party, party.hostId)?.deviceId !== party.standingInFor;
}

/** For a host's action: it comes from a stand-in's phone, and not from the TV. */
export function isByStandIn(party: Party, { seatId }: Context): boolean {
  return seatId !== "" && hasStandInHost(party);
}

function withoutStandIn({ standingInFor: _settled, ...party }: Party): Party {
  return party;
}

/** At a deal: there is nobody to stand in for, once the former host's device has no seat. */
export function withStandInSettled(party: Party): Party {
  return present(party).some((seat) => seat.deviceId === party.standingInFor) ? party : withoutStandIn(party);
}

/** The first person in is the host, and might be anyone who has the code. */
export function withFirstHost({ vacatedBy, ...party }: Party, seat: Seat): Party {
  const isNew = party.ownPacks.length > 0 && seat.deviceId !== vacatedBy;
  return { ...party, hostId: seat.id, ...(isNew && { packsShut: true }) };
}

/** The host's TV is on, so whoever started the party can see who is at it. */
export function seenByTv(party: Party): Party {
  const { packsShut, ...open } = party;
  return packsShut ? open : party;
}

/** The host is here, and can see who has come. */
export function vouchForAll(party: Party): Party {
  if (!party.seats.some((seat) => seat.unvouched)) return party;
  return { ...party, seats: party.seats.map(({ unvouched: _vouched, ...seat }) => seat) };
}

function isStranger({ unvouched, bench }: Seat): boolean {
  return unvouched ?? bench === "shut";
}

/** Who takes over from a host who leaves for good. */
export function heirOf(party: Party, { online }: World): string {
  const others = present(party).filter((seat) => seat.id !== party.hostId && !isBot(seat));
  const known = others.filter((seat) => !isStranger(seat));
  const heirs = known.length > 0 ? known : others;
  return (heirs.find((seat) => online.has(seat.id)) ?? heirs[0])?.id ?? "";
}

export function makeHost(party: Party, seatId: string, context: Context): Outcome<Party> {
  const seat = seatIn(party, seatId);
  if (!seat) return "no-such-seat";
  if (isBot(seat)) return "bot-cannot-host";
  // A stand-in can pass on no more than they have.
  const settled = isByStandIn(party, context) ? party : withoutStandIn(party);
  return announce({ ...vouchForAll(settled), hostId: seatId }, { kind: "new-host", seatId }, context);
}

export function whyNoTakeover(party: Party, { seatId, awaySince, now }: Context): ActionRefusal | null {
  const awayFor = now - (awaySince?.get(party.hostId) ?? now);
  if (awayFor < LIMITS.hostAwayMs) return "host-is-here";
  const seat = seatIn(party, seatId);
  if (!seat || isBot(seat)) return "bot-cannot-host";
  return isStranger(seat) ? "came-after-host" : null;
}

export function takeHost(party: Party, context: Context): Party {
  const standingInFor = party.standingInFor ?? seatIn(party, party.hostId)?.deviceId ?? "";
  return announce({ ...vouchForAll(party), hostId: context.seatId, standingInFor }, { kind: "took-host" }, context);
}
