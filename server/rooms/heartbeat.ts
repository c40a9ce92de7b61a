import { randomInt } from "node:crypto";
import type { IncomingMessage } from "node:http";
import type { Socket } from "node:net";
import { getMessageBytes, Protocol, type Client } from "@colyseus/core";
import type { WebSocket, WebSocketServer } from "ws";
import { PULSE } from "../../common/protocol/pulse.ts";
import { endIfClogged } from "./socket-limits.ts";

/** Colyseus pings every socket at once, which holds up whoever taps just then. These take turns. */
const SHIFTS = 15;
const MOST_UNANSWERED = 2;
const PING_BYTES = 3;
const PULSE_FRAME = getMessageBytes.raw(Protocol.ROOM_DATA, PULSE.type);

interface Line {
  webSocket: WebSocket;
  socket: Socket;
  /** The pings that it has yet to answer. Each is random, so only a socket that reads can. */
  unanswered: number[];
}

const pulsed = new WeakSet<object>();

/** A page cannot see its socket's pings, so it can ask for a message with each. */
export function sendPulsesTo(client: Client): void {
  pulsed.add(client.ref);
}

function beat(line: Line): void {
  const { webSocket, socket } = line;
  if (endIfClogged(webSocket)) return;
  if (line.unanswered.length >= MOST_UNANSWERED) return webSocket.terminate();
  // `randomInt` draws on a pool, where `randomBytes` makes a job of each call.
  const [number, ping] = [randomInt(256 ** PING_BYTES), Buffer.allocUnsafe(PING_BYTES)];
  ping.writeUIntBE(number, 0, PING_BYTES);
  line.unanswered.push(number);
  socket.cork();
  webSocket.ping(ping);
  if (pulsed.has(webSocket)) webSocket.send(PULSE_FRAME);
  socket.uncork();
}

/** Pings each socket, and ends those that have stopped answering. It counts pings, not time, so a stall here ends none. */
export function keepHeartbeat(sockets: WebSocketServer): void {
  const shifts = Array.from({ length: SHIFTS }, () => new Set<Line>());
  let [joined, ticks] = [0, 0];
  sockets.on("connection", (webSocket: WebSocket, { socket }: IncomingMessage) => {
    const line: Line = { webSocket, socket, unanswered: [] };
    const shift = shifts[joined++ % SHIFTS]?.add(line);
    webSocket.on("close", () => shift?.delete(line));
    webSocket.on("pong", (pong) => {
      if (pong.length === PING_BYTES && line.unanswered.includes(pong.readUIntBE(0, PING_BYTES))) line.unanswered = [];
    });
  });
  const timer = setInterval(() => shifts[ticks++ % SHIFTS]?.forEach(beat), PULSE.everyMs / SHIFTS).unref();
  sockets.on("close", () => clearInterval(timer));
}
