import type { NamedSeat } from "../common/protocol/read-view.ts";
import type { PartyView } from "../common/protocol/view.ts";

/** The seats on this phone, its owner's first. They come and go after the join, which gave only `joinedId`. */
export function ownSeats(view: PartyView, joinedId: string): NamedSeat[] {
  const seats = Object.entries(view.seats).map(([id, seat]): NamedSeat => Object.assign({ id }, seat));
  const carried = seats.filter((seat) => seat.secret && !seat.left);
  const joined = (seat: NamedSeat): boolean => seat.id === joinedId;
  const one = carried.find(joined) ?? carried[0] ?? seats.find(joined);
  if (!one?.phoneOf) return one ? [one] : [];
  const people = seats.filter((seat) => seat.phoneOf === one.phoneOf);
  return [...people.filter(({ id }) => id === one.phoneOf), ...people.filter(({ id }) => id !== one.phoneOf)];
}
