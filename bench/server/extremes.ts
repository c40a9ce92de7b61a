import { LIMITS } from "../../common/protocol/limits.ts";
import { gather, measurePlay, play, type PlayCost, type TableKind } from "./load.ts";
import { OurTable } from "./our-table.ts";
import { compared, figure, medianOf, printTable } from "./report.ts";
import { startOurs, startPeer, type Server } from "./servers.ts";
import { open, ROOMS } from "./side-by-side.ts";
import { ACTIONS_PER_MATCH } from "./table.ts";

/** "Does not grow", with room for the noise between two runs. */
const NO_GROWTH = 1.1;
/** The last action is asked for as the run's time ends, and answered after it. */
const ALL = 990;

const LIGHT_TABLE: TableKind = { gather: (server) => OurTable.gather(server, false) };

export async function crowd(few?: PlayCost): Promise<void> {
  if (!few) {
    const { server, tables } = await open(startOurs, OurTable);
    few = await measurePlay(server, tables);
    await server.stop();
  }
  const { server, tables, memory } = await open(startOurs, LIGHT_TABLE, 10 * ROOMS, 0);
  const many = await measurePlay(server, tables);
  const { resident, live } = await memory();
  await server.stop();
  printTable(
    ["Ten times the rooms", "1,000 rooms", "100 rooms", "Ratio", "Target"],
    [
      compared("Server CPU per action", many.cpuMs, few.cpuMs, "ms", NO_GROWTH),
      compared("Bytes to each screen per action", many.bytes, few.bytes, "B", NO_GROWTH),
      [
        "Actions served of 1,000 a second",
        figure(many.perSecond),
        "",
        "",
        many.perSecond >= ALL ? "all: met" : "all: **missed**",
      ],
      compared("Tap to another screen, median", many.median, few.median, "ms"),
      compared("Tap to another screen, p99", many.p99, few.p99, "ms"),
      ["Memory per room, resident", figure(resident, "kB")],
      ["… heap and buffers in use", figure(live, "kB")],
    ],
  );
}

export async function oldParty(): Promise<void> {
  const server = await startOurs();
  const lines = Array.from({ length: LIMITS.packEntries }, (_, index) => `word${index},twin${index}`);
  const age = async (): Promise<OurTable> => {
    const table = await OurTable.gather(server);
    const { pairs } = await table.addPack(["word,twin", ...lines].join("\n"));
    if (pairs !== lines.length) throw new Error(`Only ${pairs} of the pack's pairs were read.`);
    await play(table, 100 * ACTIONS_PER_MATCH);
    return table;
  };
  const aged = await Promise.all([age(), age()]);
  const runs: Record<"old" | "fresh", PlayCost[]> = { old: [], fresh: [] };
  // Many short runs, since this difference is small beside the machine's drift.
  for (let run = 0; run < 15; run += 1) {
    const tables = { old: aged, fresh: await gather(OurTable, server, 2, { warmUp: ACTIONS_PER_MATCH }) };
    for (const kind of run % 2 === 0 ? (["old", "fresh"] as const) : (["fresh", "old"] as const))
      runs[kind].push(await measurePlay(server, tables[kind], { matches: 3, periodMs: 25 }));
  }
  await server.stop();
  const [old, fresh] = [medianOf(runs.old), medianOf(runs.fresh)];
  printTable(
    ["An old party", "20,000 entries, 100 matches", "A new party", "Ratio", "Target"],
    [
      compared("Server CPU per action", old.cpuMs, fresh.cpuMs, "ms", NO_GROWTH),
      compared("Bytes to each screen per action", old.bytes, fresh.bytes, "B", NO_GROWTH),
    ],
  );
}

export async function startUp(): Promise<void> {
  const readyMs = async (start: () => Promise<Server>): Promise<number> => {
    const server = await start();
    await server.stop();
    return server.readyMs;
  };
  const runs = [];
  for (let run = 0; run < 3; run += 1) runs.push({ ours: await readyMs(startOurs), peer: await readyMs(startPeer) });
  const { ours, peer } = medianOf(runs);
  printTable(["Start", "Odd Word Out", "boardgame.io", "Ratio"], [compared("Command to ready", ours, peer, "ms")]);
}
