import type { Cluster } from "../cluster/cluster.ts";
import { httpUrl, portOf } from "../http/addresses.ts";
import { errorCode, type Log } from "../log.ts";
import type { Meter } from "../metrics/meter.ts";
import type { PartyStore } from "../store/store.ts";
import { Failure } from "./failure.ts";
import type { Flags } from "./flags.ts";

// What only an operator asks for. Each part is loaded then, so that a start at home does not wait for it.

function parseRedisUrl(value: string): URL {
  const url = URL.canParse(value) ? new URL(value) : null;
  const isWellEscaped = !/%(?![\da-f]{2})/i.test(value);
  if (url && /^rediss?:$/.test(url.protocol) && url.hostname && /^(\/\d*)?$/.test(url.pathname) && isWellEscaped)
    return url;
  // Not checked with the other flags, whose errors repeat the value: this one may hold a password.
  throw new Failure("--redis needs an address such as redis://127.0.0.1:6379 or rediss://user:password@host:6380/0.");
}

export async function clusterFor({ redis, nodeAddress }: Flags, log: Log): Promise<Cluster | undefined> {
  if (!redis && nodeAddress) throw new Failure("--node-address is for a cluster, and needs --redis.");
  if (!redis) return undefined;
  const url = parseRedisUrl(redis);
  const { connectCluster } = await import("../cluster/redis-cluster.ts");
  const cluster = await connectCluster(url.href, log);
  if (typeof cluster === "string")
    throw new Failure(`Redis at ${url.host} cannot be used (${cluster}). Check --redis.`);
  return cluster;
}

export async function metricsFor(
  { metricsPort, metricsHost }: Flags,
  store: PartyStore,
  cluster: Cluster | undefined,
): Promise<{ meter: Meter; url: string } | undefined> {
  if (metricsPort === undefined) return undefined;
  const { createMetrics, serveMetrics } = await import("../metrics/prometheus.ts");
  const { meter, registry } = createMetrics(store, cluster);
  const http = await serveMetrics(registry, metricsPort, metricsHost).catch((error: unknown) => {
    throw new Failure(`--metrics-port ${metricsPort} cannot be used on ${metricsHost} (${errorCode(error)}).`);
  });
  return { meter, url: `${httpUrl(metricsHost, portOf(http))}/metrics` };
}
