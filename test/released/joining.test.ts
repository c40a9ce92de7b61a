// Pins the contract of release 2fb377d. It is never edited to fit a later change, and it allows additions.
import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { get } from "node:http";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { ask, has, Party, until, useServer } from "./harness.ts";

const PACK = "word,twin\nmoon,sun\ncat,dog\nkite,\n";
const refused = (status, reason) => ({ status, code: status, error: reason, reason });

describe("released: routes and joining", () => {
  const server = useServer();

  it("serves the two pages, its health and its addresses, to no other origin", async () => {
    const paths = ["/", "/KRTZ", "/tv", "/tv/KRTZ", "/tv?demo", "/healthz"];
    const responses = await Promise.all(paths.map((path) => fetch(server.url + path, { headers: { Origin: "null" } })));
    for (const { status, headers } of responses)
      has([status, headers.has("access-control-allow-origin")], [200, false]);
    const [phone, withCode, tv, tvWithCode, demo, health] = await Promise.all(responses.map((page) => page.text()));
    for (const page of [phone, tv]) assert.match(page, /^<!doctype html>/i);
    assert.notEqual(phone, tv);
    assert.deepEqual([withCode, tvWithCode, demo], [phone, tv, tv]);
    has(JSON.parse(health), { ok: true });
    has(await ask(`${server.url}/api/addresses`), { status: 200, addresses: [server.url] });
    const byName = new Promise((done) => get(`${server.url}/api/addresses`, { headers: { Host: "party.test" } }, done));
    has(await json(await byName), { addresses: [] });
  });

  it("makes parties", async () => {
    const create = (body) => ask(`${server.url}/api/parties`, { method: "POST", body });
    const made = await create();
    has(made, { status: 200, tvToken: String });
    assert.match(made.code, /^[A-Z]{4}$/);
    has((await Party.open(server.url, 0, { language: "fr" })).state, { settings: { language: "fr" } });
    has(await create('{"language":"xx"}'), refused(400, "bad-request"));
    has(await create("{"), refused(400, "bad-request"));
    has(await create(" ".repeat(5000)), refused(413, "too-large"));
  });

  it("checks, adds, gives back and removes a party's own packs", async () => {
    const party = await Party.open(server.url, 3);
    const [ann, bob] = party.players;
    const own = () => party.tv.state.packs.filter((pack) => pack.own);
    const download = (id) =>
      fetch(`${server.url}/api/parties/${party.code}/packs/${id}`, {
        headers: { Authorization: `Bearer ${ann.token}` },
      });
    const checked = await party.upload(PACK, "packs/check");
    has(checked, { status: 200, pairs: 2, singles: 1, entries: undefined });
    assert.ok(Array.isArray(checked.warnings));
    has(await party.upload(PACK, "packs/check?words=true", ann.token), {
      entries: [
        { word: "moon", twin: "sun" },
        { word: "cat", twin: "dog" },
        { word: "kite", twin: "" },
      ],
    });
    has(await party.upload(PACK, "packs?name=Ours&alone=true"), { status: 200, pairs: 2, singles: 1 });
    await until(() => own().length > 0);
    has(own(), [{ name: "Ours", size: 3, unplayed: 3 }]);
    const [{ id }] = own();
    assert.match(id, /^own\/\d+$/);
    has(party.tv.state.settings, { packs: [id] });
    const csv = await download(id);
    assert.match(csv.headers.get("content-type"), /^text\/csv/);
    assert.match(await csv.text(), /^\W?word,twin\b[^]*moon"?,"?sun[^]*cat"?,"?dog[^]*kite/);

    has(await (await download("own/999")).json(), { code: 404, reason: "no-such-pack" });
    has(await party.upload(PACK, "packs", bob.token), refused(403, "not-host"));
    has(await party.upload(""), { status: 422, problem: { kind: String } });
    await party.deal();
    has(await party.upload(PACK), refused(409, "wrong-phase"));
    await ann.refused("wrong-phase", "removePack", { packId: id });
    await ann.act("abandon");
    has(await ann.act("removePack", { packId: id }), { settings: { packs: [] } });
    await ann.refused("no-such-pack", "removePack", { packId: id });
    for (let count = 0; count < 10; count += 1) has(await party.upload(PACK, "packs"), { status: 200 });
    has(await party.upload(PACK, "packs"), refused(409, "too-many-packs"));
  });

  it("seats by token, whatever the code's case and spaces, and answers sync", async () => {
    const party = await Party.open(server.url);
    const code = party.code.toLowerCase().split("").join(" ");
    const ann = await party.join({ code, name: "Ann", character: "koala", token: "a".repeat(16) });
    const bob = await party.join({ name: "😀".repeat(20), character: "koala", token: "b".repeat(64) });
    has(bob.state, { hostId: ann.id, seatOrder: [ann.id, bob.id], seats: { [ann.id]: { character: "koala" } } });
    assert.notEqual(bob.state.seats[bob.id].character, "koala");
    has(await party.join({ token: ann.token }), { id: ann.id });

    const [tv, onlooker] = [await party.join({ as: "tv", token: undefined }), await party.join({ as: "audience" })];
    const before = Date.now();
    const replies = await Promise.all([ann, party.tv, tv, onlooker].map(({ room }) => room.request("sync")));
    has(replies, [
      { ok: true, seatId: ann.id, hostTv: false },
      { ok: true, seatId: "", hostTv: true },
      { ok: true, seatId: "", hostTv: false },
      { ok: true, seatId: "", hostTv: false },
    ]);
    assert.ok(replies.every(({ now }) => now >= before && now <= Date.now()));
  });

  it("refuses a join with a status and a reason", async () => {
    const party = await Party.open(server.url, 1);
    mkdirSync(join(server.dataDir, "parties"), { recursive: true });
    writeFileSync(join(server.dataDir, "parties/BBBBB.json"), '{"format":1}');
    writeFileSync(join(server.dataDir, "parties/CCCCC.json"), '{"format":9999}');
    await party.tv.act("guard", { familyFilter: true });
    for (const [expected, options] of [
      ["400 bad-request", { as: "nobody" }],
      ["400 bad-code", { code: "12" }],
      ["400 bad-token", { token: undefined }],
      ["400 bad-token", { token: "t".repeat(15) }],
      ["400 bad-token", { token: "t".repeat(65) }],
      ["400 name-missing", { name: " " }],
      ["400 name-too-long", { name: "n".repeat(21) }],
      ["400 not-for-family", { name: "fuck" }],
      ["404 no-such-party", { code: "BCDFBCDF" }],
      ["409 name-taken", { name: "ann" }],
      ["409 seat-in-use", { name: "Ann", reclaim: true }],
      ["409 party-too-new", { code: "CCCCC" }],
      ["410 party-damaged", { code: "BBBBB" }],
    ])
      assert.equal(await party.refusal({ name: "Bob", ...options }), expected);

    await party.tv.act("guard", { locked: true });
    assert.equal(await party.refusal({ name: "Bob" }), "403 party-locked");
    assert.equal(await party.refusal({ as: "audience" }), "403 party-locked");
    assert.equal(await party.refusal({ token: party.players[0].token }), "joined");
    await party.tv.act("guard", { locked: false });
    for (let seat = 2; seat <= 20; seat += 1) await (seat % 2 ? party.tv : party.players[0]).act("addBot");
    assert.equal(await party.refusal({ name: "Bob" }), "409 party-full");
    await party.tv.refused("party-full", "addBot");
    await party.tv.refused("too-many-players", "start");
  });

  it("closes a connection with a code that says why", async () => {
    const party = await Party.open(server.url, 4);
    const [ann, bob, cat, dan] = party.players;
    has(await ann.act("remove", { seatId: bob.id }), { notice: { kind: "removed", actor: "Ann", subject: "Bob" } });
    await ann.act("remove", { seatId: cat.id, mayReturn: true });
    // The close may come before the answer.
    dan.attempt("leave").catch(() => undefined);
    assert.deepEqual(await Promise.all([bob.closed, cat.closed, dan.closed]), [4100, 4103, 4101]);
    await until(() => ann.state.notice.kind === "left");
    has(ann.state, { seatOrder: [ann.id], notice: { actor: "Dan" } });
    assert.equal(await party.refusal({ token: bob.token, name: "Bob" }), "403 removed");
    assert.equal(await party.refusal({ token: cat.token, name: "Cat" }), "joined");
    for (let tab = 2; tab <= 5; tab += 1) await party.join({ token: ann.token });
    assert.equal(await ann.closed, 4102);
  });

  it("asks the host for an empty seat", async () => {
    const party = await Party.open(server.url, 2);
    const [ann, bob] = party.players;
    await bob.room.leave();
    await until(() => !ann.state.seats[bob.id].connected);
    const request = async (approved) => {
      const guest = await party.join({ name: "Bob", reclaim: true });
      has(guest, { id: "", state: { requests: [{ id: String, seatId: bob.id }] } });
      has(await ann.act("answerRequest", { requestId: guest.state.requests[0].id, approved }), { requests: [] });
      return guest;
    };
    assert.equal(await (await request(false)).closed, 4104);
    const guest = await request(true);
    assert.equal(await guest.closed, 4000);
    has(await party.join({ token: guest.token }), {
      id: bob.id,
      state: { notice: { kind: "gave-seat-back", subject: "Bob" } },
    });
    await ann.refused("no-such-request", "answerRequest", { requestId: "none", approved: true });
  });

  it("limits a connection's actions and the size of its messages", async () => {
    const { tv, players } = await Party.open(server.url, 1);
    const burst = Array.from({ length: 25 }, () => tv.room.request("ready", { step: tv.state.step }));
    has((await Promise.all(burst)).at(-1), { ok: false, reason: "too-fast" });
    players[0].room.send("clue", { step: 0, text: "x".repeat(5000) });
    has(await players[0].closed, Number);
  });
});
