import type { WebSocket, WebSocketServer } from "ws";
import { LIMITS } from "../../common/protocol/limits.ts";

const MS_PER_FRAME = 1000 / LIMITS.messagesPerSecond;
const BURST_MS = 1000;

/** Ends a socket that does not read what it is sent. True if it did. */
export function endIfClogged(webSocket: WebSocket): boolean {
  const isClogged = webSocket.bufferedAmount > LIMITS.backlogBytes;
  if (isClogged) webSocket.terminate();
  return isClogged;
}

/** A sender who is too fast is not read for a while, which loses nothing, and leaves the flood in their own buffers. */
function slowDown(webSocket: WebSocket): void {
  /** When the frames so far would have been through, at the rate allowed. */
  let paidUntil = 0;
  const owedMs = (): number => paidUntil - BURST_MS - performance.now();
  const resume = (): void => {
    const waitMs = owedMs();
    if (waitMs > 0) setTimeout(resume, waitMs).unref();
    else webSocket.resume();
  };
  const count = (): void => {
    paidUntil = Math.max(paidUntil, performance.now()) + MS_PER_FRAME;
    if (endIfClogged(webSocket) || webSocket.isPaused || owedMs() <= 0) return;
    webSocket.pause();
    resume();
  };
  webSocket.on("message", count).on("ping", count).on("pong", count);
}

/** Holds every frame of every socket to a rate, whatever it is and whether or not the socket has joined. */
export function limitSockets(sockets: WebSocketServer): void {
  sockets.on("connection", slowDown);
}
