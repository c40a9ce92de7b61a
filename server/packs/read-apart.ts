import { fork } from "node:child_process";
import { createRequire } from "node:module";
import { pathToFileURL } from "node:url";
import { LIMITS } from "../../common/protocol/limits.ts";
import type { ReadJob, ReadResult } from "./read-job.ts";

export interface Caps {
  ms: number;
  /** Buffers do not count towards it. Those of a workbook are bounded in reading/archive.ts. */
  heapMb: number;
}

const CAPS: Caps = { ms: LIMITS.packReadSeconds * 1000, heapMb: 256 };

const isBuilt = !import.meta.url.endsWith(".ts");
const PROGRAM = new URL(`reader-process.${isBuilt ? "js" : "ts"}`, import.meta.url);

/** How Node ends when its heap is full, where there are no signals. */
const ABORTED = 134;

/**
 * Reads a pack in a process of its own. A worker thread would not do: one large allocation past its `resourceLimits`
 * aborts the whole server, and the server's own --max-old-space-size overrides them.
 */
export function readApart(job: ReadJob, { ms, heapMb }: Caps = CAPS): Promise<ReadResult> {
  const loader = isBuilt ? [] : ["--import", pathToFileURL(createRequire(import.meta.url).resolve("tsx")).href];
  return new Promise((resolve, reject) => {
    const reader = fork(PROGRAM, {
      execArgv: [...loader, `--max-old-space-size=${heapMb}`],
      serialization: "advanced",
      // What it prints as it dies could quote the file.
      stdio: ["ignore", "ignore", "ignore", "ipc"],
    });
    const stop = (): void => void reader.kill("SIGKILL");
    const timer = setTimeout(stop, ms);
    process.once("exit", stop);
    let result: ReadResult | undefined;
    reader.on("message", (answer: ReadResult) => (result = answer));
    reader.on("error", reject);
    reader.on("close", (code, signal) => {
      clearTimeout(timer);
      process.off("exit", stop);
      if (result) resolve(result);
      else if (reader.killed) resolve({ kind: "too-slow" });
      else if (signal || code === ABORTED) resolve({ kind: "too-large" });
      else reject(new Error(`The pack reader ended with the code ${code}.`));
    });
    // If it cannot be sent, the reader has gone, and "close" says why.
    if (reader.connected) reader.send(job, () => undefined);
  });
}
