import assert from "node:assert/strict";
import { LivingRoom } from "../support/browser.ts";
import { useLivingRoom } from "../support/living-room.ts";
import { until } from "../support/until.ts";
import { Wifi } from "../support/wifi.ts";

const BLOCKED = /blocks its live connection.*Private Relay.*VPN.*another browser/;

describe("coming back", function () {
  const scene = useLivingRoom(this);
  let wifi;
  /** Its pages reach the server through `wifi`. */
  let room;
  beforeEach(async () => {
    wifi = await Wifi.to(scene.server);
    room = Object.assign(new LivingRoom(scene.browser, wifi), { faults: scene.room.faults });
  });
  afterEach(() => room.close().then(() => wifi.close()));

  const isBack = (phone) => phone.page.locator(".lost").waitFor({ state: "detached" });
  const allClosed = () =>
    until(() => wifi.swallowed.every(({ near }) => near.closed), "the page to close its attempts");
  const namesAt = async (table) => {
    const { seatOrder, seats } = await table.look();
    return seatOrder.map((id) => seats[id].name + (seats[id].connected ? "" : " (away)"));
  };

  it("names the other ways back where the computer cannot say yes @long", async () => {
    const table = await scene.puppets(2);
    await table.players[0].drop();
    await table.tv.sees((view) => !view.seats[view.hostId].connected);
    const prepare = (page) => page.route("**/api/computer", (route) => route.fulfill({ json: { address: "" } }));
    const phone = await askFor(table, table.players[1], { phone: (path) => room.phone(path, { prepare }) });
    await phone.shows("Take the controls");
    assert.equal(await phone.page.locator(".address").count(), 0);
  });

  async function askFor(table, lost, where = room) {
    await lost.drop();
    await table.tv.sees((view) => !view.seats[lost.id].connected);
    const phone = await where.phone(`/${table.code}`);
    await phone.page.getByLabel("Your name").fill(lost.options.name);
    await phone.tap("Join the line-up");
    await phone.tap(/ask for my seat back/);
    await phone.shows("Waiting for the host or the TV");
    return phone;
  }

  describe("over a bad network", () => {
    it("closes the requests that were never answered, and has the same seat @long", async () => {
      const table = await scene.puppets(1);
      const [bob] = await room.guests(table.code, ["Bob"]);
      wifi.drop();
      await until(() => wifi.swallowed.length > 0, "a request");
      await bob.shows("Reconnecting");
      wifi.restore();
      await Promise.all([isBack(bob), allClosed()]);
      assert.deepEqual(await namesAt(table), ["Ann", "Bob"]);
    });

    it("closes a socket whose handshake is never answered, and has the same seat @long", async () => {
      const table = await scene.puppets(1);
      const [bob] = await room.guests(table.code, ["Bob"]);
      wifi.handshakes = "ignored";
      wifi.cutSockets();
      await until(() => wifi.swallowed.length > 0, "a handshake");
      wifi.handshakes = "carried";
      await Promise.all([isBack(bob), allClosed()]);
      assert.deepEqual(await namesAt(table), ["Ann", "Bob"]);
    });

    for (const fate of ["cut", "ignored"])
      it(`names the cause on the form when HTTP works and sockets are ${fate}, and keeps trying @long`, async () => {
        const table = await scene.puppets(0);
        wifi.handshakes = fate;
        const phone = await room.phone(`/${table.code}`);
        await phone.page.getByLabel("Your name").fill("Ann");
        await phone.tap("Join the line-up");
        await phone.shows(BLOCKED);
        wifi.handshakes = "carried";
        await phone.button("Menu").waitFor();
        assert.deepEqual(await namesAt(table), ["Ann"]);
      });

    it("names blocked sockets in a party too, on the phone and the TV, and not for a server that is gone @long", async () => {
      const tv = await room.tv();
      const [ann] = await room.guests(tv.code, ["Ann"]);
      wifi.handshakes = "cut";
      wifi.cutSockets();
      await Promise.all([ann.shows(BLOCKED), tv.page.getByRole("dialog").getByText(BLOCKED).waitFor()]);
      wifi.drop();
      await ann.shows("Reconnecting");
      wifi.handshakes = "carried";
      wifi.restore();
      await Promise.all([isBack(ann), tv.page.getByRole("dialog").waitFor({ state: "detached" })]);
    });

    it("says that a tap was lost, even if the game has moved on by the time that the signal is back @long", async () => {
      const table = await scene.puppets(2);
      const [cat] = await room.guests(table.code, ["Cat"]);
      await table.deal({ turnSeconds: 0 });
      await cat.button("I’ve seen my card").waitFor();
      wifi.drop();
      await cat.tap("I’ve seen my card");
      await cat.shows("may not have been sent");
      await table.tv.act("skip");
      await table.tv.act("openVote");
      wifi.restore();
      await cat.pick({ name: "Bob" });
      await cat.shows("may not have been sent");

      wifi.drop();
      await cat.tap("Accuse Bob");
      await cat.shows(/Bob.* not sent/);
      await table.tv.act("abandon");
      wifi.restore();
      await isBack(cat);
      await cat.shows("may not have been sent");
    });
  });

  describe("to a seat that was asked for", () => {
    it("withdraws the request on Cancel, and sends nothing else", async () => {
      const table = await scene.puppets(2);
      const phone = await askFor(table, table.players[1]);
      await phone.tap("Cancel");
      await table.tv.sees((view) => view.requests.length === 0);
      assert.equal(await phone.page.getByRole("alert").count(), 0);
      await phone.join("Cat");
      assert.deepEqual(await namesAt(table), ["Ann", "Bob (away)", "Cat"]);
    });

    it("withdraws a request that was cancelled with no signal, once there is one", async () => {
      const table = await scene.puppets(2);
      const phone = await askFor(table, table.players[1]);
      wifi.drop();
      await phone.tap("Cancel");
      await until(() => wifi.swallowed.length > 0, "a request");
      wifi.restore();
      await phone.page.reload();
      await table.tv.sees((view) => view.requests.length === 0);
      await phone.button("Join the line-up").waitFor();
    });

    it("never gives the seat to a guest who cancelled, though the host said yes", async () => {
      const table = await scene.puppets(2);
      const phone = await askFor(table, table.players[1]);
      wifi.drop();
      await phone.tap("Cancel");
      await table.tv.act("answerRequest", { requestId: (await table.look()).requests[0].id, approved: true });
      wifi.restore();
      await phone.join("Cat");
      await phone.page.reload();
      assert.equal(await phone.page.locator("header .name").textContent(), "Cat");
      await until(async () => `${await namesAt(table)}` === "Ann,Bob (away),Cat");
    });

    for (const locked of [false, true])
      it(`lets the host back in from the computer, with no TV, at ${locked ? "a locked" : "an open"} party`, async () => {
        const table = await scene.puppets(3);
        await table.deal({ game: "one-word-unites" });
        await table.tv.act("guard", { locked });
        const { word } = table.players[0].secret;
        const phone = await askFor(table, table.players[0], scene.room);
        await table.tv.drop();
        const address = await phone.page.locator(".address").textContent();
        assert.equal(address, `127.0.0.1:${scene.server.port}/tv/${table.code}`);

        const computer = await Object.assign(room, { origin: scene.server.url }).page();
        // A page on loopback may ask to keep the screen on, which a browser with no screen refuses aloud.
        await computer.addInitScript("delete Navigator.prototype.wakeLock");
        await computer.goto(`http://${address}`);
        await computer.getByText("Someone says that they are Ann").waitFor();
        await computer.getByRole("button", { name: "Yes, it’s them" }).click();
        await phone.button("Host’s controls").waitFor();
        assert.ok((await phone.readCard()).includes(word));
        await computer.getByText("Someone says").waitFor({ state: "detached" });
      });
  });

  describe("to the right screen", () => {
    it("takes a seated player who taps Just watch to their seat", async () => {
      const table = await scene.puppets(2);
      const [cat] = await room.guests(table.code, ["Cat"]);
      await table.deal();
      await cat.page.goto("/");
      await cat.page.getByLabel("Room code").fill(table.code);
      await cat.tap("Just watch");
      await cat.shows("Your eyes only");
    });

    it("keeps an onlooker watching over a reload, and lets them go back to the form during a match", async () => {
      const table = await scene.puppets(3);
      await table.deal();
      const fan = await room.phone(`/${table.code}`);
      await fan.tap("Just watch");
      await fan.button("Stop watching").waitFor();
      await fan.page.reload();
      await fan.tap("Stop watching");
      await fan.page.reload();
      await fan.join("Dan");
    });

    it("fills the form with what can be read of a damaged link", async () => {
      const { code } = await scene.puppets(0);
      const phone = await room.phone("/krt");
      assert.equal(await phone.page.getByLabel("Room code").inputValue(), "KRT");
      await phone.page.goto(`/${code}).`);
      await phone.join("Ann");
    });

    for (const [mayReturn, reason] of [
      [true, "The host removed you, or"],
      [false, "removed you from this party for good"],
    ])
      it(`tells a player who was removed ${mayReturn ? "for now" : "for good"} why, away or after a reload`, async () => {
        const table = await scene.puppets(1);
        const [bob] = await room.guests(table.code, ["Bob"]);
        await bob.page.goto("/healthz");
        await table.tv.act("remove", { seatId: (await table.look()).seatOrder[1], mayReturn });
        await bob.page.goto(`/${table.code}`);
        await bob.shows(reason);
        await bob.page.reload();
        await bob.shows(reason);
      });

    it("lets a second TV that was in before the lock back in, and no new one", async () => {
      const table = await scene.puppets(1);
      const tv = await room.tv({ path: `/tv/${table.code}` });
      await table.tv.act("guard", { locked: true });
      await tv.page.reload();
      await tv.shows("Ann");
      const stranger = await room.page();
      await stranger.goto(`/tv/${table.code}`);
      await stranger.getByText("The host has locked this party").waitFor();
    });
  });
});
