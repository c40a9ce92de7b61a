import { once } from "node:events";
import { createServer, type Server } from "node:http";
import { matchMaker } from "@colyseus/core";
import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from "prom-client";
import type { Cluster } from "../cluster/cluster.ts";
import type { PartyStore } from "../store/store.ts";
import type { Meter } from "./meter.ts";

const ACTION_SECONDS = [0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.1, 0.5, 2];

export function createMetrics(store: PartyStore, cluster: Cluster | undefined): { meter: Meter; registry: Registry } {
  const registry = new Registry();
  collectDefaultMetrics({ register: registry });
  const named = (name: string, help: string): { name: string; help: string; registers: Registry[] } => ({
    name: `odd_word_out_${name}`,
    help,
    registers: [registry],
  });
  const gauge = (name: string, help: string, read: () => Promise<number> | number): Gauge =>
    new Gauge({
      ...named(name, help),
      async collect() {
        this.set(await Promise.resolve(read()).catch(() => Number.NaN));
      },
    });
  gauge("rooms", "Rooms open in this process.", () => matchMaker.stats.local.roomCount);
  gauge("screens", "Screens connected to this process.", () => matchMaker.stats.local.ccu);
  gauge("parties", "Parties in the store.", () => store.count());
  gauge("unsaved_parties", "Parties of this process that the store would not take.", () => store.countUnsaved());
  if (cluster) gauge("redis_up", "1 while this process can use Redis.", () => Number(cluster.isConnected()));

  const actions = new Counter({ ...named("actions_total", "Actions answered."), labelNames: ["action", "result"] });
  const seconds = new Histogram({
    ...named("action_seconds", "From an action to its answer."),
    buckets: ACTION_SECONDS,
  });
  const requests = new Counter({
    ...named("requests_total", "Joins and new parties asked for."),
    labelNames: ["kind"],
  });
  const refusals = new Counter({ ...named("refusals_total", "HTTP requests refused."), labelNames: ["reason"] });
  const meter: Meter = {
    action(action, refusal, ms) {
      actions.inc({ action, result: refusal ?? "ok" });
      seconds.observe(ms / 1000);
    },
    request: (kind) => requests.inc({ kind }),
    refusal: (reason) => refusals.inc({ reason }),
  };
  return { meter, registry };
}

/** On a port of their own, so that a proxy in front of the game never shows them. */
export async function serveMetrics(registry: Registry, port: number, host: string): Promise<Server> {
  const http = createServer((request, response) => {
    if (request.url?.split("?")[0] !== "/metrics") return void response.writeHead(404).end();
    registry.metrics().then(
      (text) => response.writeHead(200, { "Content-Type": registry.contentType }).end(text),
      () => response.writeHead(500).end(),
    );
  });
  await once(http.listen(port, host), "listening");
  return http;
}
