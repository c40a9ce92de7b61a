import { setTimeout as sleep } from "node:timers/promises";
import { quantile } from "./report.ts";
import type { Server } from "./servers.ts";
import { ACTIONS_PER_MATCH, SCREENS, type Table } from "./table.ts";

const SET_UP_AT_ONCE = 16;

/** For each clue or ballot, apart from the latencies and the rate. */
export type PlayCost = Record<"cpuMs" | "kernelMs" | "moves" | "bytes" | "median" | "p99" | "perSecond", number>;
export type MemoryCost = Record<"resident" | "live", number>;
export type TableKind = { gather(server: Server): Promise<Table> };
type Spent = Record<"cpuMs" | "kernelMs" | "seconds" | "bytes" | "moves", number>;
type Reading = NodeJS.CpuUsage & Record<"at" | "bytes" | "moves", number>;

const sum = (numbers: number[]): number => numbers.reduce((total, number) => total + number, 0);

export async function play(table: Table, actions: number): Promise<void> {
  await table.prepare();
  for (let played = 0; played < actions; played += 1) {
    await table.tap();
    await table.prepare();
  }
}

async function forEachRoom<Room>(rooms: Room[], job: (room: Room, index: number) => Promise<unknown>): Promise<void> {
  const waiting = rooms.entries();
  const work = async (): Promise<void> => {
    for (const [index, room] of waiting) await job(room, index);
  };
  await Promise.all(Array.from({ length: SET_UP_AT_ONCE }, work));
}

/** Leaves each room at another point of its match, so that deals and reveals do not all come at once. */
export function stagger(tables: Table[], warmUp = 0): Promise<void> {
  return forEachRoom(tables, (table, index) => play(table, warmUp + (index % ACTIONS_PER_MATCH)));
}

/** Brings every room to the first clue of a match. */
export function align(tables: Table[]): Promise<void> {
  const left = ({ actions }: Table): number => (ACTIONS_PER_MATCH - (actions % ACTIONS_PER_MATCH)) % ACTIONS_PER_MATCH;
  return forEachRoom(tables, (table) => play(table, left(table)));
}

export async function gather(Kind: TableKind, server: Server, rooms: number, { warmUp = 0 } = {}): Promise<Table[]> {
  const tables: Table[] = [];
  await forEachRoom(Array.from({ length: rooms }), async (_, index) => (tables[index] = await Kind.gather(server)));
  await stagger(tables, warmUp);
  return tables;
}

const bytesRead = ({ screens }: Table): number => sum(screens.map((screen) => screen.bytesRead()));

/** What the server used, and what its screens received, while `work` ran. */
async function cost(server: Server, tables: Table[], work: () => Promise<unknown>): Promise<Spent> {
  const read = async (): Promise<Reading> => ({
    ...(await server.ask("cpu")),
    at: performance.now(),
    bytes: sum(tables.map(bytesRead)),
    moves: sum(tables.map(({ moves }) => moves)),
  });
  const before = await read();
  await work();
  const after = await read();
  const spent = (field: keyof Reading): number => after[field] - before[field];
  return {
    cpuMs: (spent("user") + spent("system")) / 1000,
    kernelMs: spent("system") / 1000,
    seconds: spent("at") / 1000,
    bytes: spent("bytes"),
    moves: spent("moves"),
  };
}

/** Calls `job` so many times for each item, with the items spread evenly over the period. A late call is not dropped. */
function paced<Item>(
  items: Item[],
  times: number,
  periodMs: number,
  job: (item: Item) => Promise<void>,
): Promise<unknown> {
  const began = performance.now();
  const repeat = async (item: Item, index: number): Promise<void> => {
    for (let done = 0; done < times; done += 1) {
      await sleep(Math.max(0, began + (done + index / items.length) * periodMs - performance.now()));
      await job(item);
    }
  };
  return Promise.all(items.map(repeat));
}

/**
 * Whole matches in every room. All that was spent is divided by the clues and ballots alone. `bare` leaves out the
 * reveal and the next deal, for rooms that are aligned.
 */
export async function measurePlay(
  server: Server,
  tables: Table[],
  { matches = 1, periodMs = 1000, bare = false } = {},
): Promise<PlayCost> {
  const times = matches * ACTIONS_PER_MATCH;
  const delays: number[] = [];
  const act = async (table: Table): Promise<void> => {
    delays.push(...(await table.tap()));
    if (!bare) await table.prepare();
  };
  const spent = await cost(server, tables, () => paced(tables, times, periodMs, act));
  const actions = times * tables.length;
  return {
    cpuMs: spent.cpuMs / actions,
    kernelMs: spent.kernelMs / actions,
    moves: spent.moves / actions,
    bytes: spent.bytes / actions / SCREENS,
    median: quantile(delays, 0.5),
    p99: quantile(delays, 0.99),
    perSecond: actions / spent.seconds,
  };
}

export async function measureIdle(
  { server, tables }: { server: Server; tables: Table[] },
  ms: number,
): Promise<Record<"corePercent" | "bytesPerSecond", number>> {
  const spent = await cost(server, tables, () => sleep(ms));
  return {
    corePercent: spent.cpuMs / spent.seconds / 10,
    bytesPerSecond: spent.bytes / spent.seconds / tables.length / SCREENS,
  };
}

/** In kB for each room, over what the server held when it had none. */
export async function measureMemory(server: Server, empty: NodeJS.MemoryUsage, rooms: number): Promise<MemoryCost> {
  const full = await server.ask("memory");
  const grown = (field: keyof NodeJS.MemoryUsage): number => (full[field] - empty[field]) / rooms / 1000;
  return { resident: grown("rss"), live: grown("heapUsed") + grown("external") };
}
