import { LIMITS } from "../../common/protocol/limits.ts";
import { peopleHavePlayed, type PartyWithoutPacks } from "../party/party.ts";

export const DAY_MS = 24 * 60 * 60 * 1000;

/** A party is kept for long only if someone would miss it: people have played in it, or it has packs of its own. */
export function expiryOf(party: PartyWithoutPacks, savedAt: number, hasPacks: boolean): number {
  const isWanted = hasPacks || peopleHavePlayed(party);
  return savedAt + DAY_MS * (isWanted ? LIMITS.keepPartyDays : LIMITS.keepUnplayedPartyDays);
}
