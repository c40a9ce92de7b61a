import assert from "node:assert/strict";
import { TITLE_MS } from "../../common/protocol/read-view.ts";
import { isLatePress } from "../../tv-client/remote/next-step.ts";
import { useLivingRoom } from "../support/living-room.ts";
import { until } from "../support/until.ts";

describe("a whole night on the TV @long", function () {
  const scene = useLivingRoom(this);

  it("goes from the lobby to the podium by Enter, through double presses, a pause, reloads and a killed server", async () => {
    scene.room.talks = true;
    const tv = await scene.room.tv({ viewport: { width: 480, height: 270 }, settles: true });
    const table = await scene.puppets(5, tv);
    await table.tv.act("configure", { mix: ["impostor", "one-word-unites"], twists: ["judge"], talkSeconds: 180 });
    await tv.press("n");
    await tv.shows(/^3 cases · About/);

    const screen = () => tv.page.evaluate("game.scene.getScenes()[1].scene.key");
    /** Two presses in one instant, as from a key that bounces. */
    async function movesOn(condition) {
      await until(() => !isLatePress(table.tv.view, Date.now() - 200));
      await tv.settled();
      await tv.page.evaluate(
        `for (const key of ["Enter", "Enter"]) dispatchEvent(new KeyboardEvent("keydown", { key }))`,
      );
      await table.tv.sees(condition);
    }
    async function survivesCrash() {
      await scene.server.stop("SIGKILL");
      await tv.shows("Reconnecting");
      await scene.server.start();
      [table.tv, ...table.players] = await Promise.all([table.tv, ...table.players].map((one) => one.rejoin()));
      await until(async () => !(await tv.words()).includes("RECONNECTING…"));
    }

    for (const number of [1, 2, 3]) {
      await movesOn((view) => view.night.number === number);
      if (number === 2) {
        await table.tv.act("pause", { paused: true });
        const { titleAt } = await table.look();
        await until(() => Date.now() > titleAt + TITLE_MS);
        await tv.page.reload();
        await tv.shows("The Judge");
        assert.equal(await screen(), "title-card");
        await tv.press("p");
        await table.tv.sees((view) => !view.paused && view.titleAt > titleAt);
      }
      await until(async () => (await tv.narration()).startsWith(`Case ${number} of 3`));
      assert.doesNotMatch(await tv.page.locator("#notice").textContent(), /moved on/);

      await table.everyoneReady();
      await table.everyoneSpeaks((player) => `qq ${number} ${player.id}`);
      const [odd] = table.odd();
      await table.players.find((player) => player !== odd).act("point", { seatId: odd.id });
      if (number === 1) await survivesCrash();
      if (number === 3) await tv.page.reload();
      for (const { id } of table.players) await tv.shows(`qq ${number} ${id}`);
      await tv.shows("Enter: Vote now");
      await movesOn((view) => view.phase === "vote");

      await table.everyoneAccuses(odd);
      if ((await table.skipReveal()).phase === "guess") await table.byId(odd.id).act("guess", { text: "qqq" });
      await table.skipReveal();
      // This stops the result's clock, so that a slow machine is not overtaken by it.
      await table.tv.act("standings", { shown: false });
      await tv.shows("The table wins");
      await movesOn((view) => view.night.standingsAt > 0);
      if (number === 2) await survivesCrash();
      if (number < 3) await tv.shows(`After case ${number} of 3`);
    }

    await movesOn((view) => view.podium);
    await tv.page.reload();
    await tv.shows("Case closed");
    const seats = Object.values(table.tv.view.seats);
    const best = Math.max(...seats.map(({ score }) => score));
    assert.deepEqual(
      table.tv.view.night.played.map(({ solved }) => solved),
      [true, true, true],
    );
    await tv.shows(`the evening with ${best} points`);
    for (const { name, score } of seats) if (score === best) await tv.shows(name);
  });
});
