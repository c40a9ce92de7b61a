import assert from "node:assert/strict";
import { KEYS } from "../../server/store/redis-keys.ts";
import { ServerProcess } from "./process.ts";
import { Puppet, PuppetTable } from "./puppet.ts";
import { useRedis } from "./redis.ts";

const isRunning = ({ run }) => run.child.exitCode === null && run.child.signalCode === null;

/** Two built servers on one Redis, as `a` and `b`. One that a test has ended is replaced before the next. */
export function useCluster(args = []) {
  const redis = useRedis();
  const cluster = {
    redis,
    saved: async (code) => JSON.parse(await redis.client.hget(KEYS.party(code), "party"))?.party,
  };
  const running = (server) =>
    server && isRunning(server) ? server : new ServerProcess(["--redis", redis.url, ...args]).start();
  beforeEach(async () => {
    [cluster.a, cluster.b] = await Promise.all([cluster.a, cluster.b].map(running));
  });
  after(() => Promise.all([cluster.a, cluster.b].map((server) => server?.stop("SIGKILL"))));
  return cluster;
}

export const screensOf = (table) => [table.tv, ...table.players];

export const roomsOf = (table) => new Set(screensOf(table).map(({ room }) => room.roomId));

/** A party that `server` holds, in its vote, with one ballot cast. */
export async function tableInVote(server) {
  const table = await PuppetTable.gather(server.url, 4);
  await table.deal({ game: "one-word-unites", clues: "typed" });
  await table.everyoneReady();
  await table.everyoneSpeaks();
  await table.players[0].act("vote", { seatId: table.players[1].id });
  return table;
}

/** What must be the same after a party has moved. */
export async function matchOf(table) {
  const { phase, step, clues } = await table.look();
  return { phase, step, clues, seats: table.players.map(({ id, secret }) => [id, secret]) };
}

/** Every screen joins again at once, each through the next of `servers`, and all must land in one room. */
export async function rejoined(table, ...servers) {
  const [tv, ...players] = await Promise.all(
    screensOf(table).map(({ options }, index) => Puppet.join(servers[index % servers.length].url, options)),
  );
  const back = Object.assign(new PuppetTable(), { url: servers[0].url, code: table.code, tv, players });
  assert.equal(roomsOf(back).size, 1);
  return back;
}

export const portOfRoom = (table) => Number(new URL(table.tv.room.connection.url).port);

export function sendPack(server, table, path, body) {
  return fetch(`${server.url}/api/parties/${table.code}/packs${path}`, {
    method: body ? "POST" : "GET",
    body,
    headers: { Authorization: `Bearer ${table.tv.options.token}` },
  });
}
