import assert from "node:assert/strict";
import { writingPack } from "../../server/packs/write-pack.ts";
import { atOnce } from "../../server/slices.ts";
import { Evening } from "../support/evening.ts";
import { deckOf, packOf } from "../support/packs.ts";
import { assertReads, read } from "./reading.ts";

async function tableWith(file, { seed = 1, game = "one-word-unites" } = {}) {
  const pack = { ...packOf("list", []), entries: (await read(file)).entries };
  return new Evening(4, { seed, packs: [pack] }).host("configure", { game });
}

/** Plays until no pair is left, and holds the count to its word on the way. */
function playedOut(evening) {
  const pairs = [];
  for (let left = evening.view.packs[0].unplayed; left > 0; left -= 1) {
    const { word, twin, wordsRepeat, packs } = evening.host("start").host("abandon").view;
    assert.deepEqual([wordsRepeat, packs[0].unplayed], [false, left - 1]);
    pairs.push([word, twin]);
  }
  assert.equal(evening.host("start").view.wordsRepeat, true);
  return pairs;
}

const SEEDS = [1, 2, 3, 4, 5, 6, 7, 8];

describe("a list of single words, in a twin game", () => {
  const BY_CATEGORY = "word,category\na1,A\nb1,B\na2,a\nb2,B\na3,A\nb3,B\nb4,B\nc1,C\nd1,D";

  it("is paired within its categories, with no word twice", async () => {
    for (const seed of SEEDS) {
      const pairs = playedOut(await tableWith(BY_CATEGORY, { seed }));
      assert.deepEqual(pairs.map(([word, twin]) => `${word[0]}${twin[0]}`).toSorted(), ["aa", "bb", "bb"]);
      assert.equal(new Set(pairs.flat()).size, 6);
    }
  });

  it("is paired within the list if no two words share a category, and not the same way each time", async () => {
    for (const file of ["river\nlake\nhill\nwood", "word,category\nriver,A\nlake,B\nhill,C\nwood,D"]) {
      const twinsOfRiver = new Set();
      for (const seed of SEEDS) {
        const pairs = playedOut(await tableWith(file, { seed }));
        assert.equal(new Set(pairs.flat()).size, 4);
        twinsOfRiver.add(pairs.find((pair) => pair.includes("river")).find((word) => word !== "river"));
      }
      assert.ok(twinsOfRiver.size > 1);
    }
  });

  it("never pairs a word with its plural or another of its spellings", async () => {
    for (const words of ["cat,\ncats,", "mice,\nthe mouse,", "sofa,couch\ncouch,", "couches,\nsofa,couch"]) {
      const { view } = await tableWith(`word,word_also\n${words}`);
      assert.deepEqual([view.cannotStart, view.packs[0].paired], ["no-words", false], words);
    }
  });

  it("leaves out the words that Impostor has had", async () => {
    const evening = await tableWith("river\nlake\nhill\nwood\nsea", { game: "impostor" });
    const { word } = evening.host("start").host("abandon").view;
    const pairs = playedOut(evening.host("configure", { game: "infiltrators" }));
    assert.equal(new Set([word, ...pairs.flat()]).size, 5);
  });

  it("is not what a pack of pairs with a stray word is", async () => {
    const evening = await tableWith("word,twin\ntea,coffee\nmoon,\nsun,");
    assert.deepEqual(
      [evening.view.packs[0].paired, new Set(playedOut(evening).flat())],
      [false, new Set(["coffee", "tea"])],
    );
  });

  it("gets no warning for an empty column of twins", () => assertReads("word,twin\nmoon,\nsun,", ["moon", "sun"]));

  it("is not gone through again to count or deal, once 20,000 words are prepared", async () => {
    const rows = Array.from({ length: 20_000 }, (_, at) => [`w${at}x`]);
    const [deck, ownPacks] = [deckOf([]), [packOf("own", rows)]];
    await deck.prepare(ownPacks, "en", "twin", true);
    let reads = 0;
    for (const { word } of ownPacks[0].entries) Object.defineProperty(word, "text", { get: () => (reads += 1) });
    const { entry } = deck.draw({ ownPacks, language: "en", packIds: [], need: "twin" }, ["w0x"], () => 0);
    assert.equal(entry.twin, ownPacks[0].entries[2].word);
    assert.deepEqual([deck.views(ownPacks, "en", ["w0x"], "twin")[0].unplayed, reads], [9999, 0]);
  });
});

describe("a word’s meaning", () => {
  for (const header of [
    "Word,Twin,Meaning,Twin meaning",
    "Mot,Jumeau,Définition,Définition jumeau",
    "Palabra,Gemela,Significado palabra,Significado gemela",
    "Wort,Zwilling,Bedeutung,Zwilling Bedeutung",
  ]) {
    it(`is read under ${header}, and is in the download`, async () => {
      const { entries } = await read(`${header}\ndelta,estuary,"Where a river splits, at the sea.",A tidal mouth\n`);
      assert.deepEqual(
        [entries[0].word.meaning, entries[0].twin.meaning],
        ["Where a river splits, at the sea.", "A tidal mouth"],
      );
      assert.deepEqual((await read(atOnce(writingPack(entries)))).entries, entries);
    });
  }

  it("is read from JSON, and cut where it would not fit a card", async () => {
    const { entries } = await read(JSON.stringify([{ word: "delta", meaning: "x".repeat(200) }]));
    assert.equal(entries[0].word.meaning, `${"x".repeat(119)}…`);
  });

  it("is on the card of whoever holds that word, in a list that we pair too", async () => {
    const evening = (await tableWith("word,meaning\ndelta,About delta\nfjord,About fjord")).host("start");
    for (const name of evening.inPlay) {
      const { word, meaning } = evening.viewOf(name).seats[evening.ids[name]].secret;
      assert.equal(meaning, `About ${word}`);
    }
  });
});
