// @ts-nocheck -- The benchmarks borrow this, and tests have no types.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { Redis } from "ioredis";
import { scratchFolder } from "./scratch.ts";
import { until } from "./until.ts";

export const REDIS_PASSWORD = "sesame-4711";

export async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** A real redis-server on loopback. It keeps nothing over a restart unless it is told to SAVE. */
export class RedisServer {
  folder = scratchFolder();
  port;
  child;
  /** For the test's own looks inside. */
  client;
  kill = () => this.child.kill("SIGKILL");

  get url() {
    return `redis://:${REDIS_PASSWORD}@127.0.0.1:${this.port}`;
  }

  async start() {
    this.port ??= await freePort();
    const settings = { bind: "127.0.0.1", port: this.port, save: "", dir: this.folder, requirepass: REDIS_PASSWORD };
    this.child = spawn(
      "redis-server",
      Object.entries(settings).flatMap(([name, value]) => [`--${name}`, String(value)]),
    );
    process.on("exit", this.kill);
    let output = "";
    this.child.stdout.on("data", (chunk) => (output += chunk));
    await until(() => /Ready to accept/i.test(output) || this.child.exitCode !== null, "Redis to start");
    if (this.child.exitCode !== null) throw new Error(`Redis did not start: ${output}`);
    this.client = new Redis(this.url);
    return this;
  }

  async stop() {
    this.client.disconnect();
    process.off("exit", this.kill);
    if (this.kill()) await once(this.child, "close");
  }
}

/** One Redis for a suite, which is skipped with the reason if there is none to start. */
export function useRedis() {
  const redis = new RedisServer();
  before(async function () {
    if (spawnSync("redis-server", ["--version"]).status === 0) return void (await redis.start());
    const why = "redis-server is not on the PATH, and `npm test` installs it only as root on Debian.";
    if (process.env.CI === "true") throw new Error(`These tests may not be skipped in CI: ${why}`);
    console.log(`    Skipped: ${why}`);
    this.skip();
  });
  after(() => redis.child && redis.stop());
  return redis;
}
