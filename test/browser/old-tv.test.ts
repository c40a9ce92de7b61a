import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { parse } from "acorn";
import { useLivingRoom } from "../support/living-room.ts";
import { until } from "../support/until.ts";

const ASSETS = new URL("../../dist/pages/assets/", import.meta.url);

/** What browsers have gained since Chromium 68. */
const NEWER = {
  window:
    "globalThis FinalizationRegistry WeakRef AggregateError queueMicrotask structuredClone reportError OffscreenCanvas WebTransport TextDecoderStream WebGLRenderingContext WebGL2RenderingContext",
  "Array.prototype": "at flat flatMap findLast findLastIndex toSorted toReversed toSpliced with",
  "Object.getPrototypeOf(Uint8Array.prototype)": "at findLast toSorted with",
  "String.prototype": "at replaceAll matchAll isWellFormed toWellFormed",
  Object: "fromEntries hasOwn groupBy",
  Promise: "allSettled any withResolvers try",
  Intl: "Segmenter ListFormat RelativeTimeFormat DisplayNames Locale",
  URL: "canParse parse",
  AbortSignal: "timeout any",
  "Element.prototype": "replaceChildren requestFullscreen toggleAttribute",
  "Blob.prototype": "text arrayBuffer stream",
  "CanvasRenderingContext2D.prototype": "roundRect reset createConicGradient",
  "Set.prototype": "union intersection difference",
  "Object.getPrototypeOf(Object.getPrototypeOf([].keys()))": "map filter toArray forEach some find",
};
const AGE = [
  ...Object.entries(NEWER).flatMap(([owner, names]) => names.split(" ").map((name) => `delete ${owner}.${name};`)),
  `{ const getContext = HTMLCanvasElement.prototype.getContext;
     HTMLCanvasElement.prototype.getContext = function (kind, ...rest) { return kind === "2d" ? getContext.call(this, kind, ...rest) : null; }; }`,
].join("\n");

describe("a TV from 2020", function () {
  const scene = useLivingRoom(this);

  it("can parse every script", () => {
    const scripts = readdirSync(ASSETS).filter((file) => file.endsWith(".js"));
    assert.ok(scripts.some((file) => file.startsWith("tv-")));
    for (const file of scripts) {
      // Chromium 68 has ES2019's syntax, and of ES2020's only these two.
      const source = readFileSync(new URL(file, ASSETS), "utf8")
        .replaceAll("import.meta", "meta")
        .replaceAll(/\bimport\(/g, "load(");
      assert.doesNotThrow(() => parse(source, { ecmaVersion: 2019, sourceType: "module" }), file);
    }
  });

  it("plays a match with the newer globals removed and no WebGL @long", async () => {
    const tv = await scene.room.tv({ prepare: (page) => page.addInitScript(AGE) });
    assert.equal(
      await tv.page.evaluate("[typeof structuredClone, typeof [].toSorted, typeof WeakRef].join()"),
      "undefined,undefined,undefined",
    );
    const table = await scene.puppets(4, tv);
    await tv.choose(
      "Game and settings",
      "More settings",
      "Each turn: next",
      "Back",
      "Back",
      "Seats and players",
      "Move Bob up",
      "Back",
    );
    await table.tv.sees((view) => view.settings.turnSeconds === 45 && view.seatOrder[0] === table.players[1].id);
    await tv.choose("Start the match");
    await tv.shows("How to play");
    assert.match(await tv.narration(), /Waiting for Bob, Ann and 2 more/);
    await table.everyoneReady();
    await tv.shows("your clue?");
    await table.everyoneSpeaks();
    await table.everyoneAccuses(table.odd()[0]);
    await tv.shows("Not over yet");
    await table.odd()[0].act("guess", { text: "qq" });
    await tv.shows("The table wins!");
    await tv.choose("End the evening");
    await tv.shows("Sharpest eye");
  });

  it("is the only screen that is sent a stand-in for lists, which speaks each language @long", async () => {
    const standIns = (page) =>
      page.evaluate(
        `performance.getEntriesByType("resource").filter(({ name }) => name.includes("list-format")).length`,
      );
    const old = await scene.room.tv({ prepare: (page) => page.addInitScript(AGE) });
    const recent = await scene.room.tv({ path: `/tv/${old.code}` });
    const [phone] = await scene.room.guests(old.code, ["Ann"]);
    assert.deepEqual(await Promise.all([old, recent, phone].map(({ page }) => standIns(page))), [1, 0, 0]);
    await recent.page.close();
    const table = await scene.puppets(["Bob", "Cat"], old);
    for (const [language, and] of Object.entries({ fr: "et", es: "y", de: "und", en: "and" })) {
      await table.deal({ language });
      await until(
        async () => new RegExp(`\\w+, \\w+ ${and} \\w+`).test(await old.narration()),
        `a list in ${language}`,
      );
      await table.tv.act("abandon");
    }
  });

  it("is told plainly if it is too old to run the page at all", async () => {
    const page = await scene.room.page();
    await page.route("**/assets/tv-*.js", (route) => route.fulfill({ contentType: "text/javascript", body: "" }));
    await page.goto("/tv");
    await page.waitForFunction(() => getComputedStyle(document.getElementById("too-old")).opacity === "1");
    await page.getByText("This browser can’t show Odd Word Out").waitFor();
  });
});
