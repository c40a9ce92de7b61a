import assert from "node:assert/strict";
import * as fc from "fast-check";
import { LIMITS } from "../../common/protocol/limits.ts";
import { LANGUAGES } from "../../common/protocol/vocabulary.ts";
import { MOST_STUDIED_CLUES } from "../../server/packs/knowledge.ts";
import { addOwnPack } from "../../server/party/own-packs.ts";
import { newParty } from "../../server/party/party.ts";
import { inSlices, Work } from "../../server/slices.ts";
import { spellingKey } from "../../server/words/compare.ts";
import { cluedPack, deckOf } from "../support/packs.ts";

/** Each step outlasts a slice. */
function* slowSteps(count, onStep) {
  for (let step = 0; step < count; step += 1) {
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 10);
    yield onStep();
  }
  return count;
}

describe("work in slices", () => {
  it("lets the event loop turn after every slice, however many jobs there are", async () => {
    const events = [];
    const turn = () => (events.push("turn"), (next = setImmediate(turn)));
    let next = setImmediate(turn);
    const results = await Promise.all([2, 3].map((count) => inSlices(slowSteps(count, () => events.push("step")))));
    clearImmediate(next);
    assert.deepEqual(results, [2, 3]);
    assert.doesNotMatch(events.join(), /step,step/);
  });

  it("is finished at once if it is needed sooner, and is done only once", async () => {
    let steps = 0;
    const work = new Work(slowSteps(3, () => (steps += 1)));
    const ahead = work.inSlices();
    assert.deepEqual([work.now(), await ahead, steps], [3, 3, 3]);
  });
});

describe("large packs", () => {
  it("are not gone through again once a deck is prepared, in the new language or the one still shown", async () => {
    const pack = cluedPack("own", 50);
    let reads = 0;
    for (const { word } of pack.entries) {
      const { text } = word;
      Object.defineProperty(word, "text", { get: () => ((reads += 1), text) });
    }
    const [deck, ownPacks] = [deckOf([]), [pack]];
    for (const language of ["en", "de"]) await deck.prepare(ownPacks, language, "clues", true);
    reads = 0;
    for (const language of ["en", "de"]) {
      assert.equal(deck.views(ownPacks, language, ["owna1"], "clues")[0].unplayed, 49);
      assert.equal(deck.knowledge(ownPacks, language).deals.length, 100);
    }
    assert.equal(reads, 0);
  });

  it("are studied in part by computer players, who still have clues for every word, and small ones whole", () => {
    const knowledge = deckOf([]).knowledge([cluedPack("large", 10_000), cluedPack("small", 30)], "en");
    const studied = (name) => knowledge.deals.filter(({ word }) => word.text.startsWith(name)).length;
    assert.deepEqual([studied("large"), studied("small")], [10_000, 60]);
    assert.ok(knowledge.deals.length * 6 <= MOST_STUDIED_CLUES);
    for (const text of ["largea0", "largea1", "largeb9999"])
      assert.equal(knowledge.dealsByWord.get(text)[0].word.clues[0].text, `c0${text}x`);
  });

  it("count towards a party’s total by their characters too, though the first always fits", () => {
    const word = { text: "a", also: [], clues: ["x".repeat(LIMITS.ownPacksTotal.characters)] };
    const upload = { name: "", alone: false, entries: [{ word, twin: null, category: "" }] };
    const party = addOwnPack(newParty("BCDF", ""), upload);
    assert.equal(party.ownPacks.length, 1);
    assert.equal(addOwnPack(party, { ...upload, entries: cluedPack("more", 1).entries }), "packs-too-large");
  });
});

describe("a word’s key", () => {
  it("is the same by the quick way as by the long one, which a full stop forces", () => {
    const letter = fc
      .integer({ min: 0x20, max: 0xff })
      .map((code) => String.fromCharCode(code))
      .filter((one) => /[\p{L}\d '-]/u.test(one));
    const property = fc.property(fc.array(letter), fc.constantFrom(...LANGUAGES), (letters, language) => {
      const text = `${letters.join("")}a`;
      assert.equal(spellingKey(text, language), spellingKey(`${text}.`, language));
    });
    fc.assert(property, { numRuns: 2000 });
  });
});
