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
/** The layout is the same at every size, and this one is the quickest to paint. */
const SMALL = { viewport: { width: 480, height: 270 } };
/** Frames after which only what moves for ever is still moving. */
const SETTLED = 260;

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
    const labels = await tv.present(view);
    assert.ok(labels.length >= 4, `${screen} is blank`);
    faults.push(...[...faultsOf(labels), ...moreFaults(labels)].map((fault) => `${screen}: ${fault}`));
  }
  return faults;
}

describe("the TV’s layout", function () {
  const scene = useLivingRoom(this);
  // Less motion also means that everything is in its final place on the first frame.
  const calmTv = (options) => scene.room.tv({ ...SMALL, reducedMotion: "reduce", ...options });

  for (const players of [3, 8, 10, 12, 20]) {
    it(`has no small, spilling or overlapping text with ${players} players and the longest names, clues and words${players === 20 ? "" : " @long"}`, async () => {
      assert.deepEqual(await faultsIn(await calmTv(), everyScreen(LONGEST.names.slice(0, players), LONGEST)), []);
    });
  }

  for (const language of ["en", "fr", "es", "de"]) {
    it(`shows every sentence whole in ${language}${language === "en" ? "" : " @long"}`, async () => {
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

  it("leaves no object, tween, timer, emitter or texture behind, on any screen @long", async () => {
    const tv = await scene.room.tv(SMALL);
    const views = Object.entries(everyScreen(NAMES.slice(0, 8), USUAL));
    async function evening(options) {
      const held = {};
      for (const [screen, view] of views) {
        await tv.present(view, options);
        await tv.frames(SETTLED);
        held[screen] = await tv.census();
      }
      return held;
    }
    const moving = (held) =>
      Object.entries(held).map(([screen, { tweens, timers, emitters }]) => [screen, tweens, timers, emitters]);

    const alone = await evening({ fresh: true });
    const [first, second] = [await evening({ fresh: false }), await evening({ fresh: false })];
    assert.deepEqual(moving(first), moving(alone));
    assert.deepEqual(second, first);

    await tv.page.evaluate(`{
      const overlay = game.scene.getScene("overlay");
      overlay.tweens.add({ targets: { x: 0 }, x: 1, repeat: -1 });
      overlay.time.addEvent({ delay: 1000, loop: true });
      overlay.add.particles(0, 0, "__WHITE", {});
    }`);
    const { tweens, timers, emitters } = await tv.census();
    const { podium } = second;
    assert.deepEqual([tweens - podium.tweens, timers - podium.timers, emitters - podium.emitters], [1, 1, 1]);
  });
});
