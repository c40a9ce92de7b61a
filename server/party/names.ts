import type { ActionFields } from "../../common/protocol/actions.ts";
import { LIMITS } from "../../common/protocol/limits.ts";
import type { NameRefusal, Outcome } from "../../common/protocol/refusals.ts";
import type { Language } from "../../common/protocol/vocabulary.ts";
import { keepingEach } from "../remembering.ts";
import { isRudeName } from "../words/filter.ts";
import { namesClash } from "../words/names.ts";
import { cleanText, lengthOf } from "../words/text.ts";
import { announce } from "./notices.ts";
import { present, seatIn, type Party, type Seat } from "./party.ts";
import { changeSeat } from "./seats.ts";
import { settingsOf } from "./settings.ts";
import type { Context } from "./world.ts";

export function namesake(party: Party, name: string, exceptId?: string): Seat | undefined {
  return present(party).find((seat) => seat.id !== exceptId && namesClash(seat.name, name));
}

/** For a name that has been cleaned. */
export function whyNotNamed(party: Party, name: string, seatId?: string): NameRefusal | null {
  if (!name) return "name-missing";
  if (lengthOf(name) > LIMITS.nameLength) return "name-too-long";
  if (namesake(party, name, seatId)) return "name-taken";
  return party.guards.familyFilter && isRudeName(name, settingsOf(party).language) ? "not-for-family" : null;
}

/** The notice gives only the new name, since the old one may be why. */
export function rename(
  party: Party,
  { seatId, name: typed }: ActionFields["rename"],
  context: Context,
): Outcome<Party> {
  const name = cleanText(typed);
  const refusal = seatIn(party, seatId) ? whyNotNamed(party, name, seatId) : "no-such-seat";
  if (refusal) return refusal;
  // The Inspector may be in the middle of saying the old one.
  const hushed = { ...party, inspector: { ...party.inspector, last: null } };
  return announce(changeSeat(hushed, seatId, { name }), { kind: "renamed", seatId }, context);
}

/** Every view asks about every seat. */
const isUnfitIn = keepingEach(({ name }: Seat, language: Language) => isRudeName(name, language));

/** For a name that was seated before the filter was turned on. */
export function hasUnfitName(party: Party, seat: Seat): boolean {
  return party.guards.familyFilter && isUnfitIn(seat, party.choices.language ?? "en");
}
