import { createAuthContext, matchMaker } from "@colyseus/core";
import type { Language } from "../../common/protocol/vocabulary.ts";
import type { Upload } from "../party/own-packs.ts";
import { Queues } from "../queue.ts";
import { writePack, type Separator } from "../words/write-pack.ts";
import { refuseJoin } from "./admission.ts";
import { PartyRoom } from "./party-room.ts";
import type { Venue } from "./venue.ts";

/** What the routes ask of a party's room, in plain data, because in a cluster it may be in another process. */
export interface Desk {
  join(code: string, options: unknown): Promise<matchMaker.ISeatReservation>;
  packLanguage(code: string, tokenHash: string): Promise<Language>;
  addPack(code: string, tokenHash: string, upload: Upload): Promise<null>;
  packAsCsv(code: string, tokenHash: string, packId: string, separator: Separator): Promise<string>;
}

/** The party of a host who is connected to it. Anyone else gets the same refusal, whether the code exists or not. */
async function hostsVenue(code: string, tokenHash: string): Promise<Venue> {
  const listing = await matchMaker.findOneRoomAvailable("party", { code });
  const room = listing && matchMaker.getLocalRoomById(listing.roomId);
  if (!(room instanceof PartyRoom)) throw refuseJoin("not-host");
  const refusal = room.venue.whyNoPacks(tokenHash);
  if (refusal) throw refuseJoin(refusal);
  return room.venue;
}

/** Colyseus waits only half a second for a room that is being made, and then makes a second one. */
const joinsByCode = new Queues();

export const localDesk: Desk = {
  join(code, options) {
    const context = createAuthContext({ headers: {} });
    return joinsByCode.run(code, () => matchMaker.controller.invokeMethod("joinOrCreate", "party", options, context));
  },

  async packLanguage(code, tokenHash) {
    return (await hostsVenue(code, tokenHash)).live.party.settings.language;
  },

  async addPack(code, tokenHash, upload) {
    const refusal = await (await hostsVenue(code, tokenHash)).addPack(tokenHash, upload);
    if (refusal) throw refuseJoin(refusal);
    return null;
  },

  async packAsCsv(code, tokenHash, packId, separator) {
    const pack = (await hostsVenue(code, tokenHash)).live.ownPacks.find(({ id }) => id === packId);
    if (!pack) throw refuseJoin("no-such-pack");
    return writePack(pack.entries, separator);
  },
};
