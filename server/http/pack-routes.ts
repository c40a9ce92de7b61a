import { Router, type Request, type RequestHandler } from "express";
import { LIMITS } from "../../common/protocol/limits.ts";
import { normalCode } from "../../common/protocol/room-code.ts";
import type { RoomGateway } from "../rooms/gateway.ts";
import { hashToken } from "../tokens.ts";
import { choicesIn } from "../packs/read-choices.ts";
import { UploadReader } from "../packs/upload-reader.ts";
import { separatorFor } from "../packs/write-pack.ts";
import { readBody, Refused, senderOf, type Quota } from "./requests.ts";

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

/** A party's own packs. They go over HTTP because a socket message is far too small. */
export function packRoutes(gateway: RoomGateway, uploads: Quota): Router {
  const reader = new UploadReader();
  const upload =
    (adds: boolean): RequestHandler =>
    async (request, response) => {
      const language = await gateway.packLanguage(codeOf(request), deviceIdOf(request));
      if (!(await uploads.spend(request))) throw new Refused("too-fast");
      const bytes = await readBody(request, LIMITS.packBytes);
      const choices = choicesIn(request.query);
      if ("kind" in choices) return void response.status(NO_PACK_STATUS).json({ problem: choices });
      const isAsked = (name: string): boolean => parameter(request, name) === "true";
      const job = { bytes, language, choices, withWords: isAsked("words"), withPreview: isAsked("preview") };
      const result = await reader.take(senderOf(request), job);
      if (typeof result === "string") throw new Refused(result);
      if (!("report" in result)) {
        const { preview, ...problem } = result;
        return void response.status(NO_PACK_STATUS).json({ problem, preview });
      }
      const pack = { name: parameter(request, "name"), alone: isAsked("alone") };
      if (adds) await gateway.addPack(codeOf(request), deviceIdOf(request), { ...pack, batches: result.batches });
      response.json(result.report);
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
