import { writeFileSync } from "node:fs";
import type { Runtime } from "node:inspector";
import { measurePlay } from "./load.ts";
import { OurTable } from "./our-table.ts";
import { printTable } from "./report.ts";
import { startOurs } from "./servers.ts";
import { open } from "./side-by-side.ts";

const LINES = 20;

function nameOf({ functionName, url }: Runtime.CallFrame): string {
  const where = /.*node_modules\/((@[^/]+\/)?[^/]+)/.exec(url)?.[1] ?? url.split("/").at(-1);
  return `\`${functionName || "(anonymous)"}\` ${where}`;
}

/** Where the main thread's time goes at 100 rooms. The file opens in Chrome's developer tools. */
export async function profile(file: string): Promise<void> {
  const { server, tables } = await open(startOurs, OurTable);
  await server.ask("startProfile");
  await measurePlay(server, tables);
  const recorded = await server.ask("stopProfile");
  await server.stop();
  writeFileSync(file, JSON.stringify(recorded));

  const hits = new Map<string, number>();
  for (const { callFrame, hitCount = 0 } of recorded.nodes)
    if (callFrame.functionName !== "(idle)") hits.set(nameOf(callFrame), (hits.get(nameOf(callFrame)) ?? 0) + hitCount);
  const busy = [...hits.values()].reduce((total, count) => total + count);
  const top = [...hits].toSorted(([, a], [, b]) => b - a).slice(0, LINES);
  printTable(
    ["Function", "Own share of the main thread's busy time"],
    top.map(([name, count]) => [name, `${((100 * count) / busy).toFixed(1)} %`]),
  );
}
