import type { ActionFields } from "../../common/protocol/actions.ts";
import type { ActionRefusal, Outcome } from "../../common/protocol/refusals.ts";
import { CODE_LETTERS } from "../../common/protocol/room-code.ts";
import { cleanText } from "../words/text.ts";
import { seatsSharingWith } from "./devices.ts";
import { addSeat, benchFor, type Newcomer } from "./joining.ts";
import { whyNotNamed } from "./names.ts";
import { seatIn, type Party } from "./party.ts";
import { changeSeat } from "./seats.ts";
import type { Context } from "./world.ts";

// People with no phone, who play on someone else's.

const MOVE_CODE_LENGTH = 16;

function isHostsPhone(party: Party, seatId: string): boolean {
  return seatsSharingWith(party, seatId).includes(party.hostId);
}

export function whyNoGuest(party: Party, { seatId }: Context): ActionRefusal | null {
  return party.guards.locked && !isHostsPhone(party, seatId) ? "party-locked" : null;
}

export function addGuest(party: Party, fields: ActionFields["addGuest"], { seatId, online }: Context): Outcome<Party> {
  const { deviceId, unvouched } = seatIn(party, seatId) ?? {};
  if (!deviceId) return "not-seated";
  const name = cleanText(fields.name);
  const place = benchFor(party, false, isHostsPhone(party, seatId));
  const isUnseen = unvouched ?? !online.has(party.hostId);
  const guest: Newcomer = { name, deviceId, guest: true, ...place, ...(isUnseen && { unvouched: true }) };
  if (fields.language) guest.language = fields.language;
  return whyNotNamed(party, name) ?? addSeat(party, guest, fields.character);
}

export function whyNoOffer(party: Party, { seatId }: Context): ActionRefusal | null {
  const carriesGuests = party.seats.some(({ guest }) => guest) && seatsSharingWith(party, seatId).length > 1;
  return carriesGuests ? null : "not-shared";
}

/** Makes the code with which another phone takes this seat. */
export function offerSeat(party: Party, { seatId, chance }: Context): Party {
  if (seatIn(party, seatId)?.moveCode) return party;
  const letters = Array.from({ length: MOVE_CODE_LENGTH }, () => CODE_LETTERS[chance(CODE_LETTERS.length)]);
  return changeSeat(party, seatId, { moveCode: letters.join("") });
}
