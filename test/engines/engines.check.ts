import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { ServerProcess } from "../support/process.ts";
import { PuppetTable } from "../support/puppet.ts";
import { until } from "../support/until.ts";
import { Wifi } from "../support/wifi.ts";
import { ENGINES } from "./engines.ts";
import { loseSignal, setUpNetwork } from "./network.ts";
import { PHONE, Screen, TV } from "./screen.ts";

/** Long enough for a page to give up a request and start another. */
const OUTAGE_MS = 12_000;

const server = new ServerProcess();
before(() => (setUpNetwork(), server.start()));
after(() => server.stop());

async function readCard(phone) {
  let card;
  await phone.tap("Hold to", async () => {
    card = await phone.waitFor(
      () => phone.window.evaluate(`document.querySelector(".secret")?.textContent`),
      "show the card",
    );
    await phone.photograph("phone-card");
  });
  return card;
}

for (const engine of Object.keys(ENGINES))
  describe(`in ${engine}`, function () {
    this.timeout(180_000);
    const screens = [];
    let wifi;
    after(() => (wifi?.close(), Promise.all(screens.map((screen) => screen.window.close()))));

    it("the TV and a phone play a match, and come back to it after their packets were dropped", async () => {
      wifi = await Wifi.to(server);
      await Promise.all([TV, PHONE].map(async (size, index) => (screens[index] = await Screen.open(engine, size))));
      const [tv, phone] = screens;
      const photograph = (moment) => Promise.all([tv.photograph(`tv-${moment}`), phone.photograph(`phone-${moment}`)]);
      const kept = (screen, key) => screen.window.evaluate(`localStorage.getItem("odd-word-out:${key}")`);

      await tv.visit(wifi.port, "/tv");
      const code = await tv.waitFor(() => kept(tv, "tv:last"), "make a party");
      await phone.visit(wifi.port, `/${code}`);
      await phone.shows("Join the line-up");
      await phone.photograph("phone-join");
      await phone.join("Ann");
      const table = await PuppetTable.gather(server.url, ["Bob", "Cat"], {
        code,
        tvToken: await kept(tv, `tv:${code}`),
      });
      const { hostId: annId } = await table.look();
      await table.tv.act("configure", { clues: "typed", turnSeconds: 0, talkSeconds: 180 });
      await Promise.all([tv.shows("Cat"), phone.shows("Cat")]);
      await photograph("lobby");
      if (engine === "webkit") await phone.waitFor(() => phone.window.evaluate("window.wasRewound"), "keep awake");

      await phone.tap("Start the match");
      const card = await readCard(phone);
      await phone.tap("I’ve seen my card");
      for (const player of table.players) await player.act("ready");
      await table.tv.sees((view) => view.phase === "clues");
      for (let view = table.tv.view; view.phase === "clues"; view = await table.look()) {
        if (view.speakerId === annId) {
          await phone.fill("Your clue", "qqann");
          await photograph("turn");
          await phone.tap("That’s my clue");
          await table.tv.sees(({ step }) => step > view.step);
        } else await table.byId(view.speakerId).act("clue", { text: `qq${view.speakerId}` });
      }
      await tv.shows("qqann");
      await photograph("talk");
      await phone.tap("Ready to vote");
      await table.players[0].act("ready");
      await table.tv.sees((view) => view.phase === "vote");

      const [bob, cat] = table.players;
      const impostor = table.players.find((player) => !player.secret.word);
      const suspect = impostor ?? bob;
      const { name } = suspect.options;
      await phone.tap(name);
      await phone.tap(`Accuse ${name}`);
      await phone.shows(`You accused ${name}`);

      const restore = loseSignal(wifi.port);
      await Promise.all([sleep(OUTAGE_MS), tv.shows("Reconnecting"), phone.shows("Reconnecting")]);
      await table.tv.sees((view) => !view.seats[annId].connected);
      await photograph("lost");
      await bob.act("vote", { seatId: suspect === bob ? cat.id : suspect.id });
      restore();
      await Promise.all([tv.drops("Reconnecting"), phone.drops("Reconnecting")]);
      await Promise.all([tv.shows("2 of 3 voted"), phone.shows(`You accused ${name}`)]);
      assert.equal(await readCard(phone), card);
      assert.deepEqual((await table.look()).seatOrder, [annId, bob.id, cat.id]);
      await photograph("vote");

      await cat.act("vote", { seatId: suspect === cat ? bob.id : suspect.id });
      const { word } = (suspect === cat ? bob : cat).secret;
      await until(() => ["guess", "result"].includes(table.tv.view.phase), "the reveal to end", 60_000);
      if (impostor) await impostor.act("guess", { text: "qq" });
      // Ann wins either way: she has caught the impostor, or she is the impostor and has not been caught.
      await Promise.all([tv.shows(word), phone.shows(word), phone.shows("You take a point")]);
      await photograph("result");

      await table.tv.act("podium", { shown: true });
      await phone.tap("Get the case file");
      const pictureWidth = () => phone.window.evaluate(`document.querySelector(".case-file img")?.naturalWidth`);
      assert.equal(await phone.waitFor(pictureWidth, "draw the case file"), 1080);
      await phone.photograph("phone-case-file");
      assert.deepEqual([await tv.faults(), await phone.faults()], [[], []]);
    });

    it("a phone draws a line of Sketch, lets go, carries it on and ends its turn", async () => {
      const phone = await Screen.open(engine, PHONE);
      screens.push(phone);
      const table = await PuppetTable.gather(server.url, 0);
      await phone.visit(server.port, `/${table.code}`);
      await phone.join("Ann");
      for (const name of ["Bob", "Cat"]) await table.seat(name);
      await table.deal({ game: "sketch", turnSeconds: 0 });
      await table.tv.act("skip");
      await phone.shows("Your pen");
      const sheet = `document.querySelector(".drawing").getBoundingClientRect()`;
      const { left, top, width } = JSON.parse(await phone.window.evaluate(`JSON.stringify(${sheet})`));
      const at = (x, y) => ({ x: Math.round(left + (x * width) / 1000), y: Math.round(top + (y * width) / 1000) });
      await phone.window.drag([at(100, 100), at(400, 100), at(400, 500)]);
      await phone.shows("Carry on from the ring");
      await phone.window.drag([at(400, 500), at(800, 500)]);
      await phone.photograph("phone-pad");
      await phone.tap("Done");
      await table.tv.sees((view) => view.clues.length === 1);
      const line = table.tv.view.strokes[0].points.map((value) => Math.round(value / 10) * 10);
      assert.deepEqual(line, [100, 100, 400, 100, 400, 500, 800, 500]);
      await table.players[0].act("draw", { points: [500, 100, 900, 200, 600, 400] });
      await phone.shows("Bob has the pen");
      await phone.photograph("phone-watching");
      assert.deepEqual(await phone.faults(), []);
      await table.disperse();
    });
  });
