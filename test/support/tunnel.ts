import { appendFileSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { runCommand } from "./process.ts";
import { scratchFolder } from "./scratch.ts";
import { until } from "./until.ts";

const STAND_IN = fileURLToPath(new URL("cloudflared.js", import.meta.url));
const at = (line) => `2030-01-01T20:00:00Z ${line}`;

export const LINK = "https://considerable-pumpkin-encyclopedia-neighbours.trycloudflare.com";
export const LOG = {
  asking: at("INF Requesting new quick Tunnel on trycloudflare.com... See https://www.cloudflare.com/website-terms/"),
  link: at(`INF |  ${LINK}          |`),
  connected: at("INF Registered tunnel connection connIndex=0 protocol=quic"),
  timedOut: at('ERR Failed to dial a quic connection error="timeout"'),
  retrying: at("INF Retrying connection in up to 2s connIndex=0"),
  forgotten: at('ERR Register tunnel error from server side error="Unauthorized: Tunnel not found" connIndex=0'),
  offline: 'failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel": no such host',
  exit: "EXIT",
};

/** A folder whose `cloudflared` is the stand-in. It is the whole PATH, so that a real one can never be found. */
export class StandInTunnel {
  folder = scratchFolder();

  constructor(lines = [LOG.asking, LOG.link, LOG.connected]) {
    // With no `exec`, like the scripts that some installers put in front of it.
    const script = `#!/bin/sh\n"${process.execPath}" "${STAND_IN}" "${this.folder}" "$@"\nexit $?\n`;
    writeFileSync(join(this.folder, "cloudflared"), script, { mode: 0o755 });
    this.logs(...lines);
  }

  logs(...lines) {
    appendFileSync(join(this.folder, "log"), lines.map((line) => `${line}\n`).join(""));
  }

  get hasStarted() {
    return existsSync(join(this.folder, "started"));
  }

  /** `url` is where it would bring its visitors. */
  async started() {
    await until(() => this.hasStarted, "cloudflared to start");
    const started = JSON.parse(readFileSync(join(this.folder, "started"), "utf8"));
    return { ...started, url: started.args.at(-1) };
  }

  game(args = ["--share"], { dataDir = scratchFolder(), port = 0, ...env } = {}) {
    const local = ["--host", "127.0.0.1", "--port", `${port}`, "--no-open", "--data-dir", dataDir];
    return runCommand([...local, ...args], { ...env, PATH: this.folder });
  }
}
