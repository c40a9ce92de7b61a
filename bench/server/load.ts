import { setTimeout as sleep } from "node:timers/promises";
import { quantile } from "./report.ts";
import { ACTIONS_PER_MATCH, SCREENS } from "./table.ts";

const SET_UP_AT_ONCE = 16;

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

export async function play(table, actions) {
  await table.prepare();
  for (let played = 0; played < actions; played += 1) {
    await table.tap();
    await table.prepare();
  }
}

async function forEachRoom(rooms, job) {
  let begun = 0;
  const work = async () => {
    while (begun < rooms) await job(begun++);
  };
  await Promise.all(Array.from({ length: SET_UP_AT_ONCE }, work));
}

/** Leaves each room at another point of its match, so that deals and reveals do not all come at once. */
export function stagger(tables, warmUp = 0) {
  return forEachRoom(tables.length, (index) => play(tables[index], warmUp + (index % ACTIONS_PER_MATCH)));
}

/** Brings every room to the first clue of a match. */
export function align(tables) {
  const left = ({ actions }) => (ACTIONS_PER_MATCH - (actions % ACTIONS_PER_MATCH)) % ACTIONS_PER_MATCH;
  return forEachRoom(tables.length, (index) => play(tables[index], left(tables[index])));
}

export async function gather(Kind, server, rooms, { warmUp = 0 } = {}) {
  const tables = [];
  await forEachRoom(rooms, async (index) => (tables[index] = await Kind.gather(server.url)));
  await stagger(tables, warmUp);
  return tables;
}

const bytesRead = ({ screens }) => sum(screens.map((screen) => screen.bytesRead()));

/** What the server used, and what its screens received, while `work` ran. */
async function cost(server, tables, work) {
  const read = async () => ({
    ...(await server.ask("cpu")),
    at: performance.now(),
    bytes: sum(tables.map(bytesRead)),
    moves: sum(tables.map(({ moves }) => moves)),
  });
  const before = await read();
  await work();
  const after = await read();
  const spent = (field) => after[field] - before[field];
  return {
    cpuMs: (spent("user") + spent("system")) / 1000,
    kernelMs: spent("system") / 1000,
    seconds: spent("at") / 1000,
    bytes: spent("bytes"),
    moves: spent("moves"),
  };
}

/** Calls `job` so many times for each item, with the items spread evenly over the period. A late call is not dropped. */
function paced(items, times, periodMs, job) {
  const began = performance.now();
  const repeat = async (item, index) => {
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
export async function measurePlay(server, tables, { matches = 1, periodMs = 1000, bare = false } = {}) {
  const times = matches * ACTIONS_PER_MATCH;
  const delays = [];
  const act = async (table) => {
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

export async function measureIdle(server, tables, ms) {
  const spent = await cost(server, tables, () => sleep(ms));
  return {
    corePercent: spent.cpuMs / spent.seconds / 10,
    bytesPerSecond: spent.bytes / spent.seconds / tables.length / SCREENS,
  };
}

/** In kB for each room, over what the server held when it had none. */
export async function measureMemory(server, empty, rooms) {
  const full = await server.ask("memory");
  const grown = (field) => (full[field] - empty[field]) / rooms / 1000;
  return { resident: grown("rss"), live: grown("heapUsed") + grown("external") };
}
