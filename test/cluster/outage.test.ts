import assert from "node:assert/strict";
import { KEYS } from "../../server/store/redis-keys.ts";
import { refusalOf } from "../support/app.ts";
import { matchOf, rejoined, sendPack, tableInVote, useCluster } from "../support/cluster.ts";
import { Puppet, PuppetTable } from "../support/puppet.ts";
import { REDIS_PASSWORD } from "../support/redis.ts";
import { until } from "../support/until.ts";

describe("a cluster that loses Redis @long", function () {
  this.timeout(60_000);
  const cluster = useCluster();
  const ballotsSaved = async ({ code }) => (await cluster.saved(code))?.match.stage.ballots.length;

  async function castUnsavedBallot(table) {
    await table.players[2].act("vote", { seatId: table.players[1].id });
    assert.equal((await table.look()).unsaved, true);
  }

  /** A page gives up on any refusal under 500, so none may come before the party is found. */
  async function joinsTheSameRoom(server, table) {
    const answer = await until(async () => {
      const refusal = await refusalOf(Puppet.join(server.url, table.tv.options));
      return refusal !== "500 server-error" && refusal;
    }, "a join to be answered");
    assert.equal(answer, "let in");
    assert.equal((await rejoined(table, server)).tv.room.roomId, table.tv.room.roomId);
  }

  it("plays on, and when Redis is back empty saves every live party unasked, packs and all", async () => {
    const { a, b, redis } = cluster;
    const [playing, idle, gone] = [await tableInVote(a), await PuppetTable.gather(b.url, 1), await tableInVote(a)];
    await sendPack(a, idle, "", "moon,sun");
    await redis.stop();

    await castUnsavedBallot(playing);
    await castUnsavedBallot(gone);
    await gone.disperse();
    assert.equal(await refusalOf(playing.players[3].rejoin()), "let in");
    assert.equal(await refusalOf(Puppet.join(b.url, playing.tv.options)), "500 server-error");
    assert.equal((await fetch(`${a.url}/api/parties`, { method: "POST" })).status, 500);

    await redis.start();
    await Promise.all([joinsTheSameRoom(b, playing), joinsTheSameRoom(a, idle)]);
    await until(async () => (await ballotsSaved(playing)) === 2 && (await ballotsSaved(gone)) === 2);
    await playing.tv.sees((view) => !view.unsaved);
    assert.match(await redis.client.hget(KEYS.party(idle.code), "packs"), /moon/);
    assert.equal((await rejoined(gone, b)).players[2].secret.vote, gone.players[1].id);
    for (const { run } of [a, b]) {
      assert.match(run.output, /Redis cannot be used.*\nRedis is back/);
      assert.doesNotMatch(run.output, new RegExp(`${REDIS_PASSWORD}|failed`));
    }
  });

  it("keeps what was played meanwhile when Redis comes back with an older copy", async () => {
    const { a, b, redis } = cluster;
    const table = await tableInVote(a);
    await redis.client.save();
    await redis.stop();
    await castUnsavedBallot(table);
    const played = await matchOf(table);
    await redis.start();
    await joinsTheSameRoom(b, table);
    await until(async () => (await ballotsSaved(table)) === 2);
    assert.deepEqual(await matchOf(table), played);
  });

  it("answers actions while Redis hangs", async () => {
    const table = await tableInVote(cluster.a);
    cluster.redis.child.kill("SIGSTOP");
    await castUnsavedBallot(table).finally(() => cluster.redis.child.kill("SIGCONT"));
    await table.tv.sees((view) => !view.unsaved);
    assert.equal(await ballotsSaved(table), 2);
  });

  it("stops when asked, though Redis is away", async () => {
    await PuppetTable.gather(cluster.a.url, 1);
    await cluster.redis.stop();
    assert.equal(await cluster.a.stop(), 0);
  });
});
