import assert from "node:assert/strict";
import { everyScreen } from "../support/every-screen.ts";
import { useLivingRoom } from "../support/living-room.ts";
import { NAMES } from "../support/names.ts";

const LONGEST = {
  names: NAMES.map((name, index) =>
    [
      `${name} ${"W".repeat(20)}`,
      `${name}donaudampfschifffahrt`,
      `${index}${"龍".repeat(20)}`,
      `${name} Wolfgang Amadeus Jr`,
    ][index % 4]
      .slice(0, 20)
      .trim(),
  ),
  clue: "Donaudampfschifffahrtsgesellschaft WWWWW",
  word: "M".repeat(40),
  twin: "Rindfleischetikettierungsüberwachung WWW",
};
const USUAL = { names: NAMES, clue: "Monday", word: "lighthouse", twin: "windmill" };
/** A line's box is a little taller than its letters. */
const SLACK = 6;

/** Hands the TV a view, just before its wait runs out, in place of the one from its server. */
async function present(tv, view) {
  await tv.page.evaluate(`{
    const view = ${JSON.stringify({ ...view, notice: { ...view.notice, at: 0 } })};
    const broadcast = { view, addresses: ["http://192.168.178.123:2567", "http://10.0.0.2:2567"], isLive: true, refusal: "" };
    for (const stage of game.scene.scenes) {
      stage.feed = { latest: () => broadcast, now: () => Math.max(view.deadline - 50, 10000) };
      stage.reset();
    }
    game.step(performance.now(), 16);
  }`);
  return tv.labels();
}

function faultsOf(labels) {
  const touch = (a, b) =>
    Math.abs(a.x - b.x) * 2 < a.width + b.width && Math.abs(a.y - b.y) * 2 < a.height + b.height - 2 * SLACK;
  return labels.flatMap((label, index) => [
    ...(label.size < 29.99 ? [`“${label.text}” is ${label.size} px`] : []),
    ...(Math.abs(label.x - 960) + label.width / 2 > 900 || Math.abs(label.y - 540) + label.height / 2 > 540
      ? [`“${label.text}” spills`]
      : []),
    ...labels
      .slice(index + 1)
      .filter((other) => touch(label, other))
      .map((other) => `“${label.text}” overlaps “${other.text}”`),
  ]);
}

async function faultsIn(tv, views, moreFaults = () => []) {
  const faults = [];
  for (const [screen, view] of Object.entries(views)) {
    const labels = await present(tv, view);
    assert.ok(labels.length >= 4, `${screen} is blank`);
    faults.push(...[...faultsOf(labels), ...moreFaults(labels)].map((fault) => `${screen}: ${fault}`));
  }
  return faults;
}

describe("the TV’s layout", function () {
  const scene = useLivingRoom(this);
  // Less motion also means that everything is in its final place on the first frame.
  const calmTv = (options) => scene.room.tv({ reducedMotion: "reduce", ...options });

  for (const players of [3, 8, 10, 12, 20]) {
    it(`has no small, spilling or overlapping text with ${players} players and the longest names, clues and words`, async () => {
      assert.deepEqual(await faultsIn(await calmTv(), everyScreen(LONGEST.names.slice(0, players), LONGEST)), []);
    });
  }

  for (const language of ["en", "fr", "es", "de"]) {
    it(`shows every sentence whole in ${language}`, async () => {
      const tv = await calmTv({ locale: language });
      const cutShort = (labels) =>
        labels.filter((label) => !label.whole).map((label) => `“${label.text}” is cut short`);
      const empty = { ...everyScreen(NAMES.slice(0, 3), USUAL).lobby, seats: {}, seatOrder: [], hostId: "" };
      const faults = await faultsIn(tv, { empty }, cutShort);
      for (const players of [8, 20])
        faults.push(...(await faultsIn(tv, everyScreen(NAMES.slice(0, players), { ...USUAL, language }), cutShort)));
      assert.deepEqual(faults, []);
    });
  }

  for (const [screen, width, height, deviceScaleFactor] of [
    ["720p", 1280, 720, 1],
    ["1080p", 1920, 1080, 1],
    ["4K", 3840, 2160, 1],
    ["a 16:10 laptop", 1440, 900, 2],
  ]) {
    it(`fits ${screen}, and paints its text at that screen’s own pixels`, async () => {
      const tv = await calmTv({ viewport: { width, height }, deviceScaleFactor });
      const { clues, podium } = everyScreen(LONGEST.names, LONGEST);
      const density = (width * deviceScaleFactor) / 1920;
      const blurred = (labels) =>
        labels
          .filter((label) => Math.abs(label.density - density) > 0.001)
          .map((label) => `“${label.text}” is blurred`);
      assert.deepEqual(await faultsIn(tv, { clues, podium }, blurred), []);
      const box = await tv.page.locator("canvas").boundingBox();
      assert.deepEqual(
        [box.x, box.y, box.width, await tv.page.evaluate("game.canvas.width")],
        [0, (height - (width * 9) / 16) / 2, width, width * deviceScaleFactor],
      );
    });
  }

  it("moves nothing when less motion is asked for, and does otherwise", async () => {
    const { clues, podium, lobby } = everyScreen(NAMES.slice(0, 6), USUAL);
    for (const reducedMotion of ["reduce", "no-preference"]) {
      const tv = await scene.room.tv({ reducedMotion });
      for (const view of [clues, podium, lobby]) {
        await present(tv, view);
        assert.equal(
          await tv.page.evaluate("game.scene.scenes[0].tweens.getTweens().length > 0"),
          reducedMotion !== "reduce",
        );
      }
    }
  });

  it("leaves no trail: a screen in motion has the pixels that painting it afresh would give", async () => {
    const tv = await scene.room.tv();
    const worstDifference = `(async () => {
      for (let frame = 0; frame < 12; frame += 1) await new Promise(requestAnimationFrame);
      const { canvas } = game;
      const pixels = () => canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data;
      const shown = pixels();
      game.scale.refresh();
      game.scene.render(game.renderer);
      game.events.emit("postrender");
      return pixels().reduce((worst, value, at) => Math.max(worst, Math.abs(value - shown[at])), 0);
    })()`;
    for (const [name, view] of Object.entries(everyScreen(NAMES.slice(0, 8), USUAL))) {
      await present(tv, view);
      const difference = await tv.page.evaluate(worstDifference);
      assert.ok(difference <= 32, `${name} is off by ${difference} of 255`);
    }
  });

  it("keeps no object, texture or animation from one evening’s screens to the next", async () => {
    const tv = await scene.room.tv();
    const views = Object.values(everyScreen(NAMES.slice(0, 8), USUAL));
    const census = [];
    for (const _ of [1, 2]) {
      for (const view of views) await present(tv, view);
      census.push(
        await tv.page.evaluate(
          "[game.textures.getTextureKeys().length, ...game.scene.scenes.map((stage) => stage.children.length)]",
        ),
      );
    }
    assert.deepEqual(census[1], census[0]);
  });
});
