import assert from "node:assert/strict";
import { matchMaker } from "@colyseus/core";
import { CLOSE_CODES } from "../../common/protocol/refusals.ts";
import { refusalOf, useApp } from "../support/app.ts";
import { newParty, Puppet } from "../support/puppet.ts";
import { until } from "../support/until.ts";

describe("a room", () => {
  const served = useApp();

  for (const game of ["impostor", "one-word-unites", "infiltrators"]) {
    it(`plays a match of ${game}, and deals the next`, async () => {
      const table = await served.gather(4);
      const dealt = await table.deal({ game });
      assert.deepEqual(
        [dealt.phase, dealt.hostId, dealt.order],
        ["deal", table.players[0].id, table.players.map(({ id }) => id)],
      );
      const [odd] = table.odd();
      await table.everyoneReady();
      await table.everyoneSpeaks();
      await table.everyoneAccuses(odd);
      if ((await table.skipReveal()).guesserId) await odd.act("guess", { text: "no idea" });

      const { phase, winner, seats } = await table.skipReveal();
      assert.deepEqual(
        [phase, winner, seats[odd.id].role, seats[odd.id].inPlay],
        ["result", "table", game === "infiltrators" ? "infiltrator" : "impostor", false],
      );
      assert.deepEqual(
        table.players.map(({ id }) => seats[id].score),
        table.players.map((player) => Number(player !== odd)),
      );
      const next = await table.deal();
      assert.deepEqual([next.phase, next.winner, next.clues, next.seats[odd.id].role], ["deal", "", [], ""]);
    });
  }

  it("paces a reveal by its own clock", async () => {
    const table = await served.gather(3);
    await table.deal();
    const moments = [];
    table.tv.room.onStateChange((state) => moments.push(state.moment || state.phase));
    await table.tv.act("skip");
    await table.tv.act("openVote");
    await table.everyoneAccuses(table.odd()[0]);
    await table.tv.sees((view) => view.phase === "guess");
    assert.deepEqual([...new Set(moments)], ["clues", "vote", "count", "decider", "accused", "unmask", "guess"]);
  });

  it("counts every ballot when twenty are cast at the same instant", async () => {
    const table = await served.gather(20);
    await table.deal({ game: "infiltrators" });
    await table.tv.act("skip");
    await table.tv.act("openVote");
    await table.everyoneAccuses(table.players[0]);
    assert.equal((await table.look()).ballotsCast, 20);
  });

  it("takes a code in any case and with spaces, and keeps parties apart", async () => {
    const [{ code }, other] = [await newParty(served.url), await served.gather(2)];
    const ann = await served.colyseus.sdk.joinOrCreate("party", {
      code,
      as: "player",
      token: "a".repeat(16),
      name: "Ann",
    });
    const bob = await Puppet.join(served.url, { code: ` ${code.toLowerCase().split("").join(" ")}`, name: "Bob" });
    assert.equal(bob.room.roomId, ann.roomId);
    assert.notEqual(bob.room.roomId, other.tv.room.roomId);
    assert.equal(served.colyseus.getRoomById(ann.roomId).state.seats.size, 2);
  });

  it("refuses a bad join with a status and a named reason", async () => {
    const { code } = await served.gather(20);
    const cases = [
      [{ code: undefined }, "400 bad-code"],
      [{ code: "../x" }, "400 bad-code"],
      [{ code: { $ne: "" } }, "400 bad-code"],
      [{ code: "AEIO" }, "404 no-such-party"],
      [{ token: "short" }, "400 bad-token"],
      [{ token: "x".repeat(65) }, "400 bad-token"],
      [{ token: undefined }, "400 bad-token"],
      [{ as: "boss" }, "400 bad-request"],
      [{ name: undefined }, "400 name-missing"],
      [{ name: "x".repeat(21) }, "400 name-too-long"],
      [{ name: "ann " }, "409 name-taken"],
      [{}, "409 party-full"],
    ];
    for (const [options, refusal] of cases)
      assert.equal(await refusalOf(Puppet.join(served.url, { code, name: "Zoe", ...options })), refusal);
    assert.equal(await refusalOf(served.colyseus.sdk.create("party", { code, as: "tv" })), "400 bad-request");
    assert.equal((await matchMaker.query({ name: "party" })).length, 1);
  });

  it("has room for 32 screens, and always for the host’s TV", async () => {
    const table = await served.gather(0);
    for (let screens = 1; screens < 32; screens += 1) await Puppet.join(served.url, { code: table.code, as: "tv" });
    assert.equal(await refusalOf(Puppet.join(served.url, { code: table.code, as: "tv" })), "409 too-many-screens");
    assert.equal(await refusalOf(table.tv.rejoin()), "let in");
  });

  it("gives the host’s controls to the TV with the token, and to no other screen", async () => {
    const table = await served.gather(3);
    const others = [{ as: "tv" }, { as: "tv", token: undefined }, { as: "audience", token: table.tv.options.token }];
    for (const options of others) {
      const screen = await Puppet.join(served.url, { code: table.code, ...options });
      assert.deepEqual(await screen.try("start"), { ok: false, reason: "not-host" });
    }
    assert.deepEqual(await table.players[1].try("start"), { ok: false, reason: "not-host" });
    assert.deepEqual(await table.tv.try("start"), { ok: true });
  });

  it("acts once on a double tap", async () => {
    const table = await served.gather(3);
    const { step } = await table.deal();
    const replies = await Promise.all([1, 2].map(() => table.tv.room.request("skip", { step })));
    assert.deepEqual(replies, [{ ok: true }, { ok: false, reason: "stale" }]);
  });

  it("refuses a flood as too fast, and keeps the connection", async () => {
    const {
      players: [ann],
    } = await served.gather(1);
    const replies = await Promise.all(
      Array.from({ length: 60 }, () => ann.room.request("configure", { step: 0, laps: 2 })),
    );
    assert.deepEqual([replies.slice(0, 20).every((reply) => reply.ok), replies.at(-1).reason], [true, "too-fast"]);
    await ann.act("configure", { laps: 1 });
  });

  it("refuses a malformed action, and changes nothing", async () => {
    const table = await served.gather(3);
    const before = await table.look();
    for (const message of [
      undefined,
      "start",
      {},
      { step: "0" },
      { step: 0, turnSeconds: 5 },
      { step: 0, infiltrators: 10 },
      { step: 0, game: "chess" },
    ]) {
      assert.deepEqual(await table.tv.room.request("configure", message), { ok: false, reason: "bad-request" });
    }
    table.tv.room.send("nonsense");
    assert.deepEqual([await table.look(), table.tv.closeCode], [before, null]);
  });

  it("keeps a seat connected when its old socket closes after the new one has joined", async () => {
    const table = await served.gather(3);
    await table.deal();
    const old = table.players[1];
    const fresh = await old.rejoin();
    assert.deepEqual([fresh.id, fresh.secret], [old.id, old.secret]);
    await old.drop();
    await fresh.act("ready");
    assert.deepEqual([(await table.look()).seatOrder.length, table.tv.view.seats[old.id].connected], [3, true]);
    await fresh.drop();
    await table.tv.sees((view) => !view.seats[old.id].connected);
  });

  it("closes the oldest of too many tabs, with a code that tells it not to fight", async () => {
    const {
      players: [ann],
    } = await served.gather(1);
    for (let tabs = 1; tabs <= 4; tabs += 1) await ann.rejoin();
    assert.equal(await until(() => ann.closeCode), CLOSE_CODES.replaced);
  });

  it("tells someone who leaves, is unseated or is removed for good which it was", async () => {
    const { tv, players } = await served.gather(3);
    await players[0].act("leave");
    await tv.act("remove", { seatId: players[1].id, mayReturn: true });
    await tv.act("remove", { seatId: players[2].id });
    await until(() => players.every((player) => player.closeCode));
    assert.deepEqual(
      players.map((player) => player.closeCode),
      [CLOSE_CODES.left, CLOSE_CODES.unseated, CLOSE_CODES.removed],
    );
    assert.deepEqual(await Promise.all(players.map((player) => refusalOf(player.rejoin()))), [
      "let in",
      "let in",
      "403 removed",
    ]);
  });
});
