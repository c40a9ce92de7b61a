import { createAuthContext, matchMaker } from "@colyseus/core";
import express, {
  type ErrorRequestHandler,
  type Express,
  type Request,
  type RequestHandler,
  type Response,
} from "express";
import getRawBody from "raw-body";
import { isLoopback } from "../../common/protocol/loopback.ts";
import { LIMITS } from "../../common/protocol/limits.ts";
import { isJoinRefusal, JOIN_STATUS, type JoinRefusal } from "../../common/protocol/refusals.ts";
import type { Services } from "../rooms/party-room.ts";
import { createParty } from "./new-party.ts";
import { routeToPage } from "./pages.ts";

export interface Site {
  pages: RequestHandler;
  joinAddresses(): string[];
  publicUrl: string | undefined;
}

const HOST_HEADER = /^(\[[\da-f:.]+\]|[\w.-]+)(:\d{1,5})?$/i;

/** In the shape that the Colyseus SDK turns into an error's `code` and `message`. */
function refuse(response: Response, reason: JoinRefusal): void {
  const code = JOIN_STATUS[reason];
  response.status(code).json({ code, error: reason, reason });
}

/** Reads the body of every request here, so that one limit covers them all and stops the reading at once. */
const guard: RequestHandler = async (request, response, next) => {
  response.set({ "X-Content-Type-Options": "nosniff", "Referrer-Policy": "no-referrer" });
  if (!HOST_HEADER.test(request.headers.host ?? "")) return refuse(response, "bad-request");
  try {
    const length = request.headers["content-length"];
    request.body = await getRawBody(request, { length, limit: LIMITS.bodyBytes, encoding: "utf8" });
  } catch (error) {
    const isTooLarge = error instanceof Error && "status" in error && error.status === JOIN_STATUS["too-large"];
    return refuse(response.set("Connection", "close"), isTooLarge ? "too-large" : "bad-request");
  }
  next();
};

function jsonOf(request: Request): unknown {
  try {
    return JSON.parse(String(request.body));
  } catch {
    return null;
  }
}

const join: RequestHandler = async (request, response) => {
  try {
    const context = createAuthContext({ headers: {} });
    response.json(await matchMaker.controller.invokeMethod("joinOrCreate", "party", jsonOf(request), context));
  } catch (error) {
    if (!(error instanceof Error && isJoinRefusal(error.message))) throw error;
    refuse(response, error.message);
  }
};

export function routes({ store, chance, log }: Services, site: Site): Express {
  const failed: ErrorRequestHandler = (error, _request, response, _next) => {
    if (error instanceof URIError) return refuse(response, "bad-request");
    log.error("A request failed.", error);
    refuse(response, "server-error");
  };
  return express()
    .disable("x-powered-by")
    .use(guard)
    .get("/healthz", (_request, response) => void response.json({ ok: true }))
    .post("/api/parties", async (_request, response) => {
      const created = await createParty(store, chance);
      if (typeof created === "string") refuse(response, created);
      else response.json(created);
    })
    .get("/api/addresses", (request, response) => {
      // A page that was reached over the network already knows an address that works, and learns no other.
      const addresses = site.publicUrl || isLoopback(request.hostname) ? site.joinAddresses() : [];
      response.set("Cache-Control", "no-store").json({ addresses });
    })
    .post("/matchmake/joinOrCreate/party", join)
    .use("/matchmake", (_request, response) => refuse(response, "bad-request"))
    .use(routeToPage, site.pages)
    .use(
      (_request, response) =>
        void response.status(404).type("text").send("There is no such page. To join a party, open /."),
    )
    .use(failed);
}
