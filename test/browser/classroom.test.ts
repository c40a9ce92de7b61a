import assert from "node:assert/strict";
import { Evening } from "../support/evening.ts";
import { faultsOf } from "../support/layout-faults.ts";
import { lesson } from "../support/lesson.ts";
import { useLivingRoom } from "../support/living-room.ts";
import { until } from "../support/until.ts";

const LIST = "volcano glacier delta canyon lagoon tundra plateau fjord".split(" ");
const PUPILS = Array.from({ length: 29 }, (_, index) => `Pupil ${index + 1}`);

describe("a class of 30", function () {
  const scene = useLivingRoom(this);

  it("all have their place on the TV’s leaderboard and standings, and the podium holds @long", async () => {
    const tv = await scene.room.tv({ reducedMotion: "reduce" });
    const night = lesson({ cases: 5 }).host("standings", { shown: true });
    for (const [name, { view }] of Object.entries({ leaderboard: lesson(), standings: night })) {
      const seen = new Set();
      const scorers = Object.values(view.seats).filter(({ score }) => score > 0);
      await tv.present(view, { now: night.world.now });
      for (let look = 0; look < 12 && scorers.some((seat) => !seen.has(seat.name)); look += 1) {
        await tv.passes(3000, 250);
        const labels = await tv.labels();
        assert.deepEqual(faultsOf(labels), [], name);
        for (const { text } of labels) seen.add(text);
      }
      assert.ok(scorers.length >= 27);
      assert.deepEqual(
        scorers.map((seat) => seat.name).filter((scorer) => !seen.has(scorer)),
        [],
        name,
      );
    }
    await tv.present(lesson().host("podium", { shown: true }).view);
    await tv.passes(8000, 250);
    assert.deepEqual(faultsOf(await tv.labels()), []);
    await tv.present(new Evening(14).view, { isHost: true });
    await tv.shows("Enter: Take turns");
  });

  it("all play within three matches on the teacher’s own list, while she sits out and strikes a clue @long", async () => {
    const tv = await scene.room.tv({ reducedMotion: "reduce" });
    const [teacher] = await scene.room.guests(tv.code, ["Ms Reed"]);
    const table = await scene.puppets(0, tv);
    await teacher.moreSettings();
    await teacher.tap("Clues: next");
    await teacher.page.locator("summary", { hasText: "unplayed" }).click();
    await teacher.tap("Your own packs");
    await teacher.page.getByLabel("Paste a list").fill(LIST.join("\n"));
    await teacher.tap("Check the list");
    await teacher.tap("Add it, and play only this pack");
    await teacher.shows("The pack is added.");
    await teacher.tap("Close");
    await teacher.tap("Seats and players");
    await teacher.page.getByRole("switch", { name: "Host without playing" }).click();
    await teacher.tap("Close");
    await teacher.shows("You’re sitting out.");

    for (const name of PUPILS) await table.seat(name, { wait: true });
    const [zoe] = await scene.room.guests(tv.code, ["Zoe"]);
    const zoesSeat = await zoe.puppet(scene.server.url, tv.code);
    table.players.push(zoesSeat);
    await zoe.shows("The table is full.");
    await tv.shows("10 waiting");
    await teacher.tap("Take turns, so that everyone plays");
    await zoe.shows("Everyone takes turns, and yours is coming.");

    const played = new Set();
    async function deal(label) {
      await teacher.tap(label);
      await table.tv.sees((view) => view.phase === "deal");
      const { lineup } = await table.look();
      for (const id of lineup) played.add(table.tv.view.seats[id].name);
      assert.ok(LIST.includes(lineup.map((id) => table.byId(id).secret.word).find(Boolean)));
    }
    /** Wrongs an innocent, so that the match ends with no guess. */
    async function finish() {
      const innocent = table.tv.view.order.map((id) => table.byId(id)).find((player) => player.secret.word);
      await table.everyoneAccuses(innocent);
      assert.equal((await table.skipReveal()).phase, "result");
    }
    async function playOut() {
      await table.everyoneReady();
      await table.tv.act("openVote");
      await table.look();
      await finish();
    }

    await deal("Start the match");
    await teacher.tap("Host’s controls");
    await teacher.tap("Party options");
    await teacher.page.getByText("For a class or a stream").click();
    await teacher.page.getByRole("switch", { name: "Approve typed clues first" }).click();
    await table.tv.sees((view) => view.guards.approveClues);
    await table.everyoneReady();
    const speak = async (text) => table.byId((await table.look()).speakerId).act("clue", { text });
    await speak("qqinsult");
    await teacher.shows("qqinsult");
    await Promise.all([tv.shows("clue waits for the host"), zoe.shows("clue waits for the host")]);
    assert.ok(!(await tv.words()).join().includes("qqinsult"));
    await teacher.tap("Strike");
    await Promise.all([tv.shows(/^Struck$/i), zoe.shows("Struck")]);
    await teacher.tap("Close");
    await speak("qqsly");
    await teacher.tap("Show");
    await Promise.all([tv.shows("qqsly"), zoe.shows("qqsly")]);

    await table.tv.act("openVote");
    const view = await table.look();
    await zoe.page.getByRole("radio").first().tap();
    await zoe.tap(/^Accuse/);
    await table.tv.sees(({ audience }) => audience.voted === 1);
    assert.ok(!view.lineup.includes(zoesSeat.id));
    await finish();
    await tv.shows("qqsly");
    await teacher.hostControl(/^Strike “qqsly”/);
    await until(async () => !(await tv.words()).join().includes("qqsly"), "the TV to drop the clue");
    await zoe.page.getByText("qqsly").waitFor({ state: "detached" });

    await deal("Deal the next match");
    await playOut();
    await deal("Deal the next match");
    await zoe.shows("Your eyes only");
    await playOut();
    assert.deepEqual(played, new Set([...PUPILS, "Zoe"]));
  });
});
