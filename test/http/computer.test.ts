import assert from "node:assert/strict";
import { once } from "node:events";
import { request } from "node:http";
import { json } from "node:stream/consumers";
import { isFromThisComputer } from "../../server/http/computer-routes.ts";
import { useApp } from "../support/app.ts";
import { Puppet } from "../support/puppet.ts";
import { until } from "../support/until.ts";

/** Not `fetch`, which will not send a Host of our choosing. */
async function ask({ url }, path, { body, headers } = {}) {
  const sent = { ...(body && { origin: url }), ...headers };
  const options = { method: body ? "POST" : "GET", headers: JSON.parse(JSON.stringify(sent)) };
  const [response] = await once(request(url + path, options).end(body && JSON.stringify(body)), "response");
  return json(response);
}

/** A party with no TV, whose host asks for their seat from another browser. */
async function hostAsks(served) {
  const table = await served.gather(2);
  const [ann, bob] = table.players;
  await Promise.all([ann.drop(), table.tv.drop()]);
  await bob.sees((view) => !view.seats[ann.id].connected);
  const asker = await Puppet.join(served.url, { code: table.code, name: "Ann", reclaim: true });
  const list = `/api/parties/${table.code}/requests`;
  return { ann, bob, asker, list, answer: `${list}/${asker.view.requests[0].id}` };
}

describe("seat requests at the computer that runs the game", () => {
  const served = useApp();

  it("are listed and approved there", async () => {
    const { ann, asker, list, answer } = await hostAsks(served);
    assert.deepEqual(await ask(served, "/api/computer"), { address: served.url });
    assert.deepEqual(await ask(served, list), { requests: [{ id: asker.view.requests[0].id, name: "Ann" }] });
    assert.equal((await ask(served, answer, { body: { approved: "yes" } })).reason, "bad-request");
    assert.deepEqual(await ask(served, answer, { body: { approved: true } }), { ok: true });
    await until(() => asker.closeCode === 4000);
    assert.equal((await asker.rejoin()).id, ann.id);
    assert.deepEqual(await ask(served, answer, { body: { approved: true } }), { ok: false, reason: "no-such-request" });
  });

  it("can be declined", async () => {
    const { asker, answer } = await hostAsks(served);
    await ask(served, answer, { body: { approved: false } });
    await until(() => asker.closeCode === 4104);
  });

  it("are left to a host who is here, and an unknown party has none", async () => {
    const table = await served.gather(2);
    await table.players[1].drop();
    await table.tv.sees((view) => !view.seats[table.players[1].id].connected);
    await Puppet.join(served.url, { code: table.code, name: "Bob", reclaim: true });
    for (const code of [table.code, "AAAA"])
      assert.deepEqual(await ask(served, `/api/parties/${code}/requests`), { requests: [] });
    const [{ id }] = (await table.look()).requests;
    const answer = await ask(served, `/api/parties/${table.code}/requests/${id}`, { body: { approved: true } });
    assert.equal(answer.reason, "no-such-request");
  });

  it("are closed to another site's page, another name for this computer, and a tunnel", async () => {
    const { bob, list, answer } = await hostAsks(served);
    for (const headers of [
      { origin: "http://other.test" },
      { origin: "http://127.0.0.1:1" },
      { origin: "null" },
      { host: "other.test", origin: "http://other.test" },
      { "sec-fetch-site": "same-site" },
      { "x-forwarded-for": "192.0.2.1" },
      { forwarded: "for=192.0.2.1" },
      { "x-real-ip": "192.0.2.1" },
    ]) {
      const answers = [
        await ask(served, list, { headers }),
        await ask(served, answer, { headers, body: { approved: true } }),
      ];
      assert.deepEqual([answers[0].reason, answers[1].reason], ["not-host", "not-host"], JSON.stringify(headers));
    }
    const unnamed = await ask(served, answer, { headers: { origin: undefined }, body: { approved: true } });
    await bob.sync();
    assert.deepEqual([unnamed.reason, bob.view.requests.length], ["not-host", 1]);
  });

  it("are closed to a phone, whatever its headers say", () => {
    const headers = { host: "localhost:2567", origin: "http://localhost:2567" };
    const from = (remoteAddress) => isFromThisComputer({ socket: { remoteAddress }, headers, method: "POST" });
    assert.deepEqual(["127.0.0.1", "::1", "::ffff:127.0.0.1"].map(from), [true, true, true]);
    assert.deepEqual(["192.0.2.1", "::ffff:192.0.2.1", "2001:db8::1", undefined].filter(from).length, 0);
  });
});

for (const setup of [{ trustProxy: 1 }, { publicUrl: "https://party.test" }, { isInContainer: true }])
  describe(`seat requests on a server with ${Object.keys(setup)[0]}`, () => {
    const served = useApp(() => setup);

    it("are never offered or answered at its computer", async () => {
      const { list, answer } = await hostAsks(served);
      assert.deepEqual(await ask(served, "/api/computer"), { address: "" });
      assert.equal((await ask(served, list)).reason, "not-host");
      assert.equal((await ask(served, answer, { body: { approved: true } })).reason, "not-host");
    });
  });
