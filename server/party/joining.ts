import { LIMITS } from "../../common/protocol/limits.ts";
import type { ActionRefusal, JoinRefusal, Outcome } from "../../common/protocol/refusals.ts";
import type { BenchReason, Character, Language } from "../../common/protocol/vocabulary.ts";
import { namesClash } from "../words/names.ts";
import { cleanText } from "../words/text.ts";
import { freeCharacter, isTableFull } from "./bench.ts";
import { onDevice, seatIdsOf } from "./devices.ts";
import { vouchForAll, withFirstHost } from "./hosting.ts";
import { withLanguageLeftBehind, withPhoneLanguage } from "./languages.ts";
import { namesake, whyNotNamed } from "./names.ts";
import { isBanned, isBot, liveMatch, present, type Party, type Seat } from "./party.ts";
import { askForSeat, withdrawRequest, withoutRequests } from "./requests.ts";

export interface Guest {
  deviceId: string;
  name?: string;
  character?: Character;
  language?: Language;
  reclaim?: boolean;
  wait?: boolean;
  moveCode?: string;
}

const BOT_NAMES =
  "Bolt Chip Pixel Gizmo Servo Widget Turbo Cog Diode Sprocket Laser Modem Radar Nano Rivet Volt Dynamo Piston Fuse Quartz".split(
    " ",
  );

export type Newcomer = Pick<Seat, "name" | "deviceId" | "unvouched" | "guest" | "bench" | "language">;

/** Someone who left and comes back under the same name has their old seat, and so the points. */
function formerSeat(party: Party, { name, deviceId }: Newcomer): Seat | undefined {
  const isTheirs = (seat: Seat): boolean => isBot(seat) === (deviceId === null) && namesClash(seat.name, name);
  return party.seats.find((seat) => seat.left && !isBanned(party, seat) && isTheirs(seat));
}

/** Where a newcomer goes, if not to the table. Whoever would be the host is never shut out. */
export function benchFor(party: Party, waits: boolean, isTrusted: boolean): { bench?: BenchReason } {
  if (party.guards.seatsClosed && party.hostId && !isTrusted) return { bench: "shut" };
  return isTableFull(party) && (waits || party.guards.takeTurns) ? { bench: "waiting" } : {};
}

export function addSeat(party: Party, newcomer: Newcomer, wanted?: Character): Party | "party-full" {
  if (newcomer.bench ? present(party).length >= LIMITS.seats + LIMITS.bench : isTableFull(party)) return "party-full";
  const former = formerSeat(party, newcomer);
  const others = party.seats.filter((seat) => seat !== former);
  const idsMade = party.idsMade + 1;
  const character = freeCharacter(others, wanted);
  const seat: Seat = { id: former?.id ?? `s${idsMade}`, character, left: false, ...newcomer };
  if (former?.carried) seat.carried = former.carried;
  if (former?.ticket) seat.ticket = former.ticket;
  const joined = { ...party, idsMade, seats: [...others, seat] };
  return party.hostId || isBot(seat) ? joined : withFirstHost(joined, seat);
}

function takeOffer(party: Party, { deviceId, moveCode }: Guest): Party | JoinRefusal {
  const offered = present(party).find((seat) => seat.moveCode === moveCode);
  if (!offered) return "no-such-offer";
  const { seats } = withLanguageLeftBehind(party, offered.id);
  return { ...party, seats: seats.map((seat) => (seat.id === offered.id ? onDevice(seat, deviceId) : seat)) };
}

function withSeatFor(party: Party, guest: Guest, online: ReadonlySet<string>): Party | JoinRefusal {
  const { deviceId } = guest;
  const held = seatIdsOf(party, deviceId);
  if (held.length > 0) {
    const back = withoutRequests(party, ({ seatId }) => held.includes(seatId));
    return held.includes(party.hostId) ? vouchForAll(back) : back;
  }
  if (party.bannedDeviceIds.includes(deviceId)) return "removed";
  if (guest.moveCode) return takeOffer(withdrawRequest(party, deviceId), guest);
  const name = cleanText(guest.name ?? "");
  const taken = name ? namesake(party, name) : undefined;
  const request = party.requests.find((asked) => asked.deviceId === deviceId);
  if (request && (!name || request.seatId === taken?.id)) return party;
  // Any other name takes back what the device asked for before.
  if (request) return withSeatFor(withdrawRequest(party, deviceId), guest, online);

  const refusal = whyNotNamed(party, name);
  if (taken && refusal === "name-taken" && guest.reclaim)
    return isBot(taken) || online.has(taken.id) ? "seat-in-use" : askForSeat(party, taken.id, deviceId);
  if (refusal && refusal !== "not-for-family") return refusal;
  if (party.guards.locked) return "party-locked";
  const isHostAway = party.hostId !== "" && !online.has(party.hostId);
  const place = benchFor(party, guest.wait ?? false, false);
  return (
    refusal ?? addSeat(party, { name, deviceId, ...place, ...(isHostAway && { unvouched: true }) }, guest.character)
  );
}

/** Gives a device its seats back, makes it one, or passes on its request for an empty one. */
export function takeSeat(party: Party, guest: Guest, online: ReadonlySet<string> = new Set()): Party | JoinRefusal {
  const joined = withSeatFor(party, guest, online);
  return typeof joined === "string" ? joined : withPhoneLanguage(joined, guest.deviceId, guest.language);
}

export function whyNoBot(party: Party): ActionRefusal | null {
  if (liveMatch(party)) return "wrong-phase";
  return isTableFull(party) ? "party-full" : null;
}

export function addBot(party: Party): Outcome<Party> {
  const name = BOT_NAMES.find((candidate) => !namesake(party, candidate));
  return name ? addSeat(party, { name, deviceId: null }) : "party-full";
}
