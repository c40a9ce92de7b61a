import assert from "node:assert/strict";
import { useApp } from "../support/app.ts";
import { MARKED_WORDS } from "../support/packs.ts";
import { Puppet } from "../support/puppet.ts";

const wordsIn = (frames) => new Set(Buffer.concat(frames).toString("latin1").match(MARKED_WORDS));
const secretIds = ({ view }) => Object.keys(view.seats).filter((id) => view.seats[id].secret);

describe("a device that holds two seats", () => {
  const served = useApp();

  async function annCarriesBob() {
    const table = await served.gather(1);
    const [ann] = table.players;
    await ann.act("addGuest", { name: "Bob" });
    const bob = { id: (await ann.sync()).seatIds[1] };
    await table.seat("Cat");
    await table.deal({ game: "one-word-unites" });
    return { table, ann, bob, cat: table.players[1] };
  }
  it("carries its guests’ words and no others, until a guest moves to a phone of their own", async () => {
    const table = await served.gather(2);
    const [ann, bob] = table.players;
    for (const name of ["Gran", "Tim"]) await ann.act("addGuest", { name });
    const [, gran] = (await ann.sync()).seatIds;
    const everHeld = new Map([ann, bob].map((phone) => [phone, new Set()]));
    async function dealsAndChecks() {
      await table.tv.act((await table.look()).phase === "lobby" ? "start" : "dealAgain");
      await Promise.all([...everHeld.keys()].map((phone) => phone.sync()));
      const { seats, match } = liveOf(table).party;
      for (const [phone, words] of everHeld) {
        const own = seats.filter(({ deviceId }) => deviceId === seats.find(({ id }) => id === phone.id).deviceId);
        for (const { id, card } of match.players) if (own.some((seat) => seat.id === id)) words.add(card.word.text);
        assert.deepEqual([wordsIn(phone.frames), secretIds(phone)], [words, own.map(({ id }) => id)]);
      }
      assert.deepEqual(wordsIn(table.tv.frames), new Set());
    }
    await table.tv.act("configure", { game: "one-word-unites" });
    await dealsAndChecks();

    await ann.act("offerSeat", { for: gran });
    const { moveCode } = ann.view.seats[gran].secret;
    const own = await Puppet.join(served.url, { code: table.code, moveCode });
    assert.deepEqual([own.id, Buffer.concat(bob.frames).includes(moveCode)], [gran, false]);
    everHeld.set(own, new Set([own.secret.word]));
    for (let deals = 0; deals < 4; deals += 1) await dealsAndChecks();
  });

  const liveOf = (table) => served.colyseus.getRoomById(table.tv.room.roomId).dispatcher.live;

  it("sees both secrets and no other, keeps both connected, and acts for either", async () => {
    const { table, ann, bob, cat } = await annCarriesBob();
    assert.deepEqual(
      [secretIds(ann), (await ann.sync()).seatIds],
      [
        [ann.id, bob.id],
        [ann.id, bob.id],
      ],
    );
    await ann.act("ready", { for: bob.id });
    assert.deepEqual(await ann.try("ready", { for: cat.id }), { ok: false, reason: "not-seated" });
    const { seats } = await table.look();
    assert.deepEqual(
      [ann, bob, cat].map(({ id }) => [seats[id].connected, seats[id].ready]),
      [
        [true, false],
        [true, true],
        [true, false],
      ],
    );
  });

  it("has the right actions when they change in the first patch after it rejoins", async () => {
    const table = await served.gather(3);
    await table.deal();
    await table.tv.act("skip");
    const back = await table.players[0].rejoin();
    await table.tv.act("openVote");
    await back.sync();
    assert.deepEqual(back.secret.may, ["setLanguage", "leave", "addGuest", "vote"]);
  });

  it("stays connected when one of them leaves", async () => {
    const { table, ann, bob } = await annCarriesBob();
    await ann.act("leave", { for: bob.id });
    assert.deepEqual([(await ann.sync()).seatIds, (await table.look()).seats[bob.id].left], [[ann.id], true]);
  });

  it("is told nothing more of a seat that moves to another device", async () => {
    const { table, ann, bob } = await annCarriesBob();
    const { deviceId } = liveOf(table).party.seats[2];
    await liveOf(table).change((party) => ({
      ...party,
      seats: party.seats.map((seat) => (seat.id === bob.id ? { ...seat, deviceId } : seat)),
    }));
    await ann.sync();
    let comparedDeals = 0;
    for (let deals = 0; deals < 6; deals += 1) {
      const mark = ann.frames.length;
      await table.tv.act("dealAgain");
      await table.look();
      assert.deepEqual([secretIds(ann), wordsIn(ann.frames.slice(mark))], [[ann.id], new Set([ann.secret.word])]);
      comparedDeals += Number(table.players[1].view.seats[bob.id].secret.word !== ann.secret.word);
    }
    assert.ok(comparedDeals > 0);
  });
});
