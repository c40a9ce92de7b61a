import type { IncomingMessage } from "node:http";
import type { Socket } from "node:net";
import { getMessageBytes, Protocol, type Client } from "@colyseus/core";
import type { WebSocket, WebSocketServer } from "ws";
import { PULSE } from "../../common/protocol/pulse.ts";

/** Colyseus pings every socket at once, which holds up whoever taps just then. These take turns. */
const SHIFTS = 15;
const MOST_UNANSWERED = 2;
const PULSE_FRAME = getMessageBytes.raw(Protocol.ROOM_DATA, PULSE.type);

interface Line {
  webSocket: WebSocket;
  socket: Socket;
  unanswered: number;
}

const pulsed = new WeakSet<object>();

/** A page cannot see its socket's pings, so it can ask for a message with each. */
export function sendPulsesTo(client: Client): void {
  pulsed.add(client.ref);
}

function beat(line: Line): void {
  const { webSocket, socket } = line;
  if (line.unanswered >= MOST_UNANSWERED) return webSocket.terminate();
  line.unanswered += 1;
  socket.cork();
  webSocket.ping();
  if (pulsed.has(webSocket)) webSocket.send(PULSE_FRAME);
  socket.uncork();
}

/** Pings each socket, and ends those that have stopped answering. */
export function keepHeartbeat(sockets: WebSocketServer): void {
  const shifts = Array.from({ length: SHIFTS }, () => new Set<Line>());
  let [joined, ticks] = [0, 0];
  sockets.on("connection", (webSocket: WebSocket, { socket }: IncomingMessage) => {
    const line = { webSocket, socket, unanswered: 0 };
    const shift = shifts[joined++ % SHIFTS]?.add(line);
    webSocket.on("pong", () => (line.unanswered = 0)).on("close", () => shift?.delete(line));
  });
  const timer = setInterval(() => shifts[ticks++ % SHIFTS]?.forEach(beat), PULSE.everyMs / SHIFTS).unref();
  sockets.on("close", () => clearInterval(timer));
}
