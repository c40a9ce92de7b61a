import { RedisServer } from "../../test/support/redis.ts";
import { measurePlay, stagger, type PlayCost } from "./load.ts";
import { OurTable } from "./our-table.ts";
import { compared, figure, medianOf, printTable } from "./report.ts";
import { startOurs } from "./servers.ts";
import { open, ROOMS, wholeMatches } from "./side-by-side.ts";
import { ACTIONS_PER_MATCH } from "./table.ts";

type RedisCost = Record<"cpuMs" | "bytesIn" | "commands" | "memory", number>;

async function readingOf({ client }: RedisServer): Promise<RedisCost> {
  const info: string = await client.info();
  const read = (name: string): number => Number(new RegExp(`^${name}:(.+)`, "m").exec(info)?.[1]);
  return {
    cpuMs: (read("used_cpu_sys") + read("used_cpu_user")) * 1000,
    bytesIn: read("total_net_input_bytes"),
    commands: read("total_commands_processed"),
    memory: read("used_memory"),
  };
}

/** Whole matches on one process of a cluster, in turn with one that saves to files. */
export async function onRedis(runCount: number): Promise<void> {
  const redis = await new RedisServer().start();
  await redis.client.config("SET", "appendonly", "yes");
  const empty = await readingOf(redis);
  const [onFiles, clustered] = [
    await open(startOurs, OurTable),
    await open(() => startOurs("--redis", redis.url), OurTable),
  ];
  const runs: { files: PlayCost[]; cluster: PlayCost[]; redis: RedisCost[] } = { files: [], cluster: [], redis: [] };
  for (let run = 0; run < runCount; run += 1) {
    runs.files.push(await wholeMatches(onFiles));
    await stagger(clustered.tables);
    const before = await readingOf(redis);
    runs.cluster.push(await measurePlay(clustered.server, clustered.tables));
    const after = await readingOf(redis);
    const each = (field: keyof RedisCost): number => (after[field] - before[field]) / ROOMS / ACTIONS_PER_MATCH;
    const memory = (after.memory - empty.memory) / ROOMS;
    runs.redis.push({ cpuMs: each("cpuMs"), bytesIn: each("bytesIn"), commands: each("commands"), memory });
  }
  const memory = { files: await onFiles.memory(), cluster: await clustered.memory() };
  await Promise.all([onFiles.server.stop(), clustered.server.stop()]);
  await redis.stop();

  const [files, cluster, its] = [medianOf(runs.files), medianOf(runs.cluster), medianOf(runs.redis)];
  printTable(
    ["Whole matches", "On Redis", "On files", "Ratio"],
    [
      compared("Server CPU per action", cluster.cpuMs, files.cpuMs, "ms"),
      compared("Tap to another screen, median", cluster.median, files.median, "ms"),
      compared("Tap to another screen, p99", cluster.p99, files.p99, "ms"),
      compared("Memory per room, resident", memory.cluster.resident, memory.files.resident, "kB"),
      ["Redis's CPU per action", figure(its.cpuMs, "ms")],
      ["Sent to Redis per action", `${figure(its.bytesIn / 1000, "kB")}, in ${figure(its.commands)} commands`],
      ["Redis's memory per room", figure(its.memory / 1000, "kB")],
    ],
  );
}
