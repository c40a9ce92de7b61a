import { LIMITS } from "../../common/protocol/limits.ts";
import type { ActionRefusal, JoinRefusal, Outcome } from "../../common/protocol/refusals.ts";
import { CHARACTERS, type Character } from "../../common/protocol/vocabulary.ts";
import { isRudeName } from "../words/filter.ts";
import { namesClash } from "../words/names.ts";
import { cleanText, lengthOf } from "../words/text.ts";
import { isWaitingForSeat, seatIdsOf } from "./devices.ts";
import { announce } from "./notices.ts";
import { isBot, liveMatch, seated, type Party, type Seat } from "./party.ts";
import { changeSeat } from "./seats.ts";
import { settingsOf } from "./settings.ts";
import type { Context } from "./world.ts";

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

function freeCharacter(party: Party, wanted: Character | undefined): Character | undefined {
  const choices = wanted ? [wanted, ...CHARACTERS] : CHARACTERS;
  const unusedBy = (seats: Seat[]): Character | undefined =>
    choices.find((character) => !seats.some((seat) => seat.character === character));
  return unusedBy(party.seats) ?? unusedBy(seated(party));
}

function namesake(party: Party, name: string): Seat | undefined {
  return seated(party).find((seat) => namesClash(seat.name, name));
}

function addSeat(party: Party, name: string, deviceId: string | null, wanted?: Character): Party | "party-full" {
  const character = freeCharacter(party, wanted);
  if (!character || seated(party).length >= LIMITS.seats) return "party-full";
  const idsMade = party.idsMade + 1;
  const seat = { id: `s${idsMade}`, deviceId, name, character, left: false };
  return { ...party, idsMade, seats: [...party.seats, seat], hostId: party.hostId || (isBot(seat) ? "" : seat.id) };
}

function withoutRequestsFor(party: Party, seatIds: string[]): Party {
  const requests = party.requests.filter((request) => !seatIds.includes(request.seatId));
  return requests.length === party.requests.length ? party : { ...party, requests };
}

/** A later request takes the place of an earlier one under a new id, so the host never approves one unseen. */
function askForSeat(party: Party, seatId: string, deviceId: string): Party {
  const idsMade = party.idsMade + 1;
  const requests = [...withoutRequestsFor(party, [seatId]).requests, { id: `r${idsMade}`, seatId, deviceId }];
  return { ...party, idsMade, requests };
}

/** Gives a device its seats back, makes it one, or passes on its request for an empty one. */
export function takeSeat(party: Party, guest: Guest, online: ReadonlySet<string> = new Set()): Party | JoinRefusal {
  const { deviceId } = guest;
  const held = seatIdsOf(party, deviceId);
  if (held.length > 0) return withoutRequestsFor(party, held);
  if (party.bannedDeviceIds.includes(deviceId)) return "removed";
  if (isWaitingForSeat(party, deviceId)) return party;

  const name = cleanText(guest.name ?? "");
  if (!name) return "name-missing";
  if (lengthOf(name) > LIMITS.nameLength) return "name-too-long";
  const taken = namesake(party, name);
  if (taken && !guest.reclaim) return "name-taken";
  if (taken) return isBot(taken) || online.has(taken.id) ? "seat-in-use" : askForSeat(party, taken.id, deviceId);
  if (party.guards.locked) return "party-locked";
  return party.guards.familyFilter && isRudeName(name, settingsOf(party).language)
    ? "not-for-family"
    : addSeat(party, name, deviceId, guest.character);
}

export function answerRequest(party: Party, requestId: string, approved: boolean, context: Context): Outcome<Party> {
  const request = party.requests.find(({ id }) => id === requestId);
  if (!request) return "no-such-request";
  const { seatId, deviceId } = request;
  const answered = withoutRequestsFor(party, [seatId]);
  if (!approved) return answered;
  return announce(changeSeat(answered, seatId, { deviceId }), { kind: "gave-seat-back", seatId }, context);
}

export function whyNoBot(party: Party): ActionRefusal | null {
  if (liveMatch(party)) return "wrong-phase";
  return seated(party).length >= LIMITS.seats ? "party-full" : null;
}

export function addBot(party: Party): Outcome<Party> {
  const name = BOT_NAMES.find((candidate) => !namesake(party, candidate));
  return name ? addSeat(party, name, null) : "party-full";
}
