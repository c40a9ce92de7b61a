import assert from "node:assert/strict";
import { refusalOf, useApp } from "../support/app.ts";
import { Puppet } from "../support/puppet.ts";

describe("the audience", () => {
  const served = useApp();
  const onlooker = (table) => Puppet.join(served.url, { code: table.code, as: "audience" });

  async function atTheVote(players) {
    const table = await served.gather(players);
    await table.deal({ game: "infiltrators" });
    await table.tv.act("skip");
    await table.tv.act("openVote");
    return table;
  }

  it("sees exactly what the TV sees", async () => {
    const table = await atTheVote(3);
    const fan = await onlooker(table);
    await fan.sees((view) => view.audience.size === 1);
    assert.deepEqual(fan.view, await table.look());
  });

  it("names a suspect that never counts, and that is told only with the table’s own verdict", async () => {
    const table = await atTheVote(6);
    const [ann] = table.players;
    const wronged = table.players.findLast((player) => !table.odd().includes(player));
    const fans = await Promise.all([1, 2, 3, 4, 5, 6, 7].map(() => onlooker(table)));
    for (const fan of fans) await fan.act("vote", { seatId: wronged.id });
    for (const fan of fans.slice(1)) await fan.act("vote", { seatId: ann.id });
    await table.tv.sees((view) => view.audience.voted === 7);
    assert.deepEqual([table.tv.view.ballotsCast, table.tv.view.audience.poll], [0, []]);
    assert.deepEqual(await fans[0].try("vote", { seatId: "nobody" }), { ok: false, reason: "not-a-candidate" });

    const seen = [];
    table.tv.room.onStateChange((state) => seen.push(state.toJSON()));
    await table.everyoneAccuses(wronged);
    await table.skipReveal();
    const at = (moment) => seen.find((view) => view.moment === moment);
    assert.deepEqual([at("count").audience.poll, at("unmask").accusedId], [[], wronged.id]);
    assert.deepEqual(at("unmask").audience.poll, [
      { suspectId: ann.id, count: 6 },
      { suspectId: wronged.id, count: 1 },
    ]);
    await table.tv.act("openVote");
    assert.equal(table.tv.view.audience.voted, 0);
  });

  it("numbers up to 200, whose votes at once make a few updates and no save", async () => {
    const table = await atTheVote(3);
    const fans = [];
    while (fans.length < 200) fans.push(...(await Promise.all(Array.from({ length: 20 }, () => onlooker(table)))));
    assert.equal(await refusalOf(onlooker(table)), "409 audience-full");
    assert.equal(await refusalOf(fans[0].rejoin()), "let in");
    await table.tv.sees((view) => view.audience.size === 201);

    const { live } = served.colyseus.getRoomById(table.tv.room.roomId).dispatcher;
    const [party, { step }] = [live.party, table.tv.view];
    let updates = 0;
    table.tv.room.onStateChange(() => (updates += 1));
    await Promise.all(fans.map((fan) => fan.room.request("vote", { step, seatId: table.players[0].id })));
    await table.tv.sees((view) => view.audience.voted === 200);
    assert.ok(updates <= 10, `${updates} updates`);
    assert.equal(live.party, party);
  });

  it("sends reactions at a limited rate, unless the host turns them off", async () => {
    const table = await served.gather(1);
    const fan = await onlooker(table);
    const replies = await Promise.all([1, 2, 3].map(() => fan.room.request("react", { step: 0, reaction: "laugh" })));
    assert.deepEqual(
      replies.map((reply) => reply.reason),
      [undefined, undefined, "too-fast"],
    );
    await table.tv.sees((view) => view.audience.reactions.laugh === 2);
    assert.deepEqual(await table.players[0].try("react", { reaction: "gasp" }), {
      ok: false,
      reason: "not-in-audience",
    });
    await table.tv.act("guard", { reactions: false });
    assert.deepEqual(await (await onlooker(table)).try("react", { reaction: "gasp" }), {
      ok: false,
      reason: "reactions-off",
    });
  });

  it("is kept out of a locked party, unless already in", async () => {
    const table = await served.gather(1);
    const fan = await onlooker(table);
    await table.tv.act("guard", { locked: true });
    await fan.drop();
    assert.deepEqual([await refusalOf(onlooker(table)), await refusalOf(fan.rejoin())], ["403 party-locked", "let in"]);
  });
});
