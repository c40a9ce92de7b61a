import { once } from "node:events";
import { connect, createServer } from "node:net";

/** A stretch of network on loopback, between one page and the server, that can fail as Wi-Fi does. */
export class Wifi {
  links = new Set();
  isUp = true;
  /** Lets the next socket's join reach the server, and loses the answer. */
  losesNextJoin = false;
  port = 0;
  server;

  static async to({ port }) {
    const wifi = new Wifi();
    wifi.server = createServer((near) => wifi.carry(near, connect(port, "127.0.0.1"))).listen(0, "127.0.0.1");
    await once(wifi.server, "listening");
    return Object.assign(wifi, { port: wifi.server.address().port });
  }

  carry(near, far) {
    const link = { near, far, isDead: false, isSocket: false };
    this.links.add(link);
    near.on("data", (chunk) => {
      if (!this.isUp && !link.isSocket) return near.destroy();
      link.isSocket ||= /^Upgrade: websocket/im.test(chunk);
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

  /** Open sockets go silent for good, and neither end is told. */
  drop() {
    this.isUp = false;
    for (const link of this.links) link.isDead = link.isSocket;
  }

  restore() {
    this.isUp = true;
  }

  close() {
    for (const { near, far } of this.links) [near, far].forEach((end) => end.destroy());
    this.server.close();
  }
}
