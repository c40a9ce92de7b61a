import assert from "node:assert/strict";
import { PHONE_WAIT_MS } from "../../tv-client/phone-wait.ts";
import { everyScreen } from "../support/every-screen.ts";
import { faultsIn, faultsOf } from "../support/layout-faults.ts";
import { useLivingRoom } from "../support/living-room.ts";
import { LONG, USUAL, WIDEST } from "../support/long-words.ts";
import { NAMES } from "../support/names.ts";
import { LINK } from "../support/tunnel.ts";
import { twistScreens } from "../support/twist-screens.ts";
import { nightScreens } from "../support/night-screens.ts";

/** The layout is the same at every size, and this one is the quickest to paint. */
const SMALL = { viewport: { width: 480, height: 270 } };
/** Frames after which only what moves for ever is still moving. */
const SETTLED = 130;

describe("the TV’s layout", function () {
  const scene = useLivingRoom(this);
  // Less motion also means that everything is in its final place on the first frame.
  const calmTv = (options) => scene.room.tv({ ...SMALL, reducedMotion: "reduce", ...options });

  for (const players of [3, 8, 10, 12, 20]) {
    it(`has no small, spilling or overlapping text with ${players} players and the widest names, clues and words${players === 20 ? "" : " @long"}`, async () => {
      assert.deepEqual(await faultsIn(await calmTv(), everyScreen(WIDEST.names.slice(0, players), WIDEST)), []);
    });
  }

  for (const { players, ...words } of [
    { players: 8, ...WIDEST },
    { players: 20, ...LONG, clues: USUAL.clues, language: "de" },
  ]) {
    it(`has no small, spilling or overlapping text in any twist’s moment with ${players} players @long`, async () => {
      const views = Object.entries(twistScreens(words.names.slice(0, players), words));
      const own = views.filter(([screen]) => !/(decider|(lovers|avenger|jester): (count|accused))$/.test(screen));
      assert.deepEqual(await faultsIn(await calmTv({ locale: words.language }), Object.fromEntries(own)), []);
    });
  }

  for (const language of ["en", "fr", "es", "de"]) {
    it(`breaks no word and squeezes none much in ${language}, with the longest names and clues @long`, async () => {
      const tv = await calmTv({ locale: language });
      const cramped = (labels) =>
        labels.filter((label) => label.broken || label.squeeze < 0.75).map((label) => `“${label.text}” is cramped`);
      const { lobby } = everyScreen(NAMES.slice(0, 3), { ...USUAL, language });
      const empty = { ...lobby, seats: {}, seatOrder: [], hostId: "" };
      const faults = await faultsIn(tv, { empty }, cramped);
      const addresses = ["http://192.168.178.123:2567", "http://192.168.200.123:2567", "http://172.120.100.12:2567"];
      const share = { link: LINK, state: "open", codeLength: 4 };
      for (const where of [{ addresses }, { addresses: [LINK, ...addresses], share }]) {
        const labels = await tv.present(empty, { ...where, isHost: true, now: Date.now() + PHONE_WAIT_MS });
        assert.ok(
          labels.some((label) => label.text === "5"),
          "five things to try",
        );
        faults.push(...faultsOf(labels), ...cramped(labels));
      }
      for (const players of [8, 20])
        faults.push(...(await faultsIn(tv, everyScreen(LONG.names.slice(0, players), { ...LONG, language }), cramped)));
      assert.deepEqual(faults, []);
    });
  }

  it("fits a night’s screens with the widest names, and breaks no word of them in any language @long", async () => {
    const faults = [];
    for (const { language, players, words } of [
      { language: "en", players: 3, words: WIDEST },
      { language: "en", players: 20, words: WIDEST },
      { language: "de", players: 20, words: LONG },
      { language: "fr", players: 8, words: LONG },
      { language: "es", players: 9, words: LONG },
    ]) {
      const tv = await calmTv({ locale: language });
      for (const [screen, view] of Object.entries(
        nightScreens(words.names.slice(0, players), { ...words, language }),
      )) {
        if (view.twist && (words === WIDEST || /last|free/.test(screen))) continue;
        // A crowd's ledgers and its race take turns.
        for (const ms of players > 8 && screen.startsWith("standings") ? [0, 7000] : [0]) {
          const labels = await tv.present(view, { now: (view.titleAt || view.night.standingsAt) + ms, isHost: true });
          const cramped = labels.filter((label) => words === LONG && (label.broken || label.squeeze < 0.75));
          const found = [...faultsOf(labels), ...cramped.map((label) => `“${label.text}” is cramped`)];
          faults.push(...found.map((fault) => `${language}, ${players}, ${screen}: ${fault}`));
        }
      }
      await tv.page.close();
    }
    assert.deepEqual(faults, []);
  });

  for (const [screen, width, height, deviceScaleFactor] of [
    ["720p", 1280, 720, 1],
    ["1080p", 1920, 1080, 1],
    ["4K", 3840, 2160, 1],
    ["a 16:10 laptop", 1440, 900, 2],
  ]) {
    it(`fits ${screen}, and paints its text at that screen’s own pixels`, async () => {
      const tv = await calmTv({ viewport: { width, height }, deviceScaleFactor });
      const { clues, podium } = everyScreen(WIDEST.names, WIDEST);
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
    const views = Object.entries(everyScreen(NAMES.slice(0, 6), USUAL));
    async function evening(options) {
      const held = {};
      for (const [screen, view] of views) {
        await tv.present(view, options);
        await tv.frames(SETTLED, 32);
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
    const last = Object.values(second).at(-1);
    assert.deepEqual([tweens - last.tweens, timers - last.timers, emitters - last.emitters], [1, 1, 1]);
  });
});
