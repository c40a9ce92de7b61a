import assert from "node:assert/strict";
import { LIMITS } from "../../common/protocol/limits.ts";
import { refusalOf, useApp } from "../support/app.ts";
import { Puppet } from "../support/puppet.ts";
import { until } from "../support/until.ts";

describe("screens without a seat", () => {
  const served = useApp();

  it("cannot come as a TV to a locked party or once banned, unless they were in before the lock", async () => {
    const table = await served.gather(2);
    const [, bob] = table.players;
    const asTv = (options) => Puppet.join(served.url, { code: table.code, as: "tv", ...options });
    const [early, bobsTv] = [await asTv(), await asTv({ token: bob.options.token })];
    await table.tv.act("remove", { seatId: bob.id });
    assert.deepEqual([await until(() => bobsTv.closeCode), await refusalOf(bobsTv.rejoin())], [4100, "403 removed"]);
    await table.tv.act("guard", { locked: true });
    assert.deepEqual(
      await Promise.all([asTv(), asTv({ token: undefined }), early.rejoin(), table.tv.rejoin()].map(refusalOf)),
      ["403 party-locked", "403 party-locked", "let in", "let in"],
    );
  });

  async function emptied(table, ...others) {
    await Promise.all([table.disperse(), ...others.map((screen) => screen.drop())]);
    await until(() => !served.colyseus.getRoomById(table.tv.room.roomId));
  }

  it("get back into a locked party as a TV after its room has closed", async () => {
    const table = await served.gather(0);
    const second = await Puppet.join(served.url, { code: table.code, as: "tv" });
    await table.tv.act("guard", { locked: true });
    await emptied(table, second);
    assert.equal(await refusalOf(second.rejoin()), "let in");
  });

  it("cannot take or wipe an empty party’s packs by becoming its host, unless they left it or its TV is on", async () => {
    const table = await served.gather(1);
    const [ann] = table.players;
    const packRoute = (screen, path, init) =>
      fetch(`${served.url}/api/parties/${table.code}/packs${path}`, {
        headers: { authorization: `Bearer ${screen.options.token}` },
        ...init,
      });
    await packRoute(ann, "?encoding=utf-8", { method: "POST", body: "moon,sun" });
    const packId = (await table.look()).packs[0].id;
    const download = async (screen) => (await packRoute(screen, `/${packId}`)).status;
    await ann.act("leave");
    await until(() => ann.closeCode);
    await emptied(table);

    const back = await ann.rejoin();
    assert.equal(await download(back), 200);
    await back.act("leave");
    const stranger = await Puppet.join(served.url, { code: table.code, name: "Zed" });
    assert.deepEqual(
      [await download(stranger), (await stranger.try("removePack", { packId })).reason],
      [403, "packs-shut"],
    );
    await table.tv.rejoin();
    assert.equal(await download(stranger), 200);
  });

  it("cannot crowd out a guest who is asking for their seat, who can then withdraw at any step", async () => {
    const table = await served.gather(2);
    const [, bob] = table.players;
    for (let tvs = 1; tvs < LIMITS.screensPerParty; tvs += 1)
      await Puppet.join(served.url, { code: table.code, as: "tv" });
    await bob.drop();
    await table.tv.sees((view) => !view.seats[bob.id].connected);
    const asking = await Puppet.join(served.url, { code: table.code, name: "Bob", reclaim: true });
    assert.equal((await table.look()).requests.length, 1);

    assert.deepEqual(await table.tv.try("withdrawRequest"), { ok: false, reason: "no-such-request" });
    assert.deepEqual(await asking.room.request("withdrawRequest", { step: -1 }), { ok: true });
    assert.deepEqual([await until(() => asking.closeCode), (await table.look()).requests], [4104, []]);
  });
});
