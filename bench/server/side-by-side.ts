import { gather, measureIdle, measureMemory, measurePlay } from "./load.ts";
import { OurTable } from "./our-table.ts";
import { PeerTable } from "./peer-table.ts";
import { atMost, compared, figure, medianOf, printTable } from "./report.ts";
import { startOurs, startPeer } from "./servers.ts";
import { ACTIONS_PER_MATCH } from "./table.ts";

export const ROOMS = 100;

/** Starts a server and fills it. The match before the measured ones gives the compiler time to warm up. */
export async function open(start, Kind, rooms = ROOMS, warmUp = ACTIONS_PER_MATCH) {
  const server = await start();
  const empty = await server.ask("memory");
  const tables = await gather(Kind, server, rooms, { warmUp });
  return { server, tables, memory: () => measureMemory(server, empty, rooms) };
}

/** Gives our cost at 100 rooms, for the crowd to be compared with. */
export async function sideBySide(runCount) {
  const [us, them] = [await open(startOurs, OurTable), await open(startPeer, PeerTable)];
  const runs = { ours: [], peer: [], beating: [] };
  for (let run = 0; run < runCount; run += 1) {
    runs.ours.push(await measurePlay(us.server, us.tables));
    runs.peer.push(await measurePlay(them.server, them.tables));
    runs.beating.push(await measurePlay(us.server, us.tables, { heartbeats: true }));
  }
  // Both at once: 12 seconds hold four of our pings and one or two of the peer's.
  const [idle, peerIdle] = await Promise.all([us, them].map(({ server, tables }) => measureIdle(server, tables, 12e3)));
  const idleBeating = await measureIdle(us.server, us.tables, 6000, { heartbeats: true });
  const [memory, peerMemory] = [await us.memory(), await them.memory()];
  await Promise.all([us.server.stop(), them.server.stop()]);

  const [ours, peer, beating] = [runs.ours, runs.peer, runs.beating].map(medianOf);
  const bytes = (label, value) => compared(label, value, peer.bytes, "B").with(4, atMost(50, value, "B"));
  const eachRun = (runs) => runs.map(({ cpuMs }) => figure(cpuMs)).join(", ");
  printTable(
    [`${ROOMS} rooms`, "Odd Word Out", "boardgame.io", "Ratio", "Target"],
    [
      compared("Server CPU per action", ours.cpuMs, peer.cpuMs, "ms", 0.5),
      ["… in each run", eachRun(runs.ours), eachRun(runs.peer)],
      compared("… of which in the kernel", ours.kernelMs, peer.kernelMs, "ms"),
      compared(`… per move (${figure(ours.moves)} of ours to an action)`, ours.cpuMsPerMove, peer.cpuMsPerMove, "ms"),
      compared("… with heartbeats", beating.cpuMs, peer.cpuMs, "ms", 0.5),
      bytes("Bytes to each screen per action", ours.bytes),
      compared("… the clue or ballot's own update", ours.ownBytes, peer.ownBytes, "B"),
      bytes("… with heartbeats", beating.bytes),
      compared("Tap to another screen, median", ours.median, peer.median, "ms", 1),
      compared("… with heartbeats", beating.median, peer.median, "ms", 1),
      compared("Tap to another screen, p99", ours.p99, peer.p99, "ms", 1),
      compared("… with heartbeats", beating.p99, peer.p99, "ms", 1),
      compared("Memory per room, resident", memory.resident, peerMemory.resident, "kB", 1),
      compared("… heap and buffers in use", memory.live, peerMemory.live, "kB", 1),
      ["… buffers alone", figure(memory.buffers, "kB"), figure(peerMemory.buffers, "kB")],
      compared("Idle, share of a core", idle.corePercent, peerIdle.corePercent, "%"),
      compared("… with heartbeats", idleBeating.corePercent, peerIdle.corePercent, "%"),
      compared("Idle, bytes to each screen", idle.bytesPerSecond, peerIdle.bytesPerSecond, "B/s"),
      compared("… with heartbeats", idleBeating.bytesPerSecond, peerIdle.bytesPerSecond, "B/s"),
    ],
  );
  return ours;
}
