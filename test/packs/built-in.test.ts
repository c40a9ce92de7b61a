import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { loadLocale } from "../../common/locales/text.ts";
import { missingSentences } from "../../scripts/vite/complete-locales.ts";
import { isRightGuess, spellingKey } from "../../server/words/compare.ts";
import { isRude } from "../../server/words/filter.ts";
import { readPack } from "../../server/packs/read-pack.ts";

const PACKS = fileURLToPath(new URL("../../packs", import.meta.url));

for (const [language, fewestPairs, fewestPacks] of [
  ["en", 1500, 15],
  ["fr", 400, 5],
  ["es", 400, 5],
  ["de", 400, 5],
]) {
  describe(`the game in ${language}`, () => {
    const files = readdirSync(`${PACKS}/${language}`).map((file) => readFileSync(`${PACKS}/${language}/${file}`));
    let readings, entries;
    before(async () => {
      readings = await Promise.all(files.map((bytes) => readPack(bytes, language)));
      entries = readings.flatMap((reading) => reading.entries);
    });

    it("has an example for the how-to-play that can never be dealt, or pass for a right guess", async () => {
      const { word, twin, clues } = (await loadLocale(language)).tv.example;
      const words = entries.flatMap((entry) => [entry.word, entry.twin]).filter(Boolean);
      const dealt = [word, twin, ...clues].filter((shown) =>
        words.some((secret) => isRightGuess(shown, secret, language)),
      );
      assert.deepEqual(dealt, []);
    });

    it(`has ${fewestPairs} pairs or more, each with a category, that read with no warning`, () => {
      assert.ok(
        entries.length >= fewestPairs && files.length >= fewestPacks,
        `${entries.length} pairs in ${files.length} packs`,
      );
      assert.ok(files.every((bytes) => String(bytes).startsWith("word,twin,category")));
      assert.deepEqual(
        [readings.flatMap((reading) => reading.warnings), entries.filter((entry) => !entry.twin || !entry.category)],
        [[], []],
      );
    });

    it("has no word twice, none that counts as a guess at its twin, and none that the family filter stops", () => {
      const words = entries.flatMap(({ word, twin }) => [word.text, twin.text]);
      const keys = words.map((word) => spellingKey(word, language));
      assert.deepEqual(
        words.filter((word, index) => keys.indexOf(keys[index]) !== index || isRude(word, language)),
        [],
      );
      assert.deepEqual(
        entries.filter(
          ({ word, twin }) => isRightGuess(word.text, twin, language) || isRightGuess(twin.text, word, language),
        ),
        [],
      );
    });

    it("has every sentence, and the build would notice one missing", async () => {
      const [english, locale] = await Promise.all(["en", language].map(loadLocale));
      assert.deepEqual(missingSentences(english, locale, language), []);
      assert.deepEqual(missingSentences(english, { ...locale, tv: { ...locale.tv, wanted: undefined } }, language), [
        `${language}.tv.wanted`,
      ]);
      assert.equal(locale.problems["own-word"] === english.problems["own-word"], language === "en");
    });

    it("gets the singular and the plural right", async () => {
      const { points } = (await loadLocale(language)).phone.result;
      const expected = {
        en: "0 points|1 point|2 points",
        fr: "0 point|1 point|2 points",
        es: "0 puntos|1 punto|2 puntos",
        de: "0 Punkte|1 Punkt|2 Punkte",
      };
      assert.equal([0, 1, 2].map(points).join("|").replaceAll("\u00a0", " "), expected[language]);
    });
  });
}
