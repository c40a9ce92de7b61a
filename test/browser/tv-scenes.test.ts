import assert from "node:assert/strict";
import { everyScreen } from "../support/every-screen.ts";
import { useLivingRoom } from "../support/living-room.ts";
import { USUAL } from "../support/long-words.ts";
import { NAMES } from "../support/names.ts";
import { until } from "../support/until.ts";

const SMALL = { viewport: { width: 480, height: 270 } };
const RUNNING = "game.scene.getScenes().map((scene) => scene.scene.key)";
const PIXELS = "game.canvas.toDataURL()";

describe("the TV’s scenes", function () {
  const scene = useLivingRoom(this);
  const views = everyScreen(NAMES.slice(0, 6), USUAL);

  it("run one screen at a time, over one line-up whose suspects last the whole evening", async () => {
    const tv = await scene.room.tv(SMALL);
    await tv.present(views.lobby);
    await tv.page.evaluate(`window.met = Array.from(game.scene.getScene("lineup").suspects.values()); 0`);
    const screens = new Set();
    for (const view of Object.values(views)) {
      await tv.present(view, { fresh: false });
      const [lineup, screen, ...rest] = await tv.page.evaluate(RUNNING);
      assert.deepEqual([lineup, rest], ["lineup", ["inspector", "overlay", "director"]]);
      screens.add(screen);
      const suspects = `game.scene.getScene("lineup").children.list.filter((thing) => thing.spot).map((suspect) => met.includes(suspect))`;
      assert.deepEqual(await tv.page.evaluate(suspects), Array(6).fill(true));
    }
    for (const screen of ["lobby", "how-to", "turns", "count", "close-up", "result", "podium"])
      assert.ok(screens.has(screen), `${screen} never ran`);
  });

  it("give each player whom one vote puts out a close-up of their own", async () => {
    const tv = await scene.room.tv({ ...SMALL, reducedMotion: "reduce" });
    const first = views["caught: unmask"];
    const [id] = first.order;
    const seats = { ...first.seats, [id]: { ...first.seats[id], inPlay: false, role: "civilian", side: "table" } };
    await tv.present(first);
    const labels = await tv.present({ ...first, seats, accusedId: id, step: first.step + 1 }, { fresh: false });
    const shown = [first.seats[first.accusedId].name, "AMNESIAC", seats[id].name, "CIVILIAN"];
    assert.deepEqual(
      shown.map((words) => labels.some((label) => label.text === words)),
      [false, false, true, true],
    );
  });

  it("draw any kind of game object", async () => {
    const tv = await scene.room.tv({ ...SMALL, reducedMotion: "reduce" });
    for (const made of [
      `graphics().lineStyle(40, 0xff00ff).lineBetween(0, 300, 900, 300)`,
      `star(900, 300, 5, 50, 100, 0xff00ff)`,
      `text(900, 300, "Text", { fontSize: 90 })`,
      `sprite(900, 300, "logo")`,
      `tileSprite(900, 300, 200, 200, "logo")`,
      `particles(900, 300, "logo", {}).explode(1)`,
    ]) {
      await tv.present(views.vote);
      const before = await tv.page.evaluate(PIXELS);
      await tv.page.evaluate(`game.scene.getScene("turns").add.${made}; 0`);
      await tv.frames(2);
      assert.ok(before !== (await tv.page.evaluate(PIXELS)), `${made} did not show`);
    }
  });

  it("move nothing once less motion is asked for", async () => {
    const tv = await scene.room.tv(SMALL);
    for (const reducedMotion of ["no-preference", "reduce"]) {
      await tv.page.emulateMedia({ reducedMotion });
      for (const screen of ["lobby", "clues", "caught: unmask", "podium"]) {
        await tv.present(views[screen]);
        const { tweens, emitters } = await tv.census();
        assert.equal(tweens + emitters > 0, reducedMotion !== "reduce", screen);
      }
    }
  });

  it("stop the idle swaying while frames come slowly, and take it up again", async () => {
    const tv = await scene.room.tv(SMALL);
    await tv.present(views.lobby);
    const swaying = [];
    await tv.frames(30, 100);
    swaying.push((await tv.census()).tweens);
    await tv.frames(3000);
    swaying.push((await tv.census()).tweens);
    assert.deepEqual(swaying, [0, 6]);
  });

  it("paint everything again after a lost context, and at a new size after a resize", async () => {
    const tv = await scene.room.tv({ ...SMALL, reducedMotion: "reduce" });
    await tv.present(views.clues);
    const whole = await tv.page.evaluate(PIXELS);
    await tv.page.evaluate(`game.textures.each(({ source: [{ image }] }) => image.getContext && (image.width += 0))`);
    await tv.frames(1);
    assert.ok(whole !== (await tv.page.evaluate(PIXELS)), "nothing was lost");
    await tv.page.evaluate(`game.canvas.dispatchEvent(new Event("contextrestored"))`);
    await tv.frames(1);
    assert.ok(whole === (await tv.page.evaluate(PIXELS)), "something stayed lost");

    await tv.page.setViewportSize({ width: 960, height: 540 });
    await until(() => tv.page.evaluate("game.canvas.width === 960"));
    await tv.frames(1);
    assert.deepEqual(new Set((await tv.labels()).map((label) => label.density)), new Set([0.5]));
    assert.deepEqual(
      await tv.page.evaluate(
        `game.scene.getScenes().slice(0, 3).map(({ cameras }) => [cameras.main.worldView.x, cameras.main.worldView.width])`,
      ),
      Array(3).fill([0, 1920]),
    );
  });
});
