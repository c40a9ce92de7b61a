import { LIMITS } from "../../common/protocol/limits.ts";
import type { ActionRefusal, JoinRefusal, Outcome } from "../../common/protocol/refusals.ts";
import { CHARACTERS, type Character } from "../../common/protocol/vocabulary.ts";
import { isRudeName } from "../words/filter.ts";
import { namesClash } from "../words/names.ts";
import { cleanText, lengthOf } from "../words/text.ts";
import { seatIdsOf } from "./devices.ts";
import { vouchForAll, withFirstHost } from "./hosting.ts";
import { isBanned, isBot, liveMatch, seated, type Party, type Seat } from "./party.ts";
import { askForSeat, withdrawRequest, withoutRequests } from "./requests.ts";
import { settingsOf } from "./settings.ts";

export interface Guest {
  deviceId: string;
  name?: string;
  character?: Character;
  reclaim?: boolean;
}

const BOT_NAMES =
  "Bolt Chip Pixel Gizmo Servo Widget Turbo Cog Diode Sprocket Laser Modem Radar Nano Rivet Volt Dynamo Piston Fuse Quartz".split(
    " ",
  );

function freeCharacter(seats: Seat[], wanted: Character | undefined): Character | undefined {
  const choices = wanted ? [wanted, ...CHARACTERS] : CHARACTERS;
  const unusedBy = (some: Seat[]): Character | undefined =>
    choices.find((character) => !some.some((seat) => seat.character === character));
  return unusedBy(seats) ?? unusedBy(seats.filter((seat) => !seat.left));
}

function namesake(party: Party, name: string): Seat | undefined {
  return seated(party).find((seat) => namesClash(seat.name, name));
}

type Newcomer = Pick<Seat, "name" | "deviceId" | "unvouched">;

/** Someone who left and comes back under the same name has their old seat, and so the points. */
function formerSeat(party: Party, { name, deviceId }: Newcomer): Seat | undefined {
  const isTheirs = (seat: Seat): boolean => isBot(seat) === (deviceId === null) && namesClash(seat.name, name);
  return party.seats.find((seat) => seat.left && !isBanned(party, seat) && isTheirs(seat));
}

function addSeat(party: Party, newcomer: Newcomer, wanted?: Character): Party | "party-full" {
  const former = formerSeat(party, newcomer);
  const others = party.seats.filter((seat) => seat !== former);
  const character = freeCharacter(others, wanted);
  if (!character || seated(party).length >= LIMITS.seats) return "party-full";
  const idsMade = party.idsMade + 1;
  const seat: Seat = { id: former?.id ?? `s${idsMade}`, character, left: false, ...newcomer };
  if (former?.carried) seat.carried = former.carried;
  const joined = { ...party, idsMade, seats: [...others, seat] };
  return party.hostId || isBot(seat) ? joined : withFirstHost(joined, seat);
}

/** Gives a device its seats back, makes it one, or passes on its request for an empty one. */
export function takeSeat(party: Party, guest: Guest, online: ReadonlySet<string> = new Set()): Party | JoinRefusal {
  const { deviceId } = guest;
  const held = seatIdsOf(party, deviceId);
  if (held.length > 0) {
    const back = withoutRequests(party, ({ seatId }) => held.includes(seatId));
    return held.includes(party.hostId) ? vouchForAll(back) : back;
  }
  if (party.bannedDeviceIds.includes(deviceId)) return "removed";
  const name = cleanText(guest.name ?? "");
  const taken = name ? namesake(party, name) : undefined;
  const request = party.requests.find((asked) => asked.deviceId === deviceId);
  if (request && (!name || request.seatId === taken?.id)) return party;
  // Any other name takes back what the device asked for before.
  if (request) return takeSeat(withdrawRequest(party, deviceId), guest, online);

  if (!name) return "name-missing";
  if (lengthOf(name) > LIMITS.nameLength) return "name-too-long";
  if (taken && !guest.reclaim) return "name-taken";
  if (taken) return isBot(taken) || online.has(taken.id) ? "seat-in-use" : askForSeat(party, taken.id, deviceId);
  if (party.guards.locked) return "party-locked";
  if (party.guards.familyFilter && isRudeName(name, settingsOf(party).language)) return "not-for-family";
  const isHostAway = party.hostId !== "" && !online.has(party.hostId);
  return addSeat(party, { name, deviceId, ...(isHostAway && { unvouched: true }) }, guest.character);
}

export function whyNoBot(party: Party): ActionRefusal | null {
  if (liveMatch(party)) return "wrong-phase";
  return seated(party).length >= LIMITS.seats ? "party-full" : null;
}

export function addBot(party: Party): Outcome<Party> {
  const name = BOT_NAMES.find((candidate) => !namesake(party, candidate));
  return name ? addSeat(party, { name, deviceId: null }) : "party-full";
}
