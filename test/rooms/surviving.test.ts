import assert from "node:assert/strict";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { matchMaker } from "@colyseus/core";
import { refusalOf, useApp } from "../support/app.ts";
import { seededChance } from "../support/chance.ts";
import { MARKED_WORDS } from "../support/packs.ts";
import { savedParty, spoilSaves } from "../support/saved.ts";
import { until } from "../support/until.ts";

describe("a party whose room goes", () => {
  const faults = { slowClaimMs: 0, brokenChance: false };
  const chance = seededChance(2);
  const served = useApp(({ store }) => {
    const claim = store.claim.bind(store);
    store.claim = (code) => sleep(faults.slowClaimMs).then(() => claim(code));
    return { chance: (bound) => (faults.brokenChance ? assert.fail("the dice fell off the table") : chance(bound)) };
  });
  afterEach(() => Object.assign(faults, { slowClaimMs: 0, brokenChance: false }));

  const fileOf = (code) => join(served.dataDir, "parties", `${code}.json`);
  async function emptied(table) {
    await table.disperse();
    await until(async () => (await matchMaker.query({ name: "party" })).length === 0, "the room to be disposed of");
    await served.store.catchUp();
  }

  it("is revived by the next join, with its cards and ballots", async () => {
    const table = await served.gather(3);
    await table.deal();
    await table.everyoneReady();
    await table.everyoneSpeaks();
    const [ann, bob] = table.players;
    await ann.act("vote", { seatId: bob.id });
    const [secret, { step, clues }] = [ann.secret, await table.look()];
    await emptied(table);
    const back = await ann.rejoin();
    assert.notEqual(back.room.roomId, ann.room.roomId);
    assert.deepEqual(
      [back.secret, back.view.step, back.view.clues, back.view.seats[bob.id].connected],
      [secret, step, clues, false],
    );
  });

  it("holds its clock while nobody is connected", async () => {
    const table = await served.gather(3);
    await table.deal({ turnSeconds: 120 });
    await table.everyoneReady();
    const { speakerId } = await table.look();
    await emptied(table);
    const saved = JSON.parse(readFileSync(fileOf(table.code), "utf8"));
    const left = saved.party.clock.deadline - saved.savedAt;
    saved.savedAt -= 3_600_000;
    saved.party.clock.deadline -= 3_600_000;
    writeFileSync(fileOf(table.code), JSON.stringify(saved));

    const before = Date.now();
    const { view } = await table.tv.rejoin();
    assert.equal(view.speakerId, speakerId);
    assert.ok(view.deadline >= before + left && view.deadline <= Date.now() + left);
  });

  it("gets one room when six phones revive it at once from a slow disk", async () => {
    const table = await served.gather(6);
    await emptied(table);
    faults.slowClaimMs = 2500;
    const back = await Promise.all(table.players.map((player) => player.rejoin()));
    assert.equal(new Set(back.map((player) => player.room.roomId)).size, 1);
  });

  it("drops its screens, and saves nothing, once another room has claimed the party", async () => {
    const table = await served.gather(3);
    await served.store.claim(table.code);
    await table.tv.try("start").catch(() => undefined);
    await until(() => table.players.every((player) => player.closeCode));
    assert.equal((await table.tv.rejoin()).view.phase, "lobby");
  });

  it("plays on with a warning when the disk refuses, even through an empty room, and saves again when it can", async () => {
    const table = await served.gather(3);
    const draft = await spoilSaves(served.dataDir, table);
    assert.equal((await table.deal()).unsaved, true);
    await emptied(table);
    const tv = await table.tv.rejoin();
    assert.deepEqual([tv.view.phase, tv.view.unsaved], ["deal", true]);
    assert.equal(served.logs.filter((line) => line.includes(`Party ${table.code} cannot be saved`)).length, 1);

    rmSync(draft, { recursive: true });
    await tv.act("skip");
    assert.deepEqual([tv.view.unsaved, savedParty(served.dataDir, table.code).match.stage.phase], [false, "clues"]);
  });

  it("names a damaged file and a newer one as the reason, and serves other parties", async () => {
    const [damaged, newer, sound] = [await served.gather(1), await served.gather(1), await served.gather(1)];
    await Promise.all([damaged, newer, sound].map(emptied));
    writeFileSync(fileOf(damaged.code), '{"format":1,"par');
    writeFileSync(fileOf(newer.code), '{"format":99}');
    const refusals = await Promise.all([damaged, newer, sound].map((table) => refusalOf(table.tv.rejoin())));
    assert.deepEqual(refusals, ["410 party-damaged", "409 party-too-new", "let in"]);
  });

  it("answers an exception with a refusal, leaves both that party and others playing, and logs no secret", async () => {
    const [hit, other] = [await served.gather(3), await served.gather(3)];
    await Promise.all([hit.deal(), other.deal()]);
    faults.brokenChance = true;
    assert.deepEqual(await hit.tv.try("dealAgain"), { ok: false, reason: "server-error" });
    await Promise.all([hit.everyoneReady(), other.everyoneReady()]);
    assert.deepEqual([(await hit.look()).phase, (await other.look()).phase], ["clues", "clues"]);

    const log = served.logs.join("\n");
    assert.match(log, /failed on "dealAgain"/);
    assert.deepEqual(
      [log.match(MARKED_WORDS), [hit.tv, ...hit.players].some(({ options }) => log.includes(options.token))],
      [null, false],
    );
  });
});
