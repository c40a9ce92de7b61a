import { isLoopback } from "./loopback.ts";

/** From how far away an address works. */
export type Reach = "computer" | "network" | "anywhere";

/** An IP address, a name with no dot, or an ending that routers give out. Even a public IP is mostly behind a firewall. */
const NEARBY = /^[\d.]+$|^[^.]+$|\.(local|localdomain|lan|home|internal|test|home\.arpa|fritz\.box)$/;

export function reachOf(address: string): Reach {
  const { hostname } = new URL(address);
  if (isLoopback(hostname)) return "computer";
  return NEARBY.test(hostname) ? "network" : "anywhere";
}
