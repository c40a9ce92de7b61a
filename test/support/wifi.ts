// @ts-nocheck -- The benchmarks borrow this, and tests have no types.
import { once } from "node:events";
import { connect, createServer } from "node:net";

/** A stretch of network on loopback, between one page and the server, that can fail as Wi-Fi does. */
export class Wifi {
  links = new Set();
  isUp = true;
  /** Lets the next socket's join reach the server, and loses the answer. */
  losesNextJoin = false;
  /** What becomes of a socket's handshake, while HTTP works: "carried", "cut" or "ignored". */
  handshakes = "carried";
  port = 0;
  server;

  static async to({ port }) {
    const wifi = new Wifi();
    wifi.server = createServer((near) => wifi.carry(near, connect(port, "127.0.0.1"))).listen(0, "127.0.0.1");
    await once(wifi.server, "listening");
    return Object.assign(wifi, { port: wifi.server.address().port });
  }

  /** The requests and handshakes that were swallowed. Only the page closes these, and then `near.closed` is true. */
  get swallowed() {
    return [...this.links].filter((link) => link.isSwallowed);
  }

  carry(near, far) {
    const link = { near, far, isDead: false, isSocket: false, isSwallowed: false };
    this.links.add(link);
    near.on("data", (chunk) => {
      const isHandshake = /^Upgrade: websocket/im.test(chunk);
      if (isHandshake && this.handshakes === "cut") return near.destroy();
      if ((!this.isUp && !link.isSocket) || (isHandshake && this.handshakes === "ignored"))
        link.isDead = link.isSwallowed = true;
      link.isSocket ||= isHandshake;
      if (!link.isDead) far.write(chunk);
    });
    far.on("data", (chunk) => {
      if (link.isSocket && this.losesNextJoin && !link.isDead) {
        this.losesNextJoin = false;
        return near.destroy();
      }
      if (!link.isDead) near.write(chunk);
    });
    for (const [end, other] of [
      [near, far],
      [far, near],
    ])
      end.on("error", () => undefined).on("close", () => link.isDead || other.end());
  }

  /** Open sockets go silent for good, as does each request until `restore`, and neither end is told. */
  drop() {
    this.isUp = false;
    for (const link of this.links) link.isDead ||= link.isSocket;
  }

  restore() {
    this.isUp = true;
  }

  /** Ends every open socket, and both ends are told. */
  cutSockets() {
    for (const { near, far, isSocket } of this.links) if (isSocket) [near, far].forEach((end) => end.destroy());
  }

  close() {
    for (const { near, far } of this.links) [near, far].forEach((end) => end.destroy());
    this.server.close();
  }
}
