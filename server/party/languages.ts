import type { Language } from "../../common/protocol/vocabulary.ts";
import { seatIdsOf, seatsSharingWith } from "./devices.ts";
import { seatIn, type Party, type Seat } from "./party.ts";

// The language in which each person is given a picture's word.

/** A guest who has chosen none reads what their phone's owner does. Anyone else has the party's. */
export function languageOf(party: Party, seat: Seat | undefined): Language {
  const ownerId = seat?.guest && seat.deviceId ? seatIdsOf(party, seat.deviceId)[0] : undefined;
  const owner = ownerId === undefined ? undefined : seatIn(party, ownerId);
  return seat?.language ?? owner?.language ?? party.choices.language ?? "en";
}

export function setLanguage(party: Party, seatId: string, language: Language): Party {
  if (seatIn(party, seatId)?.language === language) return party;
  return { ...party, seats: party.seats.map((seat) => (seat.id === seatId ? { ...seat, language } : seat)) };
}

/** Before a seat goes from its phone: guests who read what it does go on doing so. */
export function withLanguageLeftBehind(party: Party, seatId: string): Party {
  const [ownerId, ...guestIds] = seatsSharingWith(party, seatId);
  if (ownerId !== seatId) return party;
  return guestIds.reduce((next, id) => setLanguage(next, id, languageOf(party, seatIn(party, id))), party);
}

/** A join speaks for the phone's owner alone, so that a reload does not undo what was chosen for a guest. */
export function withPhoneLanguage(party: Party, deviceId: string, language: Language | undefined): Party {
  const [ownerId] = seatIdsOf(party, deviceId);
  return ownerId && language ? setLanguage(party, ownerId, language) : party;
}
