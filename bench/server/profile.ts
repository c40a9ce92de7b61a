import { writeFileSync } from "node:fs";
import type { Profiler } from "node:inspector";
import { measurePlay } from "./load.ts";
import { OurTable } from "./our-table.ts";
import { printTable } from "./report.ts";
import { startOurs } from "./servers.ts";
import { open } from "./side-by-side.ts";

/** A sample belongs to the innermost function of its stack that is named here. */
const WORK: Record<string, string[]> = {
  "Reading and checking messages": ["onStreamRead"],
  "The rules": ["act", "tick"],
  "The Inspector": ["withRemarks"],
  "Saving: finding the change and appending it": ["append", "flush"],
  "Building the view, with what each seat may do": ["viewFor"],
  "Copying the view into the schema": ["show"],
  "Encoding and framing patches": ["applyPatches"],
  "Writing to sockets, in the kernel": ["writev", "writeBuffer"],
  "Garbage collection": ["(garbage collector)"],
};
const REST = "The rest: replies, pings, queues, timers and Node itself";

function hitsByWork({ nodes }: Profiler.Profile): Map<string, number> {
  const [hits, workOf] = [new Map<string, number>(), new Map<number, string>()];
  // A node comes after its parent.
  for (const { id, callFrame, hitCount = 0, children = [] } of nodes) {
    const own = Object.keys(WORK).find((work) => WORK[work]?.includes(callFrame.functionName));
    const work = own ?? workOf.get(id) ?? REST;
    for (const child of children) workOf.set(child, work);
    if (callFrame.functionName !== "(idle)") hits.set(work, (hits.get(work) ?? 0) + hitCount);
  }
  return hits;
}

/** Where the main thread's time goes at 100 rooms. The file opens in Chrome's developer tools. */
export async function profile(file: string): Promise<void> {
  const { server, tables } = await open(startOurs, OurTable);
  await server.ask("startProfile");
  await measurePlay(server, tables);
  const recorded = await server.ask("stopProfile");
  await server.stop();
  writeFileSync(file, JSON.stringify(recorded));

  const hits = hitsByWork(recorded);
  const busy = [...hits.values()].reduce((total, count) => total + count);
  printTable(
    ["Work", "Share of the main thread's busy time"],
    [...hits].toSorted(([, a], [, b]) => b - a).map(([work, count]) => [work, `${Math.round((100 * count) / busy)} %`]),
  );
}
