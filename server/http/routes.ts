import express, { type ErrorRequestHandler, type Express, type RequestHandler } from "express";
import { z } from "zod";
import { LIMITS, type Quotas } from "../../common/protocol/limits.ts";
import { isLoopback } from "../../common/protocol/loopback.ts";
import { isJoinRefusal } from "../../common/protocol/refusals.ts";
import { LANGUAGES } from "../../common/protocol/vocabulary.ts";
import type { Services } from "../rooms/venue.ts";
import { joinRoute } from "./join-route.ts";
import { createParty } from "./new-party.ts";
import { packRoutes } from "./pack-routes.ts";
import { routeToPage } from "./pages.ts";
import { jsonOf, Quota, readBody, refuse, Refused } from "./requests.ts";

export interface Site {
  pages: RequestHandler;
  joinAddresses(): string[];
  publicUrl?: string | undefined;
  quotas: Quotas;
  trustProxy: number;
}

const HOST_HEADER = /^(\[[\da-f:.]+\]|[\w.-]+)(:\d{1,5})?$/i;
const newPartyBody = z.object({ language: z.enum(LANGUAGES).default("en") });

const checkHeaders: RequestHandler = (request, response, next) => {
  response.set({ "X-Content-Type-Options": "nosniff", "Referrer-Policy": "no-referrer" });
  if (!HOST_HEADER.test(request.headers.host ?? "")) throw new Refused("bad-request");
  next();
};

/** For every route but the packs', so that none can be made to read without limit. */
const readSmallBody: RequestHandler = async (request, _response, next) => {
  request.body = await readBody(request, LIMITS.bodyBytes);
  next();
};

function newPartyRoute({ store, chance }: Services, quotas: Quotas): RequestHandler {
  const newParties = new Quota(quotas.partiesPerMinute);
  return async (request, response) => {
    const body = newPartyBody.safeParse(jsonOf(request));
    if (!body.success) throw new Refused("bad-request");
    if (!(await newParties.spend(request))) throw new Refused("too-many-parties");
    const created =
      store.count() < quotas.maxParties ? await createParty(store, chance, body.data.language) : "server-full";
    if (typeof created === "string") throw new Refused(created);
    response.json(created);
  };
}

export function routes(services: Services, site: Site): Express {
  const failed: ErrorRequestHandler = (error, request, response, _next) => {
    if (response.headersSent) return void response.destroy();
    // Colyseus passes on a room's refusal as an error with the reason for its message.
    if (error instanceof Error && isJoinRefusal(error.message)) return refuse(request, response, error.message);
    if (error instanceof URIError) return refuse(request, response, "bad-request");
    services.log.error("A request failed.", error);
    refuse(request, response, "server-error");
  };
  return express()
    .disable("x-powered-by")
    .set("trust proxy", site.trustProxy)
    .use(checkHeaders, packRoutes(site.quotas.packsPerMinute), readSmallBody)
    .get("/healthz", (_request, response) => void response.json({ ok: true }))
    .post("/api/parties", newPartyRoute(services, site.quotas))
    .get("/api/addresses", (request, response) => {
      // A page that was reached over the network already knows an address that works, and learns no other.
      const addresses = site.publicUrl || isLoopback(request.hostname ?? "") ? site.joinAddresses() : [];
      response.set("Cache-Control", "no-store").json({ addresses });
    })
    .post("/matchmake/joinOrCreate/party", joinRoute(services.store, site.quotas.wrongCodesPerMinute))
    .use("/matchmake", (request, response) => refuse(request, response, "bad-request"))
    .use(routeToPage, site.pages)
    .use(
      (_request, response) =>
        void response.status(404).type("text").send("There is no such page. To join a party, open /."),
    )
    .use(failed);
}
