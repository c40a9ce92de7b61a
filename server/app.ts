import { once } from "node:events";
import { createServer, type RequestListener } from "node:http";
import { networkInterfaces } from "node:os";
import type { Server } from "@colyseus/core";
import { defaultNodeAddress, joinAddresses, portOf, type Listening } from "./http/addresses.ts";
import { closeUnusedConnections } from "./http/unused-connections.ts";
import { routes, type Site } from "./http/routes.ts";
import { listenForTunnel } from "./http/tunnel-port.ts";
import { attachRooms } from "./rooms/colyseus.ts";
import type { Services } from "./rooms/services.ts";

export interface AppOptions extends Services, Listening, Omit<Site, "joinAddresses"> {
  /** How screens reach this process of the cluster. */
  nodeAddress?: string | undefined;
}

export interface App {
  port: number;
  /** Where a tunnel brings its visitors, or 0 if the game is not shared. */
  tunnelPort: number;
  colyseus: Server;
  joinAddresses(): string[];
  /** Saves every party and closes every connection. */
  stop(): Promise<void>;
}

const SWEEP_EVERY_MS = 60 * 60 * 1000;

/** The whole server, apart from the command line, so that tests run the real thing. */
export async function startApp(options: AppOptions): Promise<App> {
  // A cluster waits for Redis after it has begun to listen. What is asked meanwhile is answered once it can be.
  const early: Parameters<RequestListener>[] = [];
  let answer: RequestListener = (...exchange) => void early.push(exchange);
  const http = createServer((request, response) => answer(request, response));
  closeUnusedConnections(http);
  // Listening comes first, so that a taken port leaves nothing behind and can be tried again.
  await once(http.listen(options.port, options.host), "listening");
  const port = portOf(http);
  const tunnel = options.share && (await listenForTunnel(http));
  const addresses = (): string[] =>
    [options.share?.link ?? "", ...joinAddresses({ ...options, port }, networkInterfaces())].filter(Boolean);
  const { cluster } = options;
  const publicAddress =
    options.nodeAddress ?? (cluster ? defaultNodeAddress({ ...options, port }, networkInterfaces()) : "");
  const colyseus = await attachRooms(http, options, cluster ? { ...cluster.matchmaking, publicAddress } : {});
  await cluster?.enter(publicAddress);
  answer = routes(options, { ...options, joinAddresses: addresses });
  for (const exchange of early.splice(0)) answer(...exchange);
  const sweep = (): void =>
    void options.store
      .sweep(Date.now())
      .catch((error: unknown) => options.log.error("Old parties could not be cleared.", error));
  const sweeper = setInterval(sweep, SWEEP_EVERY_MS);
  sweep();
  return {
    port,
    tunnelPort: tunnel ? portOf(tunnel) : 0,
    colyseus,
    joinAddresses: addresses,
    async stop() {
      clearInterval(sweeper);
      http.close();
      tunnel?.close();
      const closingRooms = colyseus.gracefullyShutdown(false);
      await (cluster?.leave(closingRooms) ?? closingRooms.then(() => options.store.catchUp()));
      http.closeAllConnections();
    },
  };
}
