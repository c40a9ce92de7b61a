import {
  align,
  gather,
  measureIdle,
  measureMemory,
  measurePlay,
  stagger,
  type MemoryCost,
  type PlayCost,
  type TableKind,
} from "./load.ts";
import { OurTable } from "./our-table.ts";
import { PeerTable } from "./peer-table.ts";
import { compared, figure, medianOf, printTable } from "./report.ts";
import { startOurs, startPeer, type Server } from "./servers.ts";
import { ACTIONS_PER_MATCH, type Table } from "./table.ts";

export const ROOMS = 100;
const HEADS = ["Odd Word Out", "boardgame.io", "Ratio", "Target"];

/** The targets, as ratios to the peer. */
interface Limits {
  cpu: number;
  latency?: number;
}

interface Filled {
  server: Server;
  tables: Table[];
  memory: () => Promise<MemoryCost>;
}

/** Starts a server and fills it. The match before the measured ones gives the compiler time to warm up. */
export async function open(
  start: () => Promise<Server>,
  Kind: TableKind,
  rooms = ROOMS,
  warmUp = ACTIONS_PER_MATCH,
): Promise<Filled> {
  const server = await start();
  const empty = await server.ask("memory");
  const tables = await gather(Kind, server, rooms, { warmUp });
  return { server, tables, memory: () => measureMemory(server, empty, rooms) };
}

async function cluesAndBallots({ server, tables }: Filled): Promise<PlayCost> {
  await align(tables);
  return measurePlay(server, tables, { bare: true });
}

export async function wholeMatches({ server, tables }: Filled): Promise<PlayCost> {
  await stagger(tables);
  return measurePlay(server, tables);
}

function printCosts(title: string, ourRuns: PlayCost[], peerRuns: PlayCost[], most: Limits): void {
  const [ours, peer] = [medianOf(ourRuns), medianOf(peerRuns)];
  const eachRun = (field: keyof PlayCost, unit: string): string[] => [
    "… in each run",
    ...[ourRuns, peerRuns].map((runs) => `${runs.map((run) => figure(run[field])).join(", ")} ${unit}`),
  ];
  printTable(
    [title, ...HEADS],
    [
      compared("Server CPU per action", ours.cpuMs, peer.cpuMs, "ms", most.cpu),
      eachRun("cpuMs", "ms"),
      compared("… of which in the kernel", ours.kernelMs, peer.kernelMs, "ms"),
      compared("Bytes to each screen per action", ours.bytes, peer.bytes, "B"),
      compared("Tap to another screen, median", ours.median, peer.median, "ms", most.latency),
      compared("Tap to another screen, p99", ours.p99, peer.p99, "ms", most.latency),
      eachRun("p99", "ms"),
    ],
  );
}

/** Gives our cost at 100 rooms, for the crowd to be compared with. */
export async function sideBySide(runCount: number): Promise<PlayCost> {
  const [us, them] = [await open(startOurs, OurTable), await open(startPeer, PeerTable)];
  const runs: Record<"bare" | "peer" | "whole", PlayCost[]> = { bare: [], peer: [], whole: [] };
  for (let run = 0; run < runCount; run += 1) {
    runs.bare.push(await cluesAndBallots(us));
    // Now, or the reveals' own timers would fire during the peer's run.
    await align(us.tables);
    runs.peer.push(await cluesAndBallots(them));
    runs.whole.push(await wholeMatches(us));
  }
  // A collection now, or the one that V8 makes soon after a load would be charged to idling.
  const [memory, peerMemory] = [await us.memory(), await them.memory()];
  // Both at once: 12 seconds hold four of our pings and one or two of the peer's.
  const [idle, peerIdle] = await Promise.all([measureIdle(us, 12e3), measureIdle(them, 12e3)]);
  await Promise.all([us.server.stop(), them.server.stop()]);

  const whole = medianOf(runs.whole);
  printCosts("Clues and ballots", runs.bare, runs.peer, { cpu: 0.33 });
  printCosts(`Whole matches, ${figure(whole.moves)} moves to an action`, runs.whole, runs.peer, {
    cpu: 0.5,
    latency: 0.8,
  });
  printTable(
    ["Rooms", ...HEADS],
    [
      compared("Memory per room, resident", memory.resident, peerMemory.resident, "kB"),
      compared("… heap and buffers in use", memory.live, peerMemory.live, "kB", 1),
      compared("Idle, share of a core", idle.corePercent, peerIdle.corePercent, "%"),
      compared("Idle, bytes to each screen", idle.bytesPerSecond, peerIdle.bytesPerSecond, "B/s"),
    ],
  );
  return whole;
}
