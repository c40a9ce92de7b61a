import { matchMaker } from "@colyseus/core";
import { Router, type Request, type RequestHandler } from "express";
import { LIMITS } from "../../common/protocol/limits.ts";
import type { PackReport } from "../../common/protocol/pack-problems.ts";
import { normalCode } from "../../common/protocol/room-code.ts";
import { PartyRoom } from "../rooms/party-room.ts";
import type { Venue } from "../rooms/venue.ts";
import { hashToken } from "../tokens.ts";
import { readPack, type Reading } from "../words/read-pack.ts";
import { writePack } from "../words/write-pack.ts";
import { Quota, readBody, Refused } from "./requests.ts";

const NO_PACK_STATUS = 422;

function tokenHashOf(request: Request): string {
  return hashToken(request.headers.authorization?.replace(/^Bearer /, "") ?? "");
}

function parameter({ query }: Request, name: string): string {
  return typeof query[name] === "string" ? query[name] : "";
}

/** The party of a host who is connected to it. Anyone else gets the same refusal, whether the code exists or not. */
async function hostsVenue(request: Request): Promise<Venue> {
  const listing = await matchMaker.findOneRoomAvailable("party", {
    code: normalCode(String(request.params.code)) ?? "none",
  });
  const room = listing && matchMaker.getLocalRoomById(listing.roomId);
  if (!(room instanceof PartyRoom)) throw new Refused("not-host");
  const refusal = room.venue.whyNoPacks(tokenHashOf(request));
  if (refusal) throw new Refused(refusal);
  return room.venue;
}

function reportOf({ entries, warnings }: Reading, withWords: boolean): PackReport {
  const pairs = entries.filter((entry) => entry.twin).length;
  const words = withWords && {
    entries: entries.map(({ word, twin }) => ({ word: word.text, twin: twin?.text ?? "" })),
  };
  return { pairs, singles: entries.length - pairs, warnings, ...words };
}

/** A party's own packs. They go over HTTP because a socket message is far too small. */
export function packRoutes(packsPerMinute: number): Router {
  const uploads = new Quota(packsPerMinute);

  const upload =
    (adds: boolean): RequestHandler =>
    async (request, response) => {
      const venue = await hostsVenue(request);
      if (!(await uploads.spend(request))) throw new Refused("too-fast");
      const reading = await readPack(await readBody(request, LIMITS.packBytes), venue.live.party.settings.language);
      if (!("entries" in reading)) return void response.status(NO_PACK_STATUS).json({ problem: reading });
      const pack = {
        name: parameter(request, "name"),
        alone: parameter(request, "alone") === "true",
        entries: reading.entries,
      };
      const refusal = adds && (await venue.addPack(tokenHashOf(request), pack));
      if (refusal) throw new Refused(refusal);
      response.json(reportOf(reading, parameter(request, "words") === "true"));
    };

  return Router()
    .post("/api/parties/:code/packs/check", upload(false))
    .post("/api/parties/:code/packs", upload(true))
    .get("/api/parties/:code/packs/own/:number", async (request, response) => {
      const pack = (await hostsVenue(request)).live.ownPacks.find(({ id }) => id === `own/${request.params.number}`);
      if (!pack) throw new Refused("no-such-pack");
      response.set("Cache-Control", "no-store").type("csv").send(writePack(pack.entries));
    });
}
