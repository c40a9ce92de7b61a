// Loaded into each server before its own code, to answer the benchmark's questions. It does nothing in between.
import { existsSync, readFileSync } from "node:fs";
import { Session } from "node:inspector/promises";
import { Socket } from "node:net";
import { createInterface } from "node:readline";

const session = new Session();

const SCHEDULER = "/proc/thread-self/schedstat";
/** @returns {number} */
const threadMs = () => parseInt(readFileSync(SCHEDULER, "utf8")) / 1e6;
/** @returns {number} */
const processMs = () => (process.cpuUsage().user + process.cpuUsage().system) / 1000;
/** Linux tells the main thread's own CPU time. Elsewhere this is the whole process's, which is never less. */
const cpuMs = existsSync(SCHEDULER) ? threadMs : processMs;
let longest = { wallMs: 0, cpuMs: 0 };
/** @type {NodeJS.Timeout | undefined} */
let watch;

/** @type {Record<string, () => unknown>} */
const ANSWERS = {
  /** The longest gap between two turns of the event loop since this was last asked. */
  stall() {
    const answer = longest;
    let last = { wallMs: performance.now(), cpuMs: cpuMs() };
    longest = { wallMs: 0, cpuMs: 0 };
    clearInterval(watch);
    watch = setInterval(() => {
      const now = { wallMs: performance.now(), cpuMs: cpuMs() };
      longest.wallMs = Math.max(longest.wallMs, now.wallMs - last.wallMs);
      longest.cpuMs = Math.max(longest.cpuMs, now.cpuMs - last.cpuMs);
      last = now;
    }, 4);
    return answer;
  },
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
