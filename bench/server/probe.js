// Loaded into each server before its own code, to answer the benchmark's questions. It does nothing in between.
import { Session } from "node:inspector/promises";
import { Socket } from "node:net";
import { createInterface } from "node:readline";

const session = new Session();

/** @type {Record<string, () => unknown>} */
const ANSWERS = {
  cpu: () => process.cpuUsage(),
  memory() {
    if (!globalThis.gc) throw new Error("Start the server with --expose-gc.");
    globalThis.gc();
    globalThis.gc();
    return process.memoryUsage();
  },
  async startProfile() {
    session.connect();
    await session.post("Profiler.enable");
    await session.post("Profiler.setSamplingInterval", { interval: 250 });
    return session.post("Profiler.start");
  },
  async stopProfile() {
    const { profile } = await session.post("Profiler.stop");
    session.disconnect();
    return profile;
  },
};

// Not Node's own channel between processes: given one, the PM2 agent that Colyseus loads starts sending metrics on it.
const line = new Socket({ fd: 3 });
createInterface({ input: line })
  .on("line", async (question) => line.write(`${JSON.stringify(await ANSWERS[question]?.())}\n`))
  .on("close", () => process.exit())
  .on("error", () => process.exit());
