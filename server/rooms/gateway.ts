import { createAuthContext, matchMaker } from "@colyseus/core";
import type { Language } from "../../common/protocol/vocabulary.ts";
import { entriesIn } from "../packs/batches.ts";
import { writingPack, type Separator } from "../packs/write-pack.ts";
import { addOwnPack, whyNoPacks, type Upload } from "../party/own-packs.ts";
import { settingsOf } from "../party/settings.ts";
import { Queues } from "../queue.ts";
import { inSlices } from "../slices.ts";
import { refuseJoin } from "./admission.ts";
import type { LiveParty } from "./live-party.ts";
import { PartyRoom } from "./party-room.ts";

export type SentUpload = Omit<Upload, "entries"> & { batches: string[] };

/** What the routes ask of a party's room, in plain data, because in a cluster it may be in another process. */
export interface RoomGateway {
  join(code: string, options: unknown): Promise<matchMaker.ISeatReservation>;
  packLanguage(code: string, deviceId: string): Promise<Language>;
  addPack(code: string, deviceId: string, upload: SentUpload): Promise<null>;
  packAsCsv(code: string, deviceId: string, packId: string, separator: Separator): Promise<string>;
}

/** The party of a host who is connected to it. Anyone else gets the same refusal, whether the code exists or not. */
async function hostsParty(code: string, deviceId: string): Promise<LiveParty> {
  const listing = await matchMaker.findOneRoomAvailable("party", { code });
  const room = listing && matchMaker.getLocalRoomById(listing.roomId);
  if (!(room instanceof PartyRoom)) throw refuseJoin("not-host");
  const { live } = room.dispatcher;
  const refusal = whyNoPacks(live.party, deviceId);
  if (refusal) throw refuseJoin(refusal);
  return live;
}

/** Colyseus waits only half a second for a room that is being made, and then makes a second one. */
const joinsByCode = new Queues();

export const localGateway: RoomGateway = {
  join(code, options) {
    const context = createAuthContext({ headers: {} });
    return joinsByCode.run(code, () => matchMaker.controller.invokeMethod("joinOrCreate", "party", options, context));
  },

  async packLanguage(code, deviceId) {
    return settingsOf((await hostsParty(code, deviceId)).party).language;
  },

  async addPack(code, deviceId, { batches, ...named }) {
    const upload = { ...named, entries: await inSlices(entriesIn(batches)) };
    const live = await hostsParty(code, deviceId);
    const refusal = await live.change((party) => whyNoPacks(party, deviceId) ?? addOwnPack(party, upload));
    if (refusal) throw refuseJoin(refusal);
    return null;
  },

  async packAsCsv(code, deviceId, packId, separator) {
    const { party } = await hostsParty(code, deviceId);
    if (party.packsShut) throw refuseJoin("packs-shut");
    const pack = party.ownPacks.find(({ id }) => id === packId);
    if (!pack) throw refuseJoin("no-such-pack");
    return inSlices(writingPack(pack.entries, separator));
  },
};
