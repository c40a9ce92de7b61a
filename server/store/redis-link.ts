import { isIP } from "node:net";
import { Redis, type RedisOptions } from "ioredis";
import { errorCode, type Log } from "../log.ts";

/** An action waits this long for a Redis that has gone quiet, and the ones after it do not wait at all. */
const PATIENCE_MS = 1000;
const CONNECT_MS = 3000;

/** What every connection to this Redis has. Node names the host to a TLS server only when it is told to. */
export function connectionOptions(url: string): RedisOptions {
  const { protocol, hostname } = new URL(url);
  const hasName = !isIP(hostname.replace(/^\[|\]$/g, ""));
  return {
    retryStrategy: () => 250,
    connectTimeout: CONNECT_MS,
    keepAlive: 5000,
    ...(protocol === "rediss:" && hasName && { tls: { servername: hostname } }),
  };
}

/** After a failover, an open connection is left on a replica, while a new one would reach the primary. */
export function isReadOnly(error: unknown): boolean {
  return error instanceof Error && /\bREADONLY\b/.test(error.message);
}

/** One word, such as ECONNREFUSED or WRONGPASS. The rest of a Redis error can quote the command that caused it. */
function causeOf(error: unknown): string {
  return errorCode(error) || (/^[A-Z]{3,}\b/.exec(error instanceof Error ? error.message : "")?.[0] ?? "no answer");
}

/** A connection to Redis on which a command fails at once, rather than wait for an outage to end. */
export class RedisLink {
  readonly client: Redis;
  /** Set by any failure, and cleared by `recover`. */
  isDown = false;
  private readonly log: Log;

  private constructor(client: Redis, log: Log) {
    this.client = client;
    this.log = log;
    client.on("close", () => this.fail(null));
  }

  /** Gives the cause, if Redis cannot be used. */
  static async open(url: string, log: Log, options: RedisOptions = {}): Promise<RedisLink | string> {
    const client = new Redis(url, {
      ...connectionOptions(url),
      ...options,
      lazyConnect: true,
      enableOfflineQueue: false,
      autoResendUnfulfilledCommands: false,
      commandTimeout: PATIENCE_MS,
      socketTimeout: CONNECT_MS,
    });
    let firstError: unknown;
    client.on("error", (error) => (firstError ??= error));
    try {
      await client.connect();
      // A database number that does not exist is reported, but does not stop the connection.
      if (!firstError) return new RedisLink(client, log);
    } catch (error) {
      firstError ??= error;
    }
    client.disconnect();
    return causeOf(firstError);
  }

  /** A failure is logged once for each outage, and thrown as the refusal that makes a screen try again. */
  async run<Reply>(command: (client: Redis) => Promise<Reply>): Promise<Reply> {
    try {
      return await command(this.client);
    } catch (error) {
      this.fail(error);
      // oxlint-disable-next-line preserve-caught-error -- The cause holds the command, and so the party's words.
      throw new Error("server-error");
    }
  }

  /** Runs a Lua script, which Redis does in one piece. Each of ours answers with a list of strings. */
  async script(lua: string, keys: string[], args: (string | number | Buffer)[]): Promise<string[]> {
    const reply = await this.run((client) => client.eval(lua, keys.length, ...keys, ...args));
    return Array.isArray(reply) ? reply.map((item) => String(item ?? "")) : [];
  }

  recover(): void {
    if (this.isDown) this.log.warn("Redis is back. Parties are being saved again.");
    this.isDown = false;
  }

  close(): void {
    this.isDown = true;
    this.client.disconnect();
  }

  private fail(error: unknown): void {
    if (!this.isDown) this.log.warn(`Redis cannot be used (${causeOf(error)}). Parties play on unsaved.`);
    this.isDown = true;
  }
}
