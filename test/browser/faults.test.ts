import assert from "node:assert/strict";
import { LivingRoom } from "../support/browser.ts";
import { useLivingRoom } from "../support/living-room.ts";
import { everyoneSpeaks, readCards, speakerAmong } from "../support/phone.ts";
import { spoilSaves } from "../support/saved.ts";
import { until } from "../support/until.ts";
import { Wifi } from "../support/wifi.ts";

describe("faults in the browser", function () {
  const scene = useLivingRoom(this);

  async function overWifi(test) {
    const wifi = await Wifi.to(scene.server);
    const room = Object.assign(new LivingRoom(scene.browser, wifi), { faults: scene.room.faults });
    try {
      await test(wifi, room);
    } finally {
      await room.close();
      wifi.close();
    }
  }

  it("brings the TV and the phones back by themselves after the server is killed @long", async () => {
    const tv = await scene.room.tv();
    const phones = await scene.room.guests(tv.code, ["Ann", "Bob", "Cat"]);
    const [ann, bob, cat] = phones;
    async function crash() {
      await scene.server.stop("SIGKILL");
      await Promise.all([tv.shows("Reconnecting"), ...phones.map((phone) => phone.shows("Reconnecting"))]);
      await scene.server.start();
      for (const phone of phones) await phone.page.getByText("Reconnecting").waitFor({ state: "detached" });
      await until(async () => !(await tv.words()).includes("RECONNECTING…"));
    }
    await ann.tap("Start the match");
    await readCards(phones);
    await ann.page.getByRole("textbox").fill("half-typed");
    await crash();
    assert.equal(await ann.page.getByRole("textbox").inputValue(), "half-typed");
    assert.ok(Number(await ann.page.getByRole("timer").textContent()) > 0);

    await everyoneSpeaks(phones, (phone) => `qq${phone.name}`);
    await bob.accuse(cat);
    await bob.shows("You accused Cat");
    await crash();
    await Promise.all([bob.shows("You accused Cat"), tv.shows("1 of 3 voted"), tv.shows("qqCat")]);
    for (const phone of phones) assert.equal(phone.card, await phone.readCard());
  });

  it("says that it is reconnecting when the signal goes silently, and comes back with no tap @long", () =>
    overWifi(async (wifi, room) => {
      const table = await scene.puppets(2);
      const [cat] = await room.guests(table.code, ["Cat"]);
      await table.deal();
      const card = await cat.readCard();
      wifi.drop();
      await cat.shows("Reconnecting");
      assert.equal(await cat.page.locator("main.stale").count(), 1);
      await table.tv.act("skip");
      wifi.restore();
      await cat.shows("Ann’s turn");
      assert.deepEqual([await cat.readCard(), (await table.look()).seatOrder.length], [card, 3]);
    }));

  it("wakes from a lock of 5 s, 70 s or 10 minutes to the same seat, card and ballot, on the first try", () =>
    overWifi(async (wifi, room) => {
      const table = await scene.puppets(2);
      const [cat] = await room.guests(table.code, ["Cat"], { prepare: (page) => page.clock.install() });
      await table.deal({ game: "one-word-unites" });
      await table.tv.act("skip");
      await table.tv.act("openVote");
      await cat.accuse({ name: "Bob" });
      await cat.shows("You accused Bob");
      const card = await cat.readCard();

      for (const lockedFor of [5000, 70_000, 600_000]) {
        // A locked phone runs no timers, and its socket dies unannounced.
        const now = await cat.page.evaluate(() => Date.now());
        await cat.page.clock.pauseAt(now + 1000);
        wifi.drop();
        await table.tv.act("guard", { codeHidden: lockedFor === 70_000 });
        await cat.page.clock.setSystemTime(now + lockedFor);
        wifi.restore();

        // The page is given only one second of its own time, however slow this machine is.
        const rejoined = cat.page.waitForEvent("websocket");
        await cat.page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
        await cat.page.clock.runFor(1000);
        await rejoined;
        await cat.page.clock.resume();
        await cat.page.getByText("Reconnecting").waitFor({ state: "detached" });
        await cat.shows("You accused Bob");
        assert.equal(await cat.readCard(), card);
      }
    }));

  it("makes one seat when the signal drops during the very first join", () =>
    overWifi(async (wifi, room) => {
      const table = await scene.puppets(0);
      wifi.losesNextJoin = true;
      await room.guests(table.code, ["Ann"]);
      assert.deepEqual([wifi.losesNextJoin, (await table.look()).seatOrder.length], [false, 1]);
    }));

  it("lets two tabs share a seat without a fight", async () => {
    const table = await scene.puppets(0);
    const [ann] = await scene.room.guests(table.code, ["Ann"]);
    const tab = await ann.page.context().newPage();
    let sockets = 0;
    for (const page of [ann.page, tab]) page.on("websocket", () => (sockets += 1));
    await tab.goto(`/${table.code}`);
    await tab.getByRole("button", { name: /^Infiltrators/ }).click();
    for (const page of [ann.page, tab]) await page.getByText("More settings").click();
    await ann.page.getByRole("switch", { name: "Add the Amnesiac" }).click();
    await tab.getByRole("switch", { name: "Add the Amnesiac", checked: true }).waitFor();
    assert.deepEqual([sockets, (await table.look()).seatOrder.length], [1, 1]);
  });

  it("counts down alike on devices whose clocks are hours off, or are set in the middle of a turn", async () => {
    const off = (hours) => ({
      prepare: (page) => page.addInitScript(`{ const now = Date.now; Date.now = () => now() + ${hours * 3_600_000}; }`),
    });
    const tv = await scene.room.tv(off(5));
    const [ann] = await scene.room.guests(tv.code, ["Ann"], off(-9));
    const table = await scene.puppets(["Bob", "Cat"], tv);
    await table.deal({ turnSeconds: 120 });
    await table.tv.act("skip");
    const secondsLeft = () => (table.tv.view.deadline - Date.now()) / 1000;
    const readers = [
      async () => (await tv.words()).find((words) => /^\d{2,3}$/.test(words)),
      () => ann.page.getByRole("timer").textContent(),
    ];
    async function allAgree() {
      const since = secondsLeft();
      for (const read of readers)
        await until(
          async () => secondsLeft() < since - 1.5 && Math.abs(Number(await read()) - 0.5 - secondsLeft()) < 1,
          "the countdown to agree",
        );
    }
    await allAgree();
    for (const { page } of [tv, ann]) await page.evaluate(`{ const now = Date.now; Date.now = () => now() + 30_000; }`);
    await allAgree();
  });

  it("shows the present, with no backlog, when the TV’s tab has been hidden", async () => {
    const tv = await scene.room.tv();
    const table = await scene.puppets(3, tv);
    await tv.page.evaluate("game.loop.sleep()");
    await table.deal({ game: "infiltrators" });
    await table.everyoneReady();
    await table.everyoneSpeaks();
    await table.everyoneAccuses(table.odd()[0]);
    await table.skipReveal();
    await until(async () => (await tv.narration()).includes("The Civilians win!"));
    // One frame, so that nothing has had time to catch up.
    await tv.page.evaluate(`document.dispatchEvent(new Event("visibilitychange")), game.step(performance.now(), 16)`);
    const words = await tv.words();
    assert.deepEqual([words.includes("The word was"), words.filter((shown) => shown === "+1").length], [true, 2]);
  });

  it("plays on while sound is blocked, and has it back after a key, even once it has died", async () => {
    const audio = `window.sounds = 0;
      window.AudioContext = class extends AudioContext {
        constructor() { super(); window.audio = this; this.suspend(); }
        resume() { return window.event?.type === "keydown" ? super.resume() : Promise.resolve(); }
        createOscillator() { sounds += 1; return super.createOscillator(); }
      };`;
    const tv = await scene.room.tv({ prepare: (page) => page.addInitScript(audio) });
    const table = await scene.puppets(0, tv);
    async function joinIsHeard(name) {
      const before = await tv.page.evaluate("sounds");
      await table.seat(name);
      await tv.shows(new RegExp(`^${name}$`));
      return (await tv.page.evaluate("sounds")) > before;
    }
    async function pressAnyKey() {
      await tv.press("x");
      await until(() => tv.page.evaluate(`audio.state === "running"`));
    }
    await tv.shows("Press any key for sound");
    assert.equal(await joinIsHeard("Ann"), false);
    await pressAnyKey();
    assert.equal(await joinIsHeard("Bob"), true);
    await tv.page.evaluate("audio.close()");
    assert.equal(await joinIsHeard("Cat"), false);
    await pressAnyKey();
    assert.equal(await joinIsHeard("Dan"), true);
    await tv.press("m");
    assert.equal(await joinIsHeard("Eve"), false);
  });

  it("warns on the TV when the disk refuses, and plays on", async () => {
    const tv = await scene.room.tv();
    const table = await scene.puppets(3, tv);
    await spoilSaves(scene.server.dataDir, table);
    await table.deal();
    await Promise.all([tv.shows("cannot be saved"), tv.shows("How to play")]);
  });

  it("does not send a clue on the Enter that picks a Japanese candidate, and shows any text as text", async () => {
    const table = await scene.puppets(0);
    const phones = await scene.room.guests(table.code, ["<b>Al</b>", "فاطمة"]);
    await table.seat("李小龙 🐉");
    await table.deal({ clues: "typed", turnSeconds: 0 });
    await table.tv.act("skip");
    const { page } = await speakerAmong(phones);
    await page.getByRole("textbox").focus();
    const browser = await page.context().newCDPSession(page);
    await browser.send("Input.imeSetComposition", { text: "なつ", selectionStart: 2, selectionEnd: 2 });
    await browser.send("Input.dispatchKeyEvent", {
      type: "keyDown",
      key: "Enter",
      text: "\r",
      windowsVirtualKeyCode: 229,
    });
    await browser.send("Input.insertText", { text: "夏<i>" });
    await page.keyboard.press("Enter");
    await table.tv.sees((view) => view.clues.length > 0);
    assert.match(table.tv.view.clues[0].text, /夏<i>$/);
    await Promise.all(["<b>Al</b>", "李小龙 🐉", "夏<i>"].map((words) => phones[0].shows(words)));
    assert.equal(await page.locator("b, i").count(), 0);
  });
});
