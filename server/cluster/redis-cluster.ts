import { setTimeout as sleep } from "node:timers/promises";
import { matchMaker } from "@colyseus/core";
import { RedisPresence } from "@colyseus/redis-presence";
import { Redis } from "ioredis";
import { RateLimiterMemory, RateLimiterRedis } from "rate-limiter-flexible";
import type { Log } from "../log.ts";
import { Queue } from "../queue.ts";
import { KEYS } from "../store/redis-keys.ts";
import { connectionOptions, isReadOnly, RedisLink } from "../store/redis-link.ts";
import { RedisStore } from "../store/redis-store.ts";
import { ClusterGateway } from "./cluster-gateway.ts";
import type { Cluster } from "./cluster.ts";
import { PartyDriver } from "./driver.ts";
import { Lease } from "./lease.ts";
import { whyUnfit } from "./redis-rights.ts";

/** Colyseus's shutdown waits for Redis, however long that takes. */
const CLOSING_MS = 3000;

/** ioredis's answer to `reconnectOnError` that also sends the command again. */
const RESEND = 2;

/** Colyseus does not survive a failed command, so its commands wait out an outage. The store's link reports it. */
function patientClient(url: string): Redis {
  return new Redis(url, {
    ...connectionOptions(url),
    maxRetriesPerRequest: null,
    reconnectOnError: (error) => isReadOnly(error) && RESEND,
  }).on("error", () => undefined);
}

/** Gives the cause, if Redis cannot be used. */
export async function connectCluster(url: string, log: Log): Promise<Cluster | string> {
  const unfit = await whyUnfit(url, log);
  if (unfit) return unfit;
  const patientClients: Redis[] = [];
  const link = await RedisLink.open(url, log, {
    // A replica refuses no subscription, so those would stay on it, and this process would pass for dead.
    reconnectOnError(error) {
      if (!isReadOnly(error)) return false;
      for (const client of patientClients) if (client.status === "ready") client.disconnect(true);
      return true;
    },
  });
  if (typeof link === "string") return link;
  const listings = patientClient(url);
  const [presence, driver] = [new RedisPresence(patientClient(url)), new PartyDriver(listings)];
  patientClients.push(listings, ...[presence["pub"], presence["sub"]].filter((client) => client instanceof Redis));
  // Early, for the process id.
  await matchMaker.setup(presence, driver);
  const { processId } = matchMaker;

  const store = new RedisStore(link, processId, log);
  const catchingUp = new Queue();
  const lease = new Lease(link, processId, {
    lapsed() {
      store.doubtClaims();
      matchMaker.restoreMissingRoomCaches().catch((error: unknown) => log.error("Rooms could not be listed.", error));
    },
    renewed() {
      if (catchingUp.isIdle) void catchingUp.run(() => store.catchUp());
    },
  });
  const gateway = new ClusterGateway(store, lease, driver);

  return {
    store,
    gateway,
    matchmaking: { presence, driver, selectProcessIdToCreateRoom: () => Promise.resolve(processId) },
    limiters: (name, share) =>
      new RateLimiterRedis({
        ...share,
        storeClient: link.client,
        keyPrefix: KEYS.quota(name),
        // During an outage each process counts by itself.
        insuranceLimiter: new RateLimiterMemory(share),
      }),
    isConnected: () => !link.isDown,
    nodeAddresses: () => lease.addresses,
    async enter(nodeAddress) {
      await gateway.open();
      await lease.start(nodeAddress);
    },
    async leave(closingRooms) {
      await Promise.race([closingRooms, sleep(CLOSING_MS, null, { ref: false })]);
      await store.catchUp();
      await lease.end();
      link.close();
    },
  };
}
