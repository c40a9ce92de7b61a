import type { IncomingMessage, Server as HttpServer } from "node:http";
import { defineRoom, defineServer, matchMaker, type Server, type ServerOptions } from "@colyseus/core";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { WebSocket } from "ws";
import { LIMITS } from "../../common/protocol/limits.ts";
import { keepHeartbeat } from "./heartbeat.ts";
import { PartyRoom } from "./party-room.ts";
import type { Services } from "./services.ts";
import { limitSockets } from "./socket-limits.ts";

/** Colyseus would print what a client sent wrong, which may hold a word. The rooms report their own failures. */
const SILENT = { debug() {}, error() {}, info() {}, trace() {}, warn() {} };

/** Only a socket that follows a join gets as far as Colyseus, which trusts the rest of the address. */
function isSeatSocket({ url = "", socket }: IncomingMessage): boolean {
  const isWellFormed = /^\/[\w-]+\/[\w-]+\?sessionId=[\w-]+(&skipHandshake=1)?$/.test(url);
  if (!isWellFormed)
    socket.on("error", () => undefined).end("HTTP/1.1 400 Bad Request\r\n\r\n", () => socket.destroy());
  return isWellFormed;
}

/** Serves the rooms' sockets on `http`. Joins come in through http/routes.ts, not through Colyseus's own router. */
export async function attachRooms(http: HttpServer, services: Services, matchmaking: ServerOptions): Promise<Server> {
  // The core reads this global, which Node 20 lacks.
  if (!("WebSocket" in globalThis)) Object.assign(globalThis, { WebSocket });
  matchMaker.controller.exposedMethods = ["joinOrCreate"];

  class ServedPartyRoom extends PartyRoom {
    protected readonly services = services;
  }
  const transport = new WebSocketTransport({ noServer: true, maxPayload: LIMITS.messageBytes, pingInterval: 0 });
  limitSockets(transport["wss"]);
  keepHeartbeat(transport["wss"]);
  transport.attachToServer(http, { filter: isSeatSocket });
  const server = defineServer({
    ...matchmaking,
    rooms: { party: defineRoom(ServedPartyRoom).filterBy(["code"]) },
    transport,
    gracefullyShutdown: false,
    greet: false,
    logger: SILENT,
  });
  await matchMaker.accept();
  return server;
}
