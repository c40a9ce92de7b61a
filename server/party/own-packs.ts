import { LIMITS } from "../../common/protocol/limits.ts";
import type { Outcome } from "../../common/protocol/refusals.ts";
import { cleanText, cutTo } from "../words/text.ts";
import type { Entry } from "../words/word.ts";
import { isHost, seatIdsOf } from "./devices.ts";
import { liveMatch, type Party } from "./party.ts";
import { settingsOf } from "./settings.ts";

const OWN = "own/";

export interface Upload {
  name: string;
  entries: Entry[];
  /** Play with this pack only, rather than mixing it in. */
  alone: boolean;
}

/** The party's own packs are the host's, and are shut during a match, when their words would be a help. */
export function whyNoPacks(party: Party, deviceId: string): "not-host" | "wrong-phase" | null {
  if (!isHost(party, { hostTv: deviceId === party.tvDeviceId, seatIds: seatIdsOf(party, deviceId) })) return "not-host";
  return liveMatch(party) ? "wrong-phase" : null;
}

export function addOwnPack(party: Party, upload: Upload): Party | "too-many-packs" {
  const { ownPacks } = party;
  if (ownPacks.length >= LIMITS.ownPacks) return "too-many-packs";
  // Past the packs too: a crash between the two saves can leave a pack that the party has not counted.
  const idsMade = Math.max(party.idsMade, ...ownPacks.map(({ id }) => Number(id.slice(OWN.length)))) + 1;
  const name = cutTo(cleanText(upload.name), LIMITS.packNameLength) || `#${ownPacks.length + 1}`;
  const pack = { id: OWN + idsMade, name, language: null, entries: upload.entries };
  const chosen = settingsOf(party).packs;
  const packs = upload.alone ? [pack.id] : chosen.length > 0 ? [...chosen, pack.id] : [];
  return { ...party, idsMade, ownPacks: [...ownPacks, pack], choices: { ...party.choices, packs } };
}

export function removeOwnPack(party: Party, packId: string): Outcome<Party> {
  const ownPacks = party.ownPacks.filter(({ id }) => id !== packId);
  if (ownPacks.length === party.ownPacks.length) return "no-such-pack";
  const packs = settingsOf(party).packs.filter((id) => id !== packId);
  return { ...party, ownPacks, choices: { ...party.choices, packs } };
}
