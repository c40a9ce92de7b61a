import assert from "node:assert/strict";
import { loadLocale, useLocale } from "../../common/locales/text.ts";
import { hostControls } from "../../common/present/host-controls.ts";
import { beatOf, declareControl } from "../../common/present/open-vote.ts";
import { pageIn } from "../../common/present/rows.ts";
import { settingRows } from "../../common/present/settings.ts";
import { narration } from "../../common/present/narration.ts";
import { Evening } from "../support/evening.ts";
import { HostedEvening } from "../support/hosted.ts";
import { USUAL } from "../support/long-words.ts";
import { NAMES } from "../support/names.ts";
import { waysScreens } from "../support/ways-screens.ts";

describe("what the pages say of an open vote and of clues at once", () => {
  const screens = waysScreens(NAMES.slice(0, 6), USUAL);
  before(async () => useLocale(await loadLocale("en")));

  it("counts 3, 2, 1, Point! by the server's clock, after two seconds to get ready", () => {
    const { view, now } = screens.ready;
    assert.deepEqual(
      [1999, 2000, 2999, 3000, 4000, 4999, 5000, 9000].map((ms) => beatOf(view, now + ms)),
      [undefined, 3, 3, 2, 1, 1, 0, 0],
    );
  });

  it("asks before it sends the host's ticks, and before clues are lost", () => {
    assert.equal(declareControl(screens.revote.view, ["s1"]), undefined);
    assert.match(declareControl(screens.entering.view, ["s2"]).warning, /^Bob had most/);
    assert.match(declareControl(screens.entering.view, ["s3", "s2"]).warning, /^Bob and Cat tied/);
    const warning = (screen) => hostControls(screens[screen].view).find(({ name }) => name === "skip").warning;
    assert.match(warning("writing"), /Bob, Dan,? and Fay/);
    assert.equal(warning("turning"), undefined);
  });

  it("never speaks of ballots, and nor does the Inspector", () => {
    for (const { view } of Object.values(screens)) assert.doesNotMatch(narration(view), /ballot|\b0 of/);
    const topics = new Set();
    const evening = new HostedEvening(NAMES.slice(0, 6)).deals("impostor", {
      roles: { impostor: "Fay" },
      voting: "open",
      talkSeconds: 120,
    });
    const listen = () => evening.view.inspector.forEach(({ topic }) => topics.add(topic));
    evening.everyoneSpeaks();
    listen();
    evening
      .host("skip")
      .host("declare", { seatIds: ["s2"] })
      .watchesReveal();
    listen();
    assert.deepEqual(
      ["rules-talk", "unsuspected", "escaped"].filter((topic) => topics.has(topic)),
      ["escaped"],
    );
  });

  it("says in the settings that the Amnesiac brings back turns", () => {
    const noteWith = (amnesiac) => {
      const { view } = new Evening(NAMES.slice(0, 6)).host("configure", { game: "infiltrators", amnesiac });
      return pageIn(settingRows(view), "more").rows.find(({ id }) => id === "cluesAtOnce").note;
    };
    assert.deepEqual(
      [true, false].map((amnesiac) => /in turns/.test(noteWith(amnesiac))),
      [true, false],
    );
  });
});
