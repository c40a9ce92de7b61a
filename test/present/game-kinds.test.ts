import assert from "node:assert/strict";
import { loadLocale, text, useLocale } from "../../common/locales/text.ts";
import { nightMinutes, pointsOnOffer, tickedTwists } from "../../common/present/night.ts";
import { settingRows } from "../../common/present/settings.ts";
import { packsInUse } from "../../common/present/words.ts";
import { GAME_IDS, POINT_KINDS } from "../../common/protocol/vocabulary.ts";
import { Evening } from "../support/evening.ts";
import { EVERY_GAMES_PACKS } from "../support/packs.ts";

const flat = (rows) => rows.flatMap((row) => [row, ...flat(row.rows ?? [])]);
const lobby = (settings) => new Evening(6, { packs: EVERY_GAMES_PACKS }).host("configure", settings);
const rowIn = (evening, id) => flat(settingRows(evening.view)).find((row) => row.id === id);
const taps = (evening, { name, fields }) => evening.host(name, fields);

describe("the lobby, with games of different kinds", () => {
  beforeEach(async () => useLocale(await loadLocale("en")));

  it("mixes all five, and can leave Sketch out", () => {
    const evening = lobby({ cases: 5 });
    taps(evening, rowIn(evening, "game").cards[0].choose);
    assert.deepEqual(evening.view.settings.mix, GAME_IDS);
    taps(evening, rowIn(evening, "sketch").flip);
    assert.deepEqual(evening.view.settings.mix, ["impostor", "one-word-unites", "infiltrators", "odd-question"]);
  });

  it("offers only the twists that can come up, and keeps the others’ ticks", () => {
    const evening = lobby({ game: "odd-question", twists: ["lovers", "judge"] });
    const { rows, value } = rowIn(evening, "twists");
    assert.deepEqual([rows.map(({ id }) => id), value], [["judge", "jester"], text.settings.ticked(1)]);
    taps(evening, rowIn(evening, "jester").flip);
    evening.host("configure", { game: "infiltrators" });
    assert.deepEqual(tickedTwists(evening.view), ["lovers", "judge", "jester"]);
  });

  it("explains only the points that can be won", () => {
    const plain = lobby({ cases: 3, twists: [], voting: "open" }).view;
    assert.deepEqual(pointsOnOffer(plain, ["odd-question"]), ["win", "survival", "clean"]);
    assert.deepEqual(pointsOnOffer(lobby({ cases: 3 }).view, GAME_IDS), POINT_KINDS);
  });

  it("offers no talk of “None” in Odd Question, and says so in a mix", () => {
    const evening = lobby({ game: "odd-question", talkSeconds: 0 });
    const offered = new Set();
    for (let tap = 0; tap < 9; tap += 1) {
      offered.add(rowIn(evening, "talkSeconds").value);
      taps(evening, rowIn(evening, "talkSeconds").next);
    }
    assert.deepEqual(
      [...offered],
      [45, 60, 90, 120, 180, 20, 30].map((seconds) => `${seconds} sec`),
    );
    assert.ok(rowIn(lobby({ cases: 3, mix: GAME_IDS, talkSeconds: 0 }), "Odd Question always has a talk."));
  });

  it("names as in use the packs that the server deals from, whatever is ticked", () => {
    const packOfEntry = ({ word }) =>
      EVERY_GAMES_PACKS.find(({ entries }) =>
        entries.some((one) => [one.word.text, one.twin?.text].includes(word.text)),
      );
    for (const game of ["impostor", "sketch", "odd-question"])
      for (const packs of [[], ["marked"], ["pictures"], ["questions"]]) {
        const evening = lobby({ game, packs });
        const named = packsInUse(evening.view).map(({ id }) => id);
        assert.deepEqual(named, [packOfEntry(evening.host("start").party.match.entry).id], `${game}: ${packs.join()}`);
      }
  });

  it("keeps a tick on another game’s pack", () => {
    const evening = lobby({ game: "odd-question", packs: ["marked"] });
    assert.deepEqual([rowIn(evening, "packs").label, rowIn(evening, "all-packs").on], ["Questions", true]);
    taps(evening, rowIn(evening, "questions").flip);
    assert.deepEqual(evening.view.settings.packs, ["marked", "questions"]);
    assert.deepEqual(taps(evening, rowIn(evening, "all-packs").flip).view.settings.packs, ["marked"]);
  });

  it("guesses a longer night for Sketch than for Impostor, and a shorter one for Odd Question", () => {
    const [sketch, impostor, question] = ["sketch", "impostor", "odd-question"].map((game) =>
      nightMinutes(lobby({ game, talkSeconds: 45 }).view, 8),
    );
    assert.ok(sketch > impostor && impostor > question, [sketch, impostor, question].join());
  });
});
