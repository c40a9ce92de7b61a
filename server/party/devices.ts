import { LIMITS } from "../../common/protocol/limits.ts";
import { present, seatIn, type Party, type PartyWithoutPacks, type Seat } from "./party.ts";

/** Whoever sends an action: the seats that they hold, and whether they are the host's TV. */
export interface Actor {
  seatIds: readonly string[];
  hostTv: boolean;
}

/** Its owner's comes before their guests'. */
export function seatIdsOf(party: PartyWithoutPacks, deviceId: string): string[] {
  return present(party)
    .filter((seat) => seat.deviceId === deviceId)
    .toSorted((a, b) => Number(a.guest ?? false) - Number(b.guest ?? false))
    .map((seat) => seat.id);
}

/** The seats on this one's device. */
export function seatsSharingWith(party: Party, seatId: string): string[] {
  const deviceId = seatIn(party, seatId)?.deviceId;
  return deviceId ? seatIdsOf(party, deviceId) : [seatId];
}

export function onDevice({ guest: _was, moveCode: _spent, ...seat }: Seat, deviceId: string, isGuest = false): Seat {
  return { ...seat, deviceId, ...(isGuest && { guest: true }) };
}

export function isHost(party: Party, { hostTv, seatIds }: Actor): boolean {
  return hostTv || seatIds.includes(party.hostId);
}

/** Saved, unlike an onlooker's, so that a TV gets back into a locked party after a restart. */
export function withOtherTv(party: Party, deviceId: string): Party {
  const known = party.otherTvDeviceIds ?? [];
  if (known.includes(deviceId)) return party;
  return { ...party, otherTvDeviceIds: [...known, deviceId].slice(-LIMITS.screensPerParty) };
}

export function isWaitingForSeat(party: PartyWithoutPacks, deviceId: string): boolean {
  return party.requests.some((request) => request.deviceId === deviceId);
}

export function knowsDevice(party: PartyWithoutPacks, deviceId: string): boolean {
  return deviceId === party.tvDeviceId || seatIdsOf(party, deviceId).length > 0 || isWaitingForSeat(party, deviceId);
}
