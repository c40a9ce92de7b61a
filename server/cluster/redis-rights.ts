import type { Log } from "../log.ts";
import { isReadOnly, RedisLink } from "../store/redis-link.ts";

// Everything that a cluster asks of Redis: our own commands, those in our scripts, the rate limiter's and Colyseus's.

const KEYS = ["odd-word-out:*", "roomcaches", "roomcount", "ch:*", "swept:*"];
const CHANNELS = ["odd-word-out:*", "p:*", "ipc:*", "concurrent:*", "$*"];

/** Each with arguments of the right number, and K for a key. */
const COMMANDS = (
  "eval x 0, evalsha x 0, time, get K, set K x, setex K 1 x, del K, exists K, expire K 1, persist K, pttl K, incrby K 1, rename K K, " +
  "hget K x, hmget K x, hgetall K, hexists K x, hlen K, hset K x x, hdel K x, hincrby K x 1, zadd K 1 x, zcard K, zrange K 0 1, " +
  "zrangebyscore K 0 1, zrem K x, zremrangebyscore K 0 1, publish K x, pubsub numsub, pubsub channels"
).split(", ");

const OUR_NAME = "odd-word-out:rights";

/** In the words of ACL SETUSER. */
export const RIGHTS = [
  ...KEYS.map((pattern) => `~${pattern}`),
  ...CHANNELS.map((pattern) => `&${pattern}`),
  ...new Set(["subscribe", "unsubscribe", "multi", "exec", ...COMMANDS].map((call) => `+${call.split(" ")[0]}`)),
];

const example = (pattern: string): string => pattern.replace("*", "rights");

/**
 * Why this Redis or its user cannot serve a cluster, if so. Nothing is changed: Redis checks a command's rights as it
 * queues it in a transaction, and the transaction is never run.
 */
export async function whyUnfit(url: string, log: Log): Promise<string | undefined> {
  const link = await RedisLink.open(url, log, { enableReadyCheck: false });
  if (typeof link === "string") return link;
  const missing = new Set<string>();
  let isReplica = false;
  const attempt = async (call: string, pattern = ""): Promise<boolean> => {
    const [command = "", ...args] = call.replaceAll(" K", ` ${OUR_NAME}`).split(" ");
    try {
      await link.client.call(command, args);
      return true;
    } catch (error) {
      isReplica ||= isReadOnly(error);
      const message = error instanceof Error ? error.message : "";
      const right = / to run the /.test(message) ? `+${command}` : pattern;
      if (right && /\bNOPERM\b/.test(message)) missing.add(right);
      return false;
    }
  };

  for (const call of ["subscribe K", "unsubscribe", "exec"]) await attempt(call);
  if (await attempt("multi")) {
    await Promise.all([
      ...KEYS.map((pattern) => attempt(`hincrby ${example(pattern)} x 1`, `~${pattern}`)),
      ...CHANNELS.map((pattern) => attempt(`publish ${example(pattern)} x`, `&${pattern}`)),
      ...COMMANDS.map((call) => attempt(call)),
    ]);
  }
  link.close();
  if (missing.size > 0) return `its user lacks the rights ${[...missing].join(" ")}`;
  return isReplica ? "it is a read-only replica" : undefined;
}
