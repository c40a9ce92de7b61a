import assert from "node:assert/strict";
import { refusalOf } from "../support/app.ts";
import { portOfRoom, rejoined, sendPack, useCluster } from "../support/cluster.ts";
import { newParty, Puppet, PuppetTable } from "../support/puppet.ts";
import { until } from "../support/until.ts";

describe("two processes on one Redis", () => {
  const cluster = useCluster(["--code-length", "8", "--wrong-codes-per-minute", "4", "--trust-proxy", "1"]);
  const post = async ({ url }, path, from, body) =>
    (await fetch(url + path, { method: "POST", headers: { "X-Forwarded-For": from }, body })).status;

  it("make one room for a party that is first joined through both at once", async () => {
    const { a, b } = cluster;
    for (let parties = 0; parties < 5; parties += 1) {
      const { code } = await newParty(a.url);
      const screens = await Promise.all(
        [a, b, a, b, a, b].map(({ url }, index) => Puppet.join(url, { code, name: `Guest ${index}` })),
      );
      await screens[0].sync();
      assert.equal(new Set(screens.map(({ room }) => room.roomId)).size, 1);
      assert.equal(Object.keys(screens[0].view.seats).length, 6);
      await Promise.all(screens.map((screen) => screen.drop()));
    }
  });

  it("send a screen to the holder, under a policy that lets its page go there", async () => {
    const { a, b } = cluster;
    const table = await PuppetTable.gather(a.url, 1);
    assert.equal(portOfRoom(await rejoined(table, b)), a.port);
    const policy = (await fetch(`${b.url}/${table.code}`)).headers.get("content-security-policy");
    assert.match(policy, /connect-src 'self' [^;]*ws:\/\/127\.0\.0\.1:\* /);
  });

  it("make longer codes when asked, and serve both pages for them", async () => {
    const { code } = await newParty(cluster.a.url);
    const statusOf = async (path) => (await fetch(cluster.b.url + path)).status;
    assert.match(code, /^[A-Z]{8}$/);
    assert.deepEqual(await Promise.all([`/${code}`, `/tv/${code}`, `/${code}/B`].map(statusOf)), [200, 200, 404]);
    assert.equal(await refusalOf(Puppet.join(cluster.b.url, { code: code.toLowerCase(), name: "Ann" })), "let in");
  });

  it("check, add and download a party’s own packs through the process that does not hold it", async () => {
    const { a, b } = cluster;
    const table = await PuppetTable.gather(a.url, 3);
    assert.equal((await (await sendPack(b, table, "/check", "moon,sun")).json()).pairs, 1);
    assert.equal((await sendPack(b, table, "?alone=true", "月,太陽")).status, 200);
    const { id } = (await table.look()).packs.find((pack) => pack.own);
    assert.match(await (await sendPack(b, table, `/${id}`)).text(), /"月","太陽"/);
    assert.equal((await sendPack(b, { code: table.code, tv: table.players[1] }, `/${id}`)).status, 403);
    await table.deal({ game: "one-word-unites" });
    assert.deepEqual(new Set(table.players.map((player) => player.secret.word)), new Set(["月", "太陽"]));
  });

  it("count an address’s wrong codes and new parties together", async () => {
    const { a, b } = cluster;
    const guesses = [];
    for (const server of [a, b, a, b, a, b])
      guesses.push(await post(server, "/matchmake/joinOrCreate/party", "127.0.1.1", '{"code":"AEIO","as":"tv"}'));
    assert.deepEqual(guesses, [404, 404, 404, 404, 429, 429]);

    const made = [];
    for (let tries = 0; tries < 62; tries += 1) made.push(await post([a, b][tries % 2], "/api/parties", "127.0.1.2"));
    assert.deepEqual(made.slice(58), [200, 200, 429, 429]);
  });

  it("list a room in Redis for as long as it is open", async () => {
    const table = await PuppetTable.gather(cluster.a.url, 0);
    const isListed = () => cluster.redis.client.hexists("roomcaches", table.tv.room.roomId);
    await until(isListed);
    await table.disperse();
    await until(async () => !(await isListed()));
  });
});
