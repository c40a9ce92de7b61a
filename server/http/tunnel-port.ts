import { once } from "node:events";
import type { Server as HttpServer } from "node:http";
import { createServer, type Server } from "node:net";

// A tunnel's visitors all arrive from loopback, and any header can be typed by anyone on the Wi-Fi. So the tunnel has a
// port of its own, on loopback, and a request is the tunnel's only if it came in there.

/** Four letters can be guessed, so a party from before the sharing began is not open to the internet. */
export const SHARED_CODE_LENGTH = 6;

interface Arrival {
  socket: object;
}

const tunnelSockets = new WeakSet<object>();

/** Listens for the tunnel, and gives its connections to `http`. */
export async function listenForTunnel(http: HttpServer): Promise<Server> {
  const listener = createServer({ allowHalfOpen: true, noDelay: true }, (socket) => {
    tunnelSockets.add(socket);
    http.emit("connection", socket);
  });
  await once(listener.listen(0, "127.0.0.1"), "listening");
  return listener;
}

export function isThroughTunnel({ socket }: Arrival): boolean {
  return tunnelSockets.has(socket);
}

export function isHiddenFrom(request: Arrival, code: string): boolean {
  return isThroughTunnel(request) && code.length < SHARED_CODE_LENGTH;
}
