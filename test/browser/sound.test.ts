import assert from "node:assert/strict";
import { fileURLToPath } from "node:url";
import { build } from "vite";
import { launchBrowser } from "../support/browser.ts";

const RATE = 22_050;

// Kept as text, because the TypeScript loader adds helpers to functions that do not exist in the page.
const METERS = `
  const peakOf = (samples) => samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
  const decibels = (samples, from = 0, to = Infinity) => {
    const part = samples.subarray(from * ${RATE}, to * ${RATE});
    return 10 * Math.log10(part.reduce((sum, sample) => sum + sample * sample, 0) / part.length);
  };
  const likeness = (a, b) => {
    const dot = (x, y) => x.subarray(0, 12 * ${RATE}).reduce((sum, sample, at) => sum + sample * y[at], 0);
    return dot(a, b) / Math.sqrt(dot(a, a) * dot(b, b));
  };
  /** Renders the music, and runs each cue of the script at its second. */
  async function render(seconds, script) {
    const studio = new OfflineAudioContext(1, seconds * ${RATE}, ${RATE});
    const band = new music.Music(studio.destination);
    for (const [second, cue] of Object.entries(script))
      studio.suspend(Number(second)).then(() => cue(band, studio.destination)).then(() => studio.resume());
    return (await studio.startRendering()).getChannelData(0);
  }`;

describe("the TV’s sounds", function () {
  this.timeout(120_000);
  let browser;
  let page;
  const measure = (body) => page.evaluate(`(async () => { ${METERS} ${body} })()`);

  before(async () => {
    browser = await launchBrowser();
    page = await browser.newPage();
    for (const name of ["score", "music", "mumble", "syllables"]) {
      const entry = fileURLToPath(new URL(`../../tv-client/sound/${name}.ts`, import.meta.url));
      const [{ output }] = await build({
        configFile: false,
        logLevel: "silent",
        build: { write: false, lib: { entry, name, formats: ["iife"] } },
      });
      await page.addScriptTag({ content: output[0].code });
    }
  });
  after(() => browser.close());

  it("are each loud enough to hear, and none is far past full scale", async () => {
    const peaks = await measure(`return Promise.all(Object.entries(score.SCORES).map(async ([cue, play]) => {
      const studio = new OfflineAudioContext(1, 4 * 44100, 44100);
      play({ out: studio.destination, at: 0 }, 1);
      return { cue, peak: peakOf((await studio.startRendering()).getChannelData(0)) };
    }))`);
    assert.deepEqual([peaks.length > 15, peaks.filter(({ peak }) => !(peak > 0.05 && peak < 1.2))], [true, []]);
  });

  it("have four tunes that are unlike each other, about as loud, and far from clipping @long", async () => {
    const tunes = await measure(`const takes = [];
      for (const id of ["lobby", "clues", "talk", "last-case"]) takes.push(await render(25, { 0: (band) => band.play(id) }));
      return takes.map((take) => ({
        peak: peakOf(take),
        level: decibels(take, 2),
        likeness: Math.max(...takes.filter((other) => other !== take).map((other) => Math.abs(likeness(take, other)))),
      }))`);
    const levels = tunes.map(({ level }) => level);
    assert.deepEqual(
      tunes.filter(({ peak, level, likeness }) => !(peak < 0.4 && level > -36 && likeness < 0.2)),
      [],
    );
    assert.ok(Math.max(...levels) - Math.min(...levels) < 4, `${levels.join(", ")} dB`);
  });

  it("fade from one tune to the next, and to silence @long", async () => {
    const levels = await measure(`
      const both = await render(12, { 0: (band) => band.play("lobby"), 4: (band) => band.play("talk"), 8: (band) => band.play(null) });
      const old = await render(12, { 0: (band) => band.play("lobby") });
      const next = await render(12, { 4: (band) => band.play("talk") });
      const leftOfOld = (start, end) => decibels(both.map((sample, at) => sample - next[at]), start, end) - decibels(old, start, end);
      const newAtOnce = decibels(next, 4, 4.05) - decibels(next, 6, 8);
      return { oldAtOnce: leftOfOld(4, 4.1), newAtOnce, oldLater: leftOfOld(6, 8), end: decibels(both, 10) }`);
    const { oldAtOnce, newAtOnce, oldLater, end } = levels;
    assert.ok(oldAtOnce > -3 && newAtOnce < -10 && oldLater < -30 && end < -70, JSON.stringify(levels));
  });

  it("drop the music by 12 dB under a mumble, which stands well above it and does not clip @long", async () => {
    const levels = await measure(`
      const line = syllables.syllablesOf("Wrongly accused again, Dad. Have you tried crime?", "en");
      const speak = (out) => mumble.mumble({ out, at: 4.3 }, line);
      const duck = (band) => band.duck(0.3 + syllables.lengthOf(line));
      const start = (band) => band.play("last-case");
      const plain = await render(10, { 0: start });
      const ducked = await render(10, { 0: start, 4: duck });
      const mixed = await render(10, { 0: start, 4: (band, out) => [duck(band), speak(out)] });
      const above = (a, b, from, to) => decibels(a, from, to) - decibels(b, from, to);
      return { during: above(ducked, plain, 4.3, 6), after: above(ducked, plain, 8, 10), voice: above(mixed, ducked, 4.3, 6), peak: peakOf(mixed) }`);
    const { during, after, voice, peak } = levels;
    assert.ok(Math.abs(during + 12) < 0.5 && after > -0.5 && voice > 15 && peak < 1, JSON.stringify(levels));
  });
});
