import type { Request, Response } from "express";
import ipaddr from "ipaddr.js";
import { RateLimiterMemory, type RateLimiterAbstract } from "rate-limiter-flexible";
import getRawBody from "raw-body";
import { JOIN_STATUS, type JoinRefusal } from "../../common/protocol/refusals.ts";
import { isThroughTunnel } from "./tunnel-port.ts";

/** Thrown by a route to answer with a named reason. */
export class Refused extends Error {
  declare readonly message: JoinRefusal;

  constructor(reason: JoinRefusal) {
    super();
    this.message = reason;
  }
}

/** In the shape that the Colyseus SDK turns into an error's `code` and `message`. */
export function refuse(request: Request, response: Response, reason: JoinRefusal): void {
  const code = JOIN_STATUS[reason];
  // Node would otherwise read the rest of the body, to use the connection again.
  if (!request.complete) response.set("Connection", "close");
  if (code === JOIN_STATUS["too-fast"]) response.set("Retry-After", "60");
  response.status(code).json({ code, error: reason, reason });
}

/** Stops at the limit, and at once if the request says that it is longer. */
export async function readBody(request: Request, limit: number): Promise<Buffer> {
  try {
    return await getRawBody(request, { length: request.headers["content-length"], limit });
  } catch (error) {
    const isTooLarge = error instanceof Error && "status" in error && error.status === JOIN_STATUS["too-large"];
    throw new Refused(isTooLarge ? "too-large" : "bad-request");
  }
}

export function jsonOf({ body }: Request): unknown {
  try {
    return JSON.parse(String(body) || "{}");
  } catch {
    throw new Refused("bad-request");
  }
}

/** Cloudflare sets this header itself, whatever a visitor sent. Any who lack it are counted as one, apart from this computer. */
function visitorOf({ headers }: Request): string {
  const address = String(headers["cf-connecting-ip"]);
  return ipaddr.isValid(address) ? address : "tunnel";
}

/** Who is counted for a request. One home or one rented server has a whole /64 of IPv6 addresses to choose from. */
export function senderOf(request: Request): string {
  const ip = isThroughTunnel(request) ? visitorOf(request) : (request.ip ?? "");
  if (!ipaddr.IPv6.isValid(ip)) return ip;
  const address = ipaddr.IPv6.parse(ip);
  if (address.isIPv4MappedAddress()) return address.toIPv4Address().toString();
  return `${new ipaddr.IPv6([...address.parts.slice(0, 4), 0, 0, 0, 0]).toString()}/64`;
}

/** Says where a quota is counted: in this process, or where a whole cluster sees it. */
export type LimiterFactory = (name: string, share: { points: number; duration: number }) => RateLimiterAbstract;

const inMemory: LimiterFactory = (_name, share) => new RateLimiterMemory(share);

/** So many of something a minute, for each address. */
export class Quota {
  private readonly limiter: RateLimiterAbstract;

  constructor(name: string, perMinute: number, limiters = inMemory) {
    this.limiter = limiters(name, { points: perMinute, duration: 60 });
  }

  /** False once the minute's share has gone. */
  spend(request: Request): Promise<boolean> {
    return this.limiter.consume(senderOf(request)).then(
      () => true,
      () => false,
    );
  }

  async isSpent(request: Request): Promise<boolean> {
    return (await this.limiter.get(senderOf(request)))?.remainingPoints === 0;
  }
}
