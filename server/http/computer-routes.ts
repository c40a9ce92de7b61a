import { Router, type Request, type RequestHandler } from "express";
import { z } from "zod";
import { isLoopback } from "../../common/protocol/loopback.ts";
import type { Reply } from "../../common/protocol/refusals.ts";
import { normalCode } from "../../common/protocol/room-code.ts";
import { answerAsTv, waitingRequests } from "../rooms/seat-requests.ts";
import { httpUrl, isEveryAddress } from "./addresses.ts";
import { jsonOf, Refused } from "./requests.ts";
import { isThroughTunnel } from "./tunnel-port.ts";

interface Setup {
  host?: string | undefined;
  /** No proxy, public URL or cluster: only then does a connection from loopback mean a person at this computer. */
  isAtHome: boolean;
  /** A browser on the computer then reaches us from outside, and perhaps through another port. */
  isInContainer?: boolean;
}

type Asker = Pick<Request, "headers" | "method"> & { socket: { remoteAddress?: string | undefined } };

const FORWARDING = /^(forwarded|via|x-forwarded-.*|x-real-ip|.*-(client|connecting)-ip)$/;
const answerBody = z.object({ approved: z.boolean() });

/** Our own page, in a browser on this computer. Another site's page there has another Host or Origin. */
export function isFromThisComputer({ socket, headers, method }: Asker): boolean {
  const { host = "", origin, "sec-fetch-site": site = "same-origin" } = headers;
  return (
    !isThroughTunnel({ socket }) &&
    isLoopback(socket.remoteAddress?.replace(/^::ffff:/, "") ?? "") &&
    isLoopback(host.replace(/:\d+$/, "")) &&
    !Object.keys(headers).some((name) => FORWARDING.test(name)) &&
    site === "same-origin" &&
    (origin === `http://${host}` || (origin === undefined && method === "GET"))
  );
}

function codeOf({ params }: Request): string {
  return normalCode(String(params.code)) ?? "none";
}

/** The way back to a seat when neither the host nor their TV is there to say yes. It gives no other control. */
export function computerRoutes({ host, isAtHome, isInContainer }: Setup): Router {
  const ownHost = isEveryAddress(host) ? "localhost" : host;
  const isOffered = isAtHome && !isInContainer && isLoopback(ownHost);

  const guard: RequestHandler = (request, response, next) => {
    if (!isOffered || !isFromThisComputer(request)) throw new Refused("not-host");
    response.set("Cache-Control", "no-store");
    next();
  };
  const address: RequestHandler = ({ socket }, response) => {
    response
      .set("Cache-Control", "no-store")
      .json({ address: isOffered && !isThroughTunnel({ socket }) ? httpUrl(ownHost, socket.localPort ?? 0) : "" });
  };
  const list: RequestHandler = async (request, response) => {
    response.json({ requests: await waitingRequests(codeOf(request)) });
  };
  const answer: RequestHandler = async (request, response) => {
    const body = answerBody.safeParse(jsonOf(request));
    if (!body.success) throw new Refused("bad-request");
    const reason = await answerAsTv(codeOf(request), { requestId: String(request.params.id), ...body.data });
    response.json((reason ? { ok: false, reason } : { ok: true }) satisfies Reply);
  };

  return Router()
    .get("/api/computer", address)
    .get("/api/parties/:code/requests", guard, list)
    .post("/api/parties/:code/requests/:id", guard, answer);
}
