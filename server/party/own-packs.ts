import { LIMITS } from "../../common/protocol/limits.ts";
import type { Outcome } from "../../common/protocol/refusals.ts";
import type { Entry, Pack } from "../words/pack.ts";
import { cleanText, cutTo } from "../words/text.ts";
import { liveMatch, type Party } from "./party.ts";

const OWN = "own/";

export interface Upload {
  name: string;
  entries: Entry[];
  /** Play with this pack only, rather than mixing it in. */
  alone: boolean;
}

export function isOwnPack(pack: Pack): boolean {
  return pack.id.startsWith(OWN);
}

export function addOwnPack(
  party: Party,
  upload: Upload,
  ownPacks: Pack[],
): { party: Party; pack: Pack } | "too-many-packs" {
  if (ownPacks.length >= LIMITS.ownPacks) return "too-many-packs";
  // Past the packs too: a crash between the two saves can leave a pack that the party has not counted.
  const idsMade = Math.max(party.idsMade, ...ownPacks.map(({ id }) => Number(id.slice(OWN.length)))) + 1;
  const name = cutTo(cleanText(upload.name), LIMITS.packNameLength) || `#${ownPacks.length + 1}`;
  const pack = { id: OWN + idsMade, name, language: null, entries: upload.entries };
  const chosen = party.settings.packs;
  const packs = upload.alone ? [pack.id] : chosen.length > 0 ? [...chosen, pack.id] : [];
  return { party: { ...party, idsMade, settings: { ...party.settings, packs } }, pack };
}

export function dropOwnPack(party: Party, packId: string, packs: Pack[]): Outcome<Party> {
  if (liveMatch(party)) return "wrong-phase";
  if (!packs.some((pack) => pack.id === packId && isOwnPack(pack))) return "no-such-pack";
  return { ...party, settings: { ...party.settings, packs: party.settings.packs.filter((id) => id !== packId) } };
}
