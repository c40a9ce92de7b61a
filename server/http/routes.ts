import express, { type ErrorRequestHandler, type Express, type RequestHandler } from "express";
import { LIMITS, type Quotas } from "../../common/protocol/limits.ts";
import { isLoopback } from "../../common/protocol/loopback.ts";
import { isJoinRefusal, type JoinRefusal } from "../../common/protocol/refusals.ts";
import { settingsSchema } from "../../common/protocol/settings-schema.ts";
import type { ShareState } from "../../common/protocol/share.ts";
import type { Cluster } from "../cluster/cluster.ts";
import type { Metered } from "../metrics/meter.ts";
import { localGateway } from "../rooms/gateway.ts";
import type { Services } from "../rooms/services.ts";
import { computerRoutes } from "./computer-routes.ts";
import { joinRoute } from "./join-route.ts";
import { createParty } from "./new-party.ts";
import { packRoutes } from "./pack-routes.ts";
import { routeToPage, socketSources } from "./pages.ts";
import { jsonOf, Quota, readBody, refuse, Refused } from "./requests.ts";
import { isThroughTunnel, SHARED_CODE_LENGTH } from "./tunnel-port.ts";

export interface Site extends Metered {
  pages: RequestHandler;
  joinAddresses(): string[];
  /** The address that the server is bound to, if not all of them. */
  host?: string | undefined;
  /** Whether an address for phones is WSL's own, which they cannot reach. */
  isInsideWsl?: (joinUrl: string) => boolean;
  isInContainer?: boolean;
  publicUrl?: string | undefined;
  /** With --share. The link is "" while the tunnel is down. */
  share?: { readonly link: string; readonly state: ShareState } | undefined;
  quotas: Quotas;
  /** How many proxies stand in front, whose forwarding headers can be believed. */
  trustProxy: number;
  codeLength?: number;
  cluster?: Cluster | undefined;
}

const HOST_HEADER = /^(\[[\da-f:.]+\]|[\w.-]+)(:\d{1,5})?$/i;
const newPartyBody = settingsSchema.pick({ language: true, talkSeconds: true, mix: true }).partial();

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

function newPartyRoute({ store, chance }: Services, { quotas, codeLength, cluster, share }: Site): RequestHandler {
  const letters = share ? Math.max(codeLength ?? 0, SHARED_CODE_LENGTH) : codeLength;
  const newParties = new Quota("parties", quotas.partiesPerMinute, cluster?.limiters);
  return async (request, response) => {
    const body = newPartyBody.safeParse(jsonOf(request));
    if (!body.success) throw new Refused("bad-request");
    if (!(await newParties.spend(request))) throw new Refused("too-many-parties");
    if ((await store.count()) >= quotas.maxParties) throw new Refused("server-full");
    const created = await createParty(store, chance, body.data, letters);
    if (typeof created === "string") throw new Refused(created);
    response.json(created);
  };
}

function addressesRoute(site: Site): RequestHandler {
  return (request, response) => {
    const share = site.share && { link: site.share.link, state: site.share.state, codeLength: SHARED_CODE_LENGTH };
    const isHere = isLoopback(request.hostname ?? "") && !isThroughTunnel(request);
    // A page that was reached over the network already knows an address that works, and learns only one that is public.
    const addresses = site.publicUrl || isHere ? site.joinAddresses() : share?.link ? [share.link] : [];
    const isInsideWsl = addresses.slice(0, 1).some((best) => site.isInsideWsl?.(best));
    response.set("Cache-Control", "no-store").json({ addresses, isInsideWsl, share });
  };
}

function refusalIn(error: unknown): JoinRefusal | null {
  // Colyseus passes on a room's refusal as an error with the reason for its message.
  if (error instanceof Error && isJoinRefusal(error.message)) return error.message;
  return error instanceof URIError ? "bad-request" : null;
}

export function routes(services: Services, site: Site): Express {
  const { quotas, cluster, meter } = site;
  const gateway = cluster?.gateway ?? localGateway;
  const uploads = new Quota("packs", quotas.packsPerMinute, cluster?.limiters);
  const wrongCodes = new Quota("wrong-codes", quotas.wrongCodesPerMinute, cluster?.limiters);
  const counted =
    (kind: "join" | "new-party"): RequestHandler =>
    (_request, _response, next) => {
      meter?.request(kind);
      next();
    };
  const failed: ErrorRequestHandler = (error, request, response, _next) => {
    if (response.headersSent) return void response.destroy();
    const reason = refusalIn(error);
    if (!reason) services.log.error("A request failed.", error);
    meter?.refusal(reason ?? "server-error");
    refuse(request, response, reason ?? "server-error");
  };
  return express()
    .disable("x-powered-by")
    .set("trust proxy", site.trustProxy)
    .use(checkHeaders, packRoutes(gateway, uploads), readSmallBody)
    .get("/healthz", (_request, response) => void response.json({ ok: true }))
    .post("/api/parties", counted("new-party"), newPartyRoute(services, site))
    .get("/api/addresses", addressesRoute(site))
    .use(computerRoutes({ ...site, isAtHome: !cluster && !site.publicUrl && !site.trustProxy }))
    .post("/matchmake/joinOrCreate/party", counted("join"), joinRoute(services.store, gateway, wrongCodes))
    .use("/matchmake", (request, response) => refuse(request, response, "bad-request"))
    .use(
      routeToPage,
      socketSources(() => cluster?.nodeAddresses() ?? []),
      site.pages,
    )
    .use(
      (_request, response) =>
        void response.status(404).type("text").send("There is no such page. To join a party, open /."),
    )
    .use(failed);
}
