import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { join } from "node:path";
import { createServer as createTlsServer } from "node:tls";
import { RIGHTS } from "../../server/cluster/redis-rights.ts";
import { KEYS } from "../../server/store/redis-keys.ts";
import { matchOf, rejoined, sendPack, tableInVote } from "../support/cluster.ts";
import { portOf, runCommand, ServerProcess } from "../support/process.ts";
import { PuppetTable } from "../support/puppet.ts";
import { freePort, REDIS_PASSWORD, RedisServer, useRedis } from "../support/redis.ts";
import { scratchFolder } from "../support/scratch.ts";
import { until } from "../support/until.ts";

const LOCAL = ["--host", "127.0.0.1", "--no-open"];
const urlAt = (port) => `redis://:${REDIS_PASSWORD}@127.0.0.1:${port}`;

/** Stands in front of Redis on loopback, and passes each connection to the port that `target` gives then. */
async function relay(target, { listener = createServer, delay = 0 } = {}) {
  const server = listener((near) => {
    const far = connect(target(), "127.0.0.1");
    near.pipe(far);
    far.on("data", (chunk) => setTimeout(() => near.write(chunk), delay));
    for (const socket of [near, far])
      socket.on("error", () => undefined).on("close", () => [near, far].forEach((end) => end.destroy()));
  });
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  return server.address().port;
}

describe("a cluster’s connection to Redis", () => {
  const redis = useRedis();

  async function user(name, ...rights) {
    await redis.client.acl("SETUSER", name, "on", ">hunter2", ...rights);
    return `redis://${name}:hunter2@127.0.0.1:${redis.port}`;
  }

  async function failureWith(url) {
    const run = runCommand([...LOCAL, "--port", "0", "--redis", url]);
    assert.equal(await run.ended, 1);
    assert.match(run.output, /^Redis at 127\.0\.0\.1:\d+ cannot be used \(.*\)\. Check --redis\.\n$/);
    return /\((.*)\)/.exec(run.output)[1];
  }

  it("answers the requests that come while it still waits for a slow Redis", async () => {
    const [port, slow] = [await freePort(), await relay(() => redis.port, { delay: 100 })];
    const run = runCommand([...LOCAL, "--port", `${port}`, "--redis", urlAt(slow)]);
    const ask = () =>
      fetch(`http://127.0.0.1:${port}/api/parties`, {
        method: "POST",
        body: "{}",
        signal: AbortSignal.timeout(20_000),
      });
    const first = await until(() => ask().catch((error) => assert.equal(error.cause?.code, "ECONNREFUSED", error)));
    assert.equal(first.status, 200);
    run.child.kill("SIGKILL");
  });

  it("names the host on every TLS connection", async () => {
    const [key, cert] = ["key.pem", "cert.pem"].map((name) => join(scratchFolder(), name));
    const request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 1 -subj /CN=localhost";
    execFileSync("openssl", [...request.split(" "), "-keyout", key, "-out", cert], { stdio: "ignore" });
    const names = new Set();
    const listener = (pass) =>
      createTlsServer({ key: readFileSync(key), cert: readFileSync(cert) }, (socket) => {
        names.add(socket.servername);
        pass(socket);
      });
    const url = `rediss://:${REDIS_PASSWORD}@localhost:${await relay(() => redis.port, { listener })}`;
    const run = runCommand([...LOCAL, "--port", "0", "--redis", url], { NODE_EXTRA_CA_CERTS: cert });
    const { code } = await PuppetTable.gather(`http://127.0.0.1:${await portOf(run)}`, 1);
    assert.deepEqual([[...names], await redis.client.exists(KEYS.party(code))], [["localhost"], 1]);
    run.child.kill("SIGKILL");
  });

  it("names in one line the rights that its user lacks", async () => {
    const noChannels = await user("no-channels", "~*", "resetchannels", "+@all");
    const ourKeysOnly = await user("our-keys", "~odd-word-out:*", "&*", "+@all", "-@scripting");
    const causes = await Promise.all([noChannels, ourKeysOnly].map(failureWith));
    assert.deepEqual(causes, [
      "its user lacks the rights &odd-word-out:* &p:* &ipc:* &concurrent:* &$*",
      "its user lacks the rights ~roomcaches ~roomcount ~ch:* ~swept:* +eval +evalsha",
    ]);
    assert.deepEqual(await redis.client.keys("*rights*"), []);
  });

  it("needs no right beyond the line in the docs, to share a party, move it and stop", async () => {
    const docs = readFileSync(new URL("../../docs/hosting.md", import.meta.url), "utf8");
    const rights = /^ACL SETUSER \S+ on >\S+ (.*)$/m.exec(docs)[1].split(" ");
    assert.deepEqual(rights, [...RIGHTS, "+info", "+quit"]);
    const url = await user("documented", ...rights);
    await redis.client.acl("LOG", "RESET");
    const [a, b] = await Promise.all([1, 2].map(() => new ServerProcess(["--redis", url]).start()));
    assert.equal((await sendPack(b, await PuppetTable.gather(a.url, 1), "", "moon,sun")).status, 200);
    const table = await tableInVote(a);
    const played = await matchOf(await rejoined(table, a, b));
    await a.stop("SIGKILL");
    assert.deepEqual(await matchOf(await rejoined(table, b)), played);
    assert.equal(await b.stop(), 0);
    // ioredis tries to give its own name and version, and does without.
    const refused = (await redis.client.acl("LOG")).map((entry) => entry[entry.indexOf("object") + 1]);
    assert.deepEqual(
      refused.filter((name) => !name.startsWith("client")),
      [],
    );
  });

  it("follows its address to the new primary when the old one turns read-only", async () => {
    const [old, promoted] = await Promise.all([new RedisServer().start(), new RedisServer().start()]);
    let primary = old;
    const server = await new ServerProcess(["--redis", urlAt(await relay(() => primary.port))]).start();
    const table = await tableInVote(server);
    primary = promoted;
    await old.client.replicaof("127.0.0.1", await freePort());
    await table.players[2].act("vote", { seatId: table.players[1].id });

    await until(() => promoted.client.exists(KEYS.party(table.code)), "the party to be saved on the new primary");
    await table.tv.sees((view) => !view.unsaved);
    await until(async () => (await promoted.client.pubsub("CHANNELS", KEYS.lease("*"))).length === 1);
    await until(async () => (await old.client.client("LIST")).trim().split("\n").length === 1);
    const other = await new ServerProcess(["--redis", promoted.url]).start();
    assert.equal((await rejoined(table, other)).tv.room.roomId, table.tv.room.roomId);
    assert.equal(await failureWith(old.url), "it is a read-only replica");
    assert.doesNotMatch(server.run.output, /failed/);
    await Promise.all([server.stop("SIGKILL"), other.stop("SIGKILL"), old.stop(), promoted.stop()]);
  });
});
