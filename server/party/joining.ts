import { LIMITS } from "../../common/protocol/limits.ts";
import type { JoinRefusal, Outcome } from "../../common/protocol/refusals.ts";
import { CHARACTERS, type Character } from "../../common/protocol/vocabulary.ts";
import { isRudeName } from "../words/filter.ts";
import { namesClash } from "../words/names.ts";
import { cleanText, lengthOf } from "../words/text.ts";
import { isBot, liveMatch, seated, type Party, type Seat } from "./party.ts";
import { EMPTY_TALLY } from "./scores.ts";
import { changeSeat } from "./seats.ts";

export interface Guest {
  tokenHash: string;
  name?: string;
  character?: Character;
  reclaim?: boolean;
}

export interface Admission {
  party: Party;
  /** "" for a guest who is waiting for the host's answer. */
  seatId: string;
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

function addSeat(party: Party, name: string, { tokenHash, character: wanted }: Guest): Admission | "party-full" {
  const character = freeCharacter(party, wanted);
  if (!character || seated(party).length >= LIMITS.seats) return "party-full";
  const idsMade = party.idsMade + 1;
  const seat = { id: `s${idsMade}`, tokenHash, name, character, left: false, banked: EMPTY_TALLY };
  const hostId = party.hostId || (isBot(seat) ? "" : seat.id);
  return { party: { ...party, idsMade, seats: [...party.seats, seat], hostId }, seatId: seat.id };
}

function withoutRequestFor(party: Party, seatId: string): Party {
  const requests = party.requests.filter((request) => request.seatId !== seatId);
  return requests.length === party.requests.length ? party : { ...party, requests };
}

/** A later request takes the place of an earlier one under a new id, so the host never approves one unseen. */
function askForSeat(party: Party, seatId: string, tokenHash: string): Admission {
  const idsMade = party.idsMade + 1;
  const requests = [...withoutRequestFor(party, seatId).requests, { id: `r${idsMade}`, seatId, tokenHash }];
  return { party: { ...party, idsMade, requests }, seatId: "" };
}

export function seatOfToken(party: Party, tokenHash: string): Seat | undefined {
  return seated(party).find((seat) => !isBot(seat) && seat.tokenHash === tokenHash);
}

export function isWaitingForSeat(party: Party, tokenHash: string): boolean {
  return party.requests.some((request) => request.tokenHash === tokenHash);
}

export function knowsToken(party: Party, tokenHash: string): boolean {
  return (
    tokenHash === party.tvTokenHash || seatOfToken(party, tokenHash) !== undefined || isWaitingForSeat(party, tokenHash)
  );
}

/** Gives back the token's seat, makes one, or passes on a request for an empty one. */
export function takeSeat(party: Party, guest: Guest, online: ReadonlySet<string> = new Set()): Admission | JoinRefusal {
  const held = seatOfToken(party, guest.tokenHash);
  if (held) return { party: withoutRequestFor(party, held.id), seatId: held.id };
  if (party.removedTokenHashes.includes(guest.tokenHash)) return "removed";
  if (isWaitingForSeat(party, guest.tokenHash)) return { party, seatId: "" };

  const name = cleanText(guest.name ?? "");
  if (!name) return "name-missing";
  if (lengthOf(name) > LIMITS.nameLength) return "name-too-long";
  const taken = namesake(party, name);
  if (taken && !guest.reclaim) return "name-taken";
  if (taken) return isBot(taken) || online.has(taken.id) ? "seat-in-use" : askForSeat(party, taken.id, guest.tokenHash);
  if (party.guards.locked) return "party-locked";
  return party.guards.familyFilter && isRudeName(name, party.settings.language)
    ? "not-for-family"
    : addSeat(party, name, guest);
}

export function answerRequest(party: Party, requestId: string, approved: boolean): Outcome<Party> {
  const request = party.requests.find(({ id }) => id === requestId);
  if (!request) return "no-such-request";
  const answered = withoutRequestFor(party, request.seatId);
  return approved ? changeSeat(answered, request.seatId, { tokenHash: request.tokenHash }) : answered;
}

export function addBot(party: Party): Outcome<Party> {
  if (liveMatch(party)) return "wrong-phase";
  const name = BOT_NAMES.find((candidate) => !namesake(party, candidate));
  const added = name ? addSeat(party, name, { tokenHash: "" }) : "party-full";
  return typeof added === "string" ? added : added.party;
}
