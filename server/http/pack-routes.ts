import { Router, type Request, type RequestHandler } from "express";
import { LIMITS } from "../../common/protocol/limits.ts";
import type { PackReport } from "../../common/protocol/pack-problems.ts";
import { normalCode } from "../../common/protocol/room-code.ts";
import type { RoomGateway } from "../rooms/gateway.ts";
import { hashToken } from "../tokens.ts";
import { readPack, type Reading } from "../packs/read-pack.ts";
import { separatorFor } from "../packs/write-pack.ts";
import { readBody, Refused, type Quota } from "./requests.ts";

const NO_PACK_STATUS = 422;

function deviceIdOf(request: Request): string {
  return hashToken(request.headers.authorization?.replace(/^Bearer /, "") ?? "");
}

function parameter({ query }: Request, name: string): string {
  return typeof query[name] === "string" ? query[name] : "";
}

function codeOf({ params }: Request): string {
  return normalCode(String(params.code)) ?? "none";
}

function reportOf({ entries, warnings }: Reading, withWords: boolean): PackReport {
  const pairs = entries.filter((entry) => entry.twin).length;
  const words = withWords && {
    entries: entries.map(({ word, twin }) => ({ word: word.text, twin: twin?.text ?? "" })),
  };
  return { pairs, singles: entries.length - pairs, warnings, ...words };
}

/** A party's own packs. They go over HTTP because a socket message is far too small. */
export function packRoutes(gateway: RoomGateway, uploads: Quota): Router {
  const upload =
    (adds: boolean): RequestHandler =>
    async (request, response) => {
      const language = await gateway.packLanguage(codeOf(request), deviceIdOf(request));
      if (!(await uploads.spend(request))) throw new Refused("too-fast");
      const reading = await readPack(await readBody(request, LIMITS.packBytes), language);
      if (!("entries" in reading)) return void response.status(NO_PACK_STATUS).json({ problem: reading });
      const pack = {
        name: parameter(request, "name"),
        alone: parameter(request, "alone") === "true",
        entries: reading.entries,
      };
      if (adds) await gateway.addPack(codeOf(request), deviceIdOf(request), pack);
      response.json(reportOf(reading, parameter(request, "words") === "true"));
    };

  const download: RequestHandler = async (request, response) => {
    const [packId, separator] = [
      `own/${String(request.params.number)}`,
      separatorFor(request.acceptsLanguages()[0] ?? ""),
    ];
    const csv = await gateway.packAsCsv(codeOf(request), deviceIdOf(request), packId, separator);
    response.set("Cache-Control", "no-store").type("csv").send(csv);
  };

  return Router()
    .post("/api/parties/:code/packs/check", upload(false))
    .post("/api/parties/:code/packs", upload(true))
    .get("/api/parties/:code/packs/own/:number", download);
}
