import assert from "node:assert/strict";
import { fileURLToPath } from "node:url";
import { build } from "vite";
import { launchBrowser } from "../support/browser.ts";

const PEAKS = `Promise.all(Object.entries({ ...score.SCORES, music: score.music }).map(async ([cue, play]) => {
  const studio = new OfflineAudioContext(1, 4 * 44100, 44100);
  play({ out: studio.destination, at: 0 }, 1);
  const samples = (await studio.startRendering()).getChannelData(0);
  return { cue, peak: samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0) };
}))`;

describe("the TV’s sounds", function () {
  this.timeout(120_000);

  it("are each loud enough to hear, and none is far past full scale", async () => {
    const entry = fileURLToPath(new URL("../../tv-client/sound/score.ts", import.meta.url));
    const [{ output }] = await build({
      configFile: false,
      logLevel: "silent",
      build: { write: false, lib: { entry, name: "score", formats: ["iife"] } },
    });
    const browser = await launchBrowser();
    try {
      const page = await browser.newPage();
      await page.addScriptTag({ content: output[0].code });
      const peaks = await page.evaluate(PEAKS);
      assert.deepEqual([peaks.length > 15, peaks.filter(({ peak }) => !(peak > 0.05 && peak < 1.2))], [true, []]);
    } finally {
      await browser.close();
    }
  });
});
