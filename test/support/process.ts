// @ts-nocheck -- The benchmarks borrow this, and tests have no types.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { scratchFolder } from "./scratch.ts";
import { until } from "./until.ts";

export const COMMAND = fileURLToPath(new URL("../../dist/server/odd-word-out.js", import.meta.url));

/** Runs the built command. */
export function runCommand(args, env = {}, command = COMMAND) {
  const child = spawn(process.execPath, [command, ...args], { env: { ...process.env, ...env } });
  const kill = () => child.kill("SIGKILL");
  process.on("exit", kill);
  const run = { child, output: "", ended: once(child, "close").then(([code]) => (process.off("exit", kill), code)) };
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (chunk) => (run.output += chunk));
  return run;
}

export async function portOf(run) {
  await until(() => run.output.includes("Ctrl+C") || run.child.exitCode !== null, "the server to start");
  const port = /:(\d+)\/tv/.exec(run.output)?.[1];
  if (!port) throw new Error(`The server did not start: ${run.output}`);
  return Number(port);
}

/** The built server as a process of its own, on loopback. */
export class ServerProcess {
  dataDir = scratchFolder();
  port = 0;
  args;
  run;

  constructor(args = []) {
    this.args = args;
  }

  get url() {
    return `http://127.0.0.1:${this.port}`;
  }

  /** A second start takes the same port and folder. */
  async start() {
    this.run = runCommand([
      "--host",
      "127.0.0.1",
      "--port",
      `${this.port}`,
      "--data-dir",
      this.dataDir,
      "--no-open",
      ...this.args,
    ]);
    this.port = await portOf(this.run);
    return this;
  }

  stop(signal = "SIGTERM") {
    this.run.child.kill(signal);
    return this.run.ended;
  }
}
