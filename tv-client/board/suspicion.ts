import { seatsOf, sortedBy } from "../../common/protocol/read-view.ts";
import type { PartyView } from "../../common/protocol/view.ts";

export interface Pointing {
  fromId: string;
  toId: string;
}

const STRINGS_FOR_THE_LAMP = 2;
const HOLD_MS = 1000;

export function pointings(view: PartyView): Pointing[] {
  const inPlay = seatsOf(view, view.lineup).filter((seat) => seat.inPlay);
  return inPlay
    .filter(({ pointsAt }) => inPlay.some((seat) => seat.id === pointsAt))
    .map((seat) => ({ fromId: seat.id, toId: seat.pointsAt }));
}

/** Whom this player points at, or "". */
export function targetOf(all: Pointing[], seatId: string): string {
  return all.find(({ fromId }) => fromId === seatId)?.toId ?? "";
}

export function fingersAt(all: Pointing[], seatId: string): number {
  return all.filter(({ toId }) => toId === seatId).length;
}

/** The one player with more strings than any other, and at least two, or "". */
export function mostSuspected(all: Pointing[]): string {
  const targets = Array.from(new Set(all.map(({ toId }) => toId)));
  const [first = "", second = ""] = sortedBy(targets, (id) => fingersAt(all, id));
  const most = fingersAt(all, first);
  return most >= STRINGS_FOR_THE_LAMP && most > fingersAt(all, second) ? first : "";
}

export interface Lamp {
  /** Who is under it, or "". */
  seatId: string;
  /** Who is most suspected, and since when. */
  leaderId: string;
  since: number;
}

/** The lamp follows a lead that has held for a second, so that a flurry of pointing does not shuffle the board. */
export function lampAt(lamp: Lamp | null, leaderId: string, now: number): Lamp {
  if (!lamp) return { seatId: leaderId, leaderId, since: now };
  if (leaderId !== lamp.leaderId) return { ...lamp, leaderId, since: now };
  return lamp.seatId !== leaderId && now - lamp.since >= HOLD_MS ? { ...lamp, seatId: leaderId } : lamp;
}
