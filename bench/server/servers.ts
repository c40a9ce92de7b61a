import { execSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import type { Profiler } from "node:inspector";
import { createInterface } from "node:readline";
import { Duplex } from "node:stream";
import { fileURLToPath } from "node:url";
import { COMMAND } from "../../test/support/process.ts";
import { scratchFolder } from "../../test/support/scratch.ts";
import { inTime } from "./patience.ts";

export const PEER_FOLDER = fileURLToPath(new URL("peer/", import.meta.url));
const PROBE = new URL("probe.js", import.meta.url).href;

export interface Server {
  url: string;
  readyMs: number;
  /** Puts a question to probe.js. */
  ask<Question extends keyof Answers>(question: Question): Promise<Answers[Question]>;
  isRunning(): boolean;
  stop(): Promise<void>;
}

interface Answers {
  stall: { wallMs: number; cpuMs: number };
  cpu: NodeJS.CpuUsage;
  memory: NodeJS.MemoryUsage;
  startProfile: unknown;
  stopProfile: Profiler.Profile;
}

/** A server as a process of its own, which is ready once it has printed its address. */
export async function start(script: string, args: string[], env = {}): Promise<Server> {
  const began = performance.now();
  const child = spawn(process.execPath, ["--expose-gc", "--import", PROBE, script, ...args], {
    env: { ...process.env, ...env },
    stdio: ["ignore", "pipe", "inherit", "pipe"],
  });
  const probe = child.stdio[3];
  if (!(probe instanceof Duplex)) throw new Error("The server has no pipe for its probe.");
  const answers = createInterface({ input: probe });
  const ended = once(child, "exit");
  const printed = new Promise<string>((resolve) =>
    child.stdout?.on("data", (chunk) => {
      const address = /http:\/\/127\.0\.0\.1:\d+/.exec(String(chunk));
      if (address) resolve(address[0]);
    }),
  );
  return {
    url: await inTime(printed, `${script} to start`),
    readyMs: performance.now() - began,
    async ask(question) {
      probe.write(`${question}\n`);
      const [answer] = await inTime(once(answers, "line"), `the server to answer "${question}"`);
      return JSON.parse(answer);
    },
    isRunning: () => !child.killed,
    async stop() {
      child.kill("SIGKILL");
      await ended;
    },
  };
}

export function startOurs(...flags: string[]): Promise<Server> {
  const place = ["--host", "127.0.0.1", "--port", "0", "--data-dir", scratchFolder(), "--no-open"];
  return start(COMMAND, [...place, "--parties-per-minute", "10000", ...flags]);
}

/** Call it before any screen is connected: it holds up this process, whose screens would miss their pings. */
export function installPeer(): void {
  if (!existsSync(`${PEER_FOLDER}node_modules/boardgame.io`))
    execSync("npm ci --ignore-scripts --no-audit --no-fund", { cwd: PEER_FOLDER, stdio: ["ignore", 2, 2] });
}

export function startPeer(): Promise<Server> {
  return start(`${PEER_FOLDER}server.js`, [], { NODE_ENV: "production" });
}
