import assert from "node:assert/strict";
import { once } from "node:events";
import { getMessageBytes, Protocol } from "@colyseus/core";
import { WebSocket } from "ws";
import { LIMITS } from "../../common/protocol/limits.ts";
import { useApp } from "../support/app.ts";
import { until } from "../support/until.ts";

/** A request named "sync", with the id 1. */
const SYNC = Buffer.concat([Buffer.of(Protocol.ROOM_REQUEST, 1), getMessageBytes.raw(0, "sync").subarray(1)]);

describe("one socket that misbehaves", () => {
  const served = useApp();

  async function bareSocket(table, options) {
    const body = JSON.stringify({ code: table.code, as: "tv" });
    const seat = await (await fetch(`${served.url}/matchmake/joinOrCreate/party`, { method: "POST", body })).json();
    const socket = new WebSocket(`${served.url}/${seat.processId}/${seat.roomId}?sessionId=${seat.sessionId}`, options);
    await once(
      socket.on("error", () => undefined),
      "message",
    );
    const { ref } = served.colyseus.getRoomById(seat.roomId).clients.getById(seat.sessionId);
    return { socket, onServer: ref, acknowledge: () => socket.send(Buffer.of(Protocol.JOIN_ROOM)) };
  }
  const isClosed = ({ readyState }) => readyState === WebSocket.CLOSED;

  for (const [kind, send] of Object.entries({
    requests: (socket) => socket.send(SYNC),
    pings: (socket) => socket.ping(),
    pongs: (socket) => socket.pong(),
  })) {
    it(`is no longer read while it floods ${kind}, and the party plays on`, async () => {
      const table = await served.gather(3);
      const { socket, onServer, acknowledge } = await bareSocket(table);
      acknowledge();
      for (let frames = 0; frames < 20 * LIMITS.messagesPerSecond; frames += 1) send(socket);
      await until(() => onServer.isPaused);
      assert.equal((await table.deal()).phase, "deal");
      onServer.terminate();
    });
  }

  it("has every request of a burst answered in the end", async () => {
    const { tv } = await served.gather(0);
    const replies = await Promise.all(Array.from({ length: LIMITS.messagesPerSecond + 100 }, () => tv.sync()));
    assert.ok(replies.every(({ ok }) => ok) && (await tv.sync()).ok);
  });

  it("is ended at its next frame once it has a backlog", async () => {
    const { socket, onServer, acknowledge } = await bareSocket(await served.gather(0));
    acknowledge();
    socket.pause();
    for (let sent = 0; onServer.bufferedAmount <= LIMITS.backlogBytes && sent < 200; sent += 1)
      onServer.send(Buffer.alloc(200_000));
    const stateAfterFrame = new Promise((resolve) => onServer.once("ping", () => resolve(onServer.readyState)));
    socket.ping();
    assert.notEqual(await stateAfterFrame, WebSocket.OPEN);
    socket.terminate();
  });

  it("is ended if it asks and asks without acknowledging its join", async () => {
    const { socket } = await bareSocket(await served.gather(0));
    for (let frames = 0; frames < 200; frames += 1) socket.send(SYNC);
    await until(() => isClosed(socket));
  });

  it("cannot stay alive on pongs that answer no ping @long", async () => {
    const { socket, acknowledge } = await bareSocket(await served.gather(0), { autoPong: false });
    acknowledge();
    await until(() => isClosed(socket) || socket.pong());
  });
});
