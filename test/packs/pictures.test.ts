import assert from "node:assert/strict";
import { fileURLToPath } from "node:url";
import { loadLocale } from "../../common/locales/text.ts";
import { LANGUAGES } from "../../common/protocol/vocabulary.ts";
import { pictureUrl } from "../../common/art/pictures.ts";
import { pictureFiles } from "../../scripts/vite/pictures.ts";
import { loadPacks } from "../../server/cli/pack-files.ts";
import { isWord } from "../../server/packs/reading/junk.ts";
import { spellingKey } from "../../server/words/compare.ts";
import { isRude } from "../../server/words/filter.ts";
import { isRightInAnyLanguage } from "../../server/words/translated.ts";
import { Evening } from "../support/evening.ts";
import { packOf } from "../support/packs.ts";

const twice = (items) => items.filter((item, at) => items.indexOf(item) !== at);

let packs;
const entriesIn = (language) => packs.find((pack) => pack.language === language).entries;
const wordsIn = (language) => entriesIn(language).flatMap(({ word, twin }) => [word, twin]);
async function load() {
  packs ??= (await loadPacks(fileURLToPath(new URL("../../packs", import.meta.url)))).filter(
    ({ id }) => id === "pictures",
  );
}

describe("the picture pack", () => {
  before(load);

  it("has 250 pairs or more, and a file for each picture, which is used once", () => {
    const [names, files] = [wordsIn("en").map(({ picture }) => picture), pictureFiles()];
    assert.ok(names.length >= 500, `${names.length} pictures`);
    assert.deepEqual([twice(names), names.filter((name) => !files.has(pictureUrl(name)))], [[], []]);
  });

  for (const language of LANGUAGES) {
    it(`in ${language}, has no word twice, none unfit, and none that is a right guess at its twin in any language`, async () => {
      const spellings = wordsIn(language).flatMap(({ text, also }) => [text, ...also]);
      const { tv, tvSketch } = await loadLocale(language);
      const passesFor = (one, other) =>
        [one.text, ...one.also].filter((text) => isRightInAnyLanguage(text, other, language));
      assert.deepEqual(
        {
          twice: twice(wordsIn(language).map(({ text }) => spellingKey(text, language))),
          unfit: spellings.filter((text) => !isWord(text) || isRude(text, language)),
          examples: spellings.filter((text) => [tv.example.word, tv.example.twin, tvSketch.example].includes(text)),
          alike: entriesIn(language).flatMap(({ word, twin }) => [...passesFor(word, twin), ...passesFor(twin, word)]),
        },
        { twice: [], unfit: [], examples: [], alike: [] },
      );
    });
  }
});

describe("a table that plays with pictures", () => {
  before(load);

  /** Ann has the party's language, and the only pair is bread and croissant. */
  function table(settings = {}) {
    const isBread = ({ word }) => word.picture === "bread";
    const bread = packs.map((pack) => ({ ...pack, entries: pack.entries.filter(isBread) }));
    const evening = new Evening(["Ann"], { packs: [packOf("plain", [["tea", "coffee"]]), ...bread] })
      .joins("Bob", { language: "fr" })
      .joins("Cat", { language: "es" });
    return evening.host("configure", { packs: ["pictures"], game: "one-word-unites", clues: "typed", ...settings });
  }
  const NAMES = {
    bread: { en: "bread", fr: "pain", es: "pan", de: "Brot" },
    croissant: { en: "croissant", fr: "croissant", es: "cruasán", de: "Croissant" },
  };
  const secretOf = (evening, name) => evening.viewOf(name).seats[evening.ids[name]].secret;
  function assertReads(evening, name, language) {
    const { word, picture } = secretOf(evening, name);
    assert.deepEqual([evening.seat(name).language, word], [language, NAMES[picture][language]]);
  }

  it("gives each seat its word and the hint in its own language, or else in the party’s", () => {
    const evening = table({ language: "de", categoryHint: true }).host("start");
    for (const [name, language] of Object.entries({ Ann: "de", Bob: "fr", Cat: "es" }))
      assertReads(evening, name, language);
    assert.deepEqual(
      [evening.view.category, secretOf(evening, "Cat").category],
      ["Essen und Trinken", "Comida y bebida"],
    );
  });

  it("follows a phone that switches, at any step, or that comes back in another language", () => {
    const evening = table().host("start");
    assertReads(evening.keep(evening.try("Bob", "setLanguage", { language: "de" }, -1)), "Bob", "de");
    assertReads(evening.joins("Bob"), "Bob", "de");
    assertReads(evening.joins("Bob", { language: "es" }), "Bob", "es");
    assert.equal(evening.tryJoin("Bob", { language: "es" }), evening.party);
  });

  it("gives a guest the phone’s language until they have their own, which a reload leaves alone", () => {
    const evening = table().addsGuest("Bob", "Gran").host("start");
    assertReads(evening, "Gran", "fr");
    evening.does("Gran", "setLanguage", { language: "de" }).joins("Bob", { language: "en" });
    assertReads(evening, "Gran", "de");
    assertReads(evening, "Bob", "en");
  });

  it("refuses as a clue the word on the speaker’s own card, and not another language’s", () => {
    const evening = table().host("start").everyoneIsReady();
    const name = evening.speaker;
    const { en, es } = NAMES[secretOf(evening, name).picture];
    const refusals = () => [en, es].map((text) => evening.refusal(name, "clue", { text }));
    assert.deepEqual(refusals(), ["own-word", null]);
    evening.does(name, "setLanguage", { language: "es" });
    assert.deepEqual(refusals(), [null, "own-word"]);
  });

  for (const language of LANGUAGES) {
    it(`takes a guess in ${language}, whoever makes it`, () => {
      const evening = table({ game: "impostor" }).host("start");
      const [odd] = evening.holders("impostor");
      const guess = NAMES[evening.party.match.entry.word.picture][language];
      assert.equal(evening.votesOut(odd).guesses(odd, guess).view.ending, "right-guess");
    });
  }

  it("shows both pictures at the result, in every language at the table and no other", () => {
    const evening = table({ language: "es" }).host("start");
    assert.deepEqual(evening.view.pictures, { word: "", twin: "", names: [] });
    const { word, twin, names } = evening.host("abandon").view.pictures;
    assert.deepEqual(
      names,
      ["es", "fr"].map((language) => ({ language, word: NAMES[word][language], twin: NAMES[twin][language] })),
    );
  });

  it("keeps the pack chosen, and its played words played, when the party changes language", () => {
    const evening = table().host("start").host("abandon").host("newEvening").host("configure", { language: "de" });
    const { name, unplayed } = evening.view.packs.find(({ id }) => id === "pictures");
    assert.deepEqual([evening.view.settings.packs, name, unplayed], [["pictures"], "Bilder", 0]);
  });

  it("never deals a picture unless the pack is chosen", () => {
    const evening = table({ packs: [] });
    for (let match = 0; match < 6; match += 1)
      assert.match(evening.host("start").host("abandon").view.word, /^(tea|coffee)$/);
  });
});
