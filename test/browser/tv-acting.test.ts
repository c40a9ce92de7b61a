import assert from "node:assert/strict";
import { useLivingRoom } from "../support/living-room.ts";
import { USUAL } from "../support/long-words.ts";
import { NAMES } from "../support/names.ts";
import { swappedViews } from "../support/swapped-roles.ts";
import { twistScreens } from "../support/twist-screens.ts";

const SMALL = { viewport: { width: 480, height: 270 } };
const PIXELS = "game.canvas.toDataURL()";
const SHADOWS = `game.scene.getScene("lineup").shadows.visible`;

describe("the TV’s acting @long", function () {
  const scene = useLivingRoom(this);

  it("draws the same pixels with the roles swapped, up to the unmasking, and would not if a face told", async () => {
    const pairs = swappedViews(6, { game: "infiltrators", amnesiac: true, clues: "typed", twists: ["lovers"] }, 3);
    const untilUnmasking = pairs.slice(
      0,
      pairs.findIndex(([view]) => view.moment === "unmask"),
    );
    const tvs = [await scene.room.tv(SMALL), await scene.room.tv(SMALL)];
    async function areAlike(pair, options) {
      const [one, other] = await Promise.all(
        tvs.map(async (tv, side) => {
          await tv.present(pair[side], options);
          await tv.frames(12, 30);
          return tv.page.evaluate(PIXELS);
        }),
      );
      return one === other;
    }
    // One clock for both, so that they blink and sway together.
    const start = Date.now() + 60_000;
    for (const tv of tvs) await tv.page.evaluate(`window.frameTime = ${start}`);
    await areAlike(pairs[0]);
    await areAlike(pairs[0]);

    assert.equal(untilUnmasking.at(-1)[0].moment, "accused");
    for (const pair of untilUnmasking) {
      assert.notDeepEqual(pair[0].seats, pair[1].seats);
      assert.ok(await areAlike(pair, { fresh: false }), `${pair[0].phase} ${pair[0].moment} differs`);
    }

    for (const tv of tvs)
      await tv.page.evaluate(`{
        const lineup = game.scene.getScene("lineup");
        const direct = lineup.direct.bind(lineup);
        const isAmnesiac = (id) => game.scene.getScene("director").feed.latest().view.seats[id].secret.role;
        lineup.direct = (id, part, ...rest) => direct(id, isAmnesiac(id) ? { ...part, expression: "glare" } : part, ...rest);
      }`);
    assert.equal(await areAlike(pairs.find(([view]) => view.phase === "clues")), false);
  });

  it("shows each twist’s moment alike on a page that saw it begin and on one that loads late", async () => {
    const tv = await scene.room.tv(SMALL);
    const views = twistScreens(NAMES.slice(0, 6), USUAL);
    const words = async (view, fresh) => {
      await tv.present(view, { fresh });
      await tv.frames(fresh ? 12 : 60, 30);
      return (await tv.labels()).map(({ text }) => text);
    };
    for (const [before, screen, wanted] of [
      ["lovers: unmask", "lovers: unmask by lover", ["Bob", "Fay", "INFILTRATOR", "THE LOVERS"]],
      ["avenger: choice", "avenger: unmask by avenger", ["Ann", "Cat", "CIVILIAN", "THE AVENGER"]],
      ["judge: tie", "judge: choice", ["Ann", "Dan", "Fay", "THE JUDGE"]],
      ["jester: accused", "jester: unmask", ["JESTER", "THE JESTER"]],
      ["mime: waiting", "mime: turn", ["MIME", "No words!", "THE MIME"]],
      ["ghosts: vote", "paranoia: count", ["It’s all of us"]],
    ]) {
      await tv.present(views[before]);
      for (const shown of [await words(views[screen], false), await words(views[screen], true)])
        assert.deepEqual(
          wanted.filter((label) => !shown.includes(label)),
          [],
          screen,
        );
    }
  });

  it("keeps back the role of someone who is taken along until they are there, whatever else changes", async () => {
    const tv = await scene.room.tv(SMALL);
    const views = twistScreens(NAMES.slice(0, 6), USUAL);
    const isTold = async () => (await tv.words()).some((words) => /infiltrator/i.test(words));
    await tv.present(views["lovers: unmask"]);
    for (const _ of ["the unmasking", "any other change"])
      await tv.present(views["lovers: unmask by lover"], { fresh: false });
    const atOnce = await isTold();
    await tv.frames(50, 30);
    assert.deepEqual([atOnce, await isTold()], [false, true]);
  });

  it("drops the shadows while frames come slowly", async () => {
    const tv = await scene.room.tv(SMALL);
    await tv.present(twistScreens(NAMES.slice(0, 6), USUAL)["judge: clues"]);
    const before = await tv.page.evaluate(SHADOWS);
    await tv.frames(30, 100);
    assert.deepEqual([before, await tv.page.evaluate(SHADOWS)], [true, false]);
  });
});
