import assert from "node:assert/strict";
import { loadLocale, useLocale } from "../../common/locales/text.ts";
import { hostControls } from "../../common/present/host-controls.ts";
import { hostMenu } from "../../common/present/host-menu.ts";
import { stillHolds } from "../../common/present/refusals.ts";
import { settingRows, splitOf, valueLabel } from "../../common/present/settings.ts";
import { roleName } from "../../common/present/wording.ts";
import { SETTING_NAMES, SETTINGS } from "../../common/protocol/settings.ts";
import { GAME_IDS, LANGUAGES } from "../../common/protocol/vocabulary.ts";
import { Evening } from "../support/evening.ts";
import { cluedPack, packOf } from "../support/packs.ts";

const NAMES = ["Ann", "Bob", "Cat", "Dan"];
const flat = (rows) => rows.flatMap((row) => [row, ...flat(row.rows ?? [])]);
const warningOf = (evening, name) => hostControls(evening.view).find((control) => control.name === name).warning;

describe("the host’s menu", () => {
  beforeEach(async () => useLocale(await loadLocale("en")));

  it("does not give one game’s split of the roles as that of a mix", () => {
    const evening = new Evening(6).host("configure", { game: "infiltrators", cases: 3 });
    const hasSplit = () => /\d civilians/i.test(JSON.stringify(settingRows(evening.view)));
    assert.equal(hasSplit(), true);
    evening.host("configure", { mix: ["impostor", "infiltrators"] });
    assert.equal(hasSplit(), false);
  });

  it("says why a pack cannot be played, and counts what is left of one that can", () => {
    const packs = [packOf("singles", [["moon"]]), packOf("pairs", [["tea", "coffee"]]), cluedPack("clued", 2)];
    const evening = new Evening(3, { packs });
    const notes = () => packs.map(({ id }) => flat(settingRows(evening.view)).find((row) => row.id === id).note);
    evening.does("TV", "configure", { game: "infiltrators" });
    assert.deepEqual(notes(), ["no pairs for this game", "1 unplayed", "2 unplayed"]);
    evening.does("TV", "addBot");
    assert.deepEqual(notes(), ["no clues for computer players", "no clues for computer players", "2 unplayed"]);
  });

  it("gives a night’s split for one game, and none for a mix", () => {
    const evening = new Evening(NAMES).does("TV", "configure", { cases: 3, game: "infiltrators" });
    const rows = () => JSON.stringify(settingRows(evening.view));
    assert.match(rows(), /3 Civilians/);
    evening.does("TV", "configure", { mix: ["impostor", "infiltrators"] });
    assert.doesNotMatch(rows(), /3 Civilians/);
  });

  it("speaks of Civilians only in Infiltrators", () => {
    for (const game of GAME_IDS) {
      const { view } = new Evening(NAMES).does("TV", "configure", { game });
      for (const words of [splitOf(view), roleName(view, "civilian")])
        assert.equal(words.includes("Civilian"), game === "infiltrators", `${game}: ${words}`);
    }
  });

  it("leaves a role that nobody has out of the split, in every language", async () => {
    for (const language of LANGUAGES) {
      const { split } = await loadLocale(language);
      assert.match(split({ civilian: 2, impostor: 0, infiltrator: 0, amnesiac: 1 }), /^2 [^,\d]+, [^,\d]+$/);
    }
  });

  it("has words for the values of every setting, in every language", async () => {
    for (const language of LANGUAGES) {
      useLocale(await loadLocale(language));
      for (const name of SETTING_NAMES) {
        for (const value of name === "game" ? [] : (SETTINGS[name].values ?? []))
          assert.notEqual(valueLabel(name, value), value, `${language}: ${name}`);
      }
    }
  });

  for (const [row, value, expected] of [
    [{ kind: "flag" }, true, [false]],
    [{ kind: "count", min: 2, max: 4, orZero: true }, 4, [3, 0]],
    [{ kind: "choice", values: ["a", "b", "c"], group: "house" }, "a", ["c", "b"]],
    [{ kind: "list", values: ["a", "b"] }, ["a"], [[], ["a", "b"]]],
    [{ kind: "flag", games: ["infiltrators"] }, true, []],
  ]) {
    it(`follows a new row with no other edit: ${JSON.stringify(row)}`, () => {
      const { view } = new Evening(NAMES);
      SETTINGS.novel = row;
      SETTING_NAMES.push("novel");
      try {
        const rows = flat(settingRows({ ...view, settings: { ...view.settings, novel: value } }));
        const changes = rows
          .flatMap(({ flip, previous, next }) => [flip, previous, next])
          .map((sent) => sent?.fields.novel);
        assert.deepEqual(
          changes.filter((change) => change !== undefined),
          expected,
        );
      } finally {
        SETTING_NAMES.pop();
        delete SETTINGS.novel;
      }
    });
  }

  it("lets a TV remove the host, whose own phone cannot", () => {
    const evening = new Evening(NAMES);
    const onAnn = (ownId) =>
      flat(hostMenu(evening.view, ownId))
        .find((row) => row.kind === "seats")
        .entries[0].controls.map(({ label }) => label);
    assert.deepEqual(
      [onAnn(""), onAnn(evening.ids.Ann)],
      [["Remove Ann", "Remove Ann for good", "New name for Ann"], ["New name for Ann"]],
    );
  });

  it("asks before whatever cannot be undone, and not before the usual pace of a match", () => {
    const evening = new Evening(NAMES);
    assert.equal(warningOf(evening, "start"), undefined);
    evening.world.online.delete(evening.ids.Cat);
    assert.equal(warningOf(evening, "start"), "Cat is away, and would be dealt in.");

    evening.deals("impostor", { word: "beach", roles: { impostor: "Dan" } });
    assert.deepEqual([warningOf(evening, "skip"), Boolean(warningOf(evening, "dealAgain"))], [undefined, true]);
    evening.host("skip");
    assert.deepEqual([warningOf(evening, "skip"), Boolean(warningOf(evening, "openVote"))], [undefined, true]);
    evening.everyoneSpeaks().accuses("Ann", "Dan").accuses("Bob", "Dan");
    assert.equal(warningOf(evening, "reveal"), "The vote closes without Cat and Dan.");
    evening.host("reveal");
    while (evening.view.phase === "reveal") evening.waitsOut();
    assert.match(warningOf(evening, "skip"), /^Dan loses the guess/);
    evening.guesses("Dan", "sea");
    assert.deepEqual([warningOf(evening, "start"), Boolean(warningOf(evening, "acceptGuess"))], [undefined, true]);
    evening.host("podium", { shown: true });
    assert.match(warningOf(evening, "start"), /^The podium goes/);
  });

  it("drops a refusal once it is no longer so", () => {
    const evening = new Evening(NAMES).host("pause", { paused: true });
    assert.equal(stillHolds("paused", evening.view), true);
    evening.host("pause", { paused: false });
    assert.deepEqual([stillHolds("paused", evening.view), stillHolds("own-word", evening.view)], [false, true]);
  });
});
