import type { Server as HttpServer } from "node:http";
import { defineRoom, defineServer, matchMaker, type Server } from "@colyseus/core";
import { Encoder } from "@colyseus/schema";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { WebSocket } from "ws";
import { LIMITS } from "../../common/protocol/limits.ts";
import { PartyRoom, type Services } from "./party-room.ts";

/** Room for the longest match at a full table. A state that outgrows it reaches a late joiner cut short. */
const STATE_BYTES = 64 * 1024;

/** Serves the rooms' sockets on `http`. Joins come in through http/routes.ts, not through Colyseus's own router. */
export async function attachRooms(http: HttpServer, services: Services): Promise<Server> {
  // The core reads this global, which Node 20 lacks.
  if (!("WebSocket" in globalThis)) Object.assign(globalThis, { WebSocket });
  Encoder.BUFFER_SIZE = STATE_BYTES;
  matchMaker.controller.exposedMethods = ["joinOrCreate"];

  class ServedPartyRoom extends PartyRoom {
    protected readonly services = services;
  }
  const transport = new WebSocketTransport({ noServer: true, maxPayload: LIMITS.messageBytes }).attachToServer(http);
  const server = defineServer({
    rooms: { party: defineRoom(ServedPartyRoom).filterBy(["code"]) },
    transport,
    gracefullyShutdown: false,
    greet: false,
  });
  await matchMaker.accept();
  return server;
}
