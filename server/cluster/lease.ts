import { DAY_MS } from "../store/expiry.ts";
import { KEYS } from "../store/redis-keys.ts";
import type { RedisLink } from "../store/redis-link.ts";

const RENEW_EVERY_MS = 1000;
/** How long a stalled process keeps its parties. */
const LEASE_MS = 5000;
/** After an outage, time for every other process to reconnect and save its parties again. */
const SETTLE_MS = 3000;

/** KEYS: our lease, the addresses. ARGV: our address, the time. Answers whether the lease had lasted, then every address. */
const RENEW = `
local lasted = redis.call('EXISTS', KEYS[1])
redis.call('SET', KEYS[1], ARGV[1], 'PX', ${LEASE_MS})
redis.call('ZADD', KEYS[2], ARGV[2], ARGV[1])
redis.call('ZREMRANGEBYSCORE', KEYS[2], '-inf', ARGV[2] - ${DAY_MS})
return {lasted, unpack(redis.call('ZRANGE', KEYS[2], 0, -1))}`;

export interface LeaseEvents {
  /** We were out of touch, whether it was Redis that stopped or this process. */
  lapsed(): void;
  renewed(): void;
}

/** Tells the other processes, once a second, that this one is alive. */
export class Lease {
  /** The node address of every process of the last day. */
  addresses: string[] = [];
  private readonly link: RedisLink;
  private readonly key: string;
  private readonly events: LeaseEvents;
  private settledAt = 0;
  private timer: NodeJS.Timeout | undefined;

  constructor(link: RedisLink, processId: string, events: LeaseEvents) {
    this.link = link;
    this.key = KEYS.lease(processId);
    this.events = events;
  }

  async start(address: string): Promise<void> {
    await this.renew(address, true);
    this.timer = setInterval(() => void this.renew(address, false), RENEW_EVERY_MS);
  }

  /** False while a missing party, or a missing process, may only be Redis not having heard from it yet. */
  async isSettled(): Promise<boolean> {
    const hasLease = !this.link.isDown && (await this.link.run((redis) => redis.exists(this.key))) === 1;
    return hasLease && performance.now() >= this.settledAt;
  }

  async end(): Promise<void> {
    clearInterval(this.timer);
    await this.link.run((redis) => redis.del(this.key)).catch(() => undefined);
  }

  private async renew(address: string, isFirst: boolean): Promise<void> {
    const reply = await this.link.script(RENEW, [this.key, KEYS.addresses], [address, Date.now()]).catch(() => null);
    if (!reply) return;
    const [lasted, ...addresses] = reply;
    this.addresses = addresses;
    if (this.link.isDown || (lasted === "0" && !isFirst)) {
      this.settledAt = performance.now() + SETTLE_MS;
      this.link.recover();
      this.events.lapsed();
    }
    this.events.renewed();
  }
}
