import assert from "node:assert/strict";
import { dealt, Evening } from "../support/evening.ts";
import { packOf } from "../support/packs.ts";

const PAIRS = packOf("pairs", [
  ["beach", "pool"],
  ["violin", "guitar"],
  ["cat", "fox"],
]);
const next = (evening, settings = {}) =>
  (evening.view.phase === "deal" ? evening.host("abandon") : evening).host("configure", settings).host("start");

describe("the deal", () => {
  it("moves the starting seat on by one each match, along the sofa", () => {
    const evening = new Evening(4);
    evening.host("orderSeats", { seatIds: ["Dan", "Ann", "Cat", "Bob"].map((name) => evening.ids[name]) });
    const orders = Array.from({ length: 5 }, () => next(evening).inPlay.join(" "));
    assert.deepEqual(orders, [
      "Dan Ann Cat Bob",
      "Ann Cat Bob Dan",
      "Cat Bob Dan Ann",
      "Bob Dan Ann Cat",
      "Dan Ann Cat Bob",
    ]);
  });

  it("moves on from where the last starter sat, if they have gone", () => {
    assert.equal(
      next(
        next(next(new Evening(5)))
          .host("abandon")
          .removes("Bob"),
      ).inPlay[0],
      "Cat",
    );
  });

  it("repeats no word across the games until the packs are used up, and then says so", () => {
    const evening = new Evening(3, { packs: [PAIRS] });
    const words = ["impostor", "one-word-unites", "infiltrators", "impostor"].map((game) => {
      const { entry } = next(evening, { game }).party.match;
      return [
        PAIRS.entries.findIndex(({ word, twin }) => [word.text, twin.text].includes(entry.word.text)),
        evening.view.wordsRepeat,
      ];
    });
    assert.deepEqual(new Set(words.slice(0, 3).map(([pair]) => pair)), new Set([0, 1, 2]));
    assert.deepEqual(
      words.map(([, repeats]) => repeats),
      [false, false, false, true],
    );
    assert.notEqual(words[3][0], words[2][0]);
  });

  it("draws from the chosen packs alone, and a lone word only for Impostor", () => {
    const evening = new Evening(3, { packs: [PAIRS, packOf("singles", [["moon"]])] }).host("configure", {
      packs: ["singles"],
      game: "infiltrators",
    });
    assert.deepEqual([evening.view.cannotStart, evening.refusal("Ann", "start")], ["no-words", "no-words"]);
    assert.equal(next(evening, { game: "impostor" }).party.match.entry.word.text, "moon");
    assert.equal(evening.host("abandon").refusal("Ann", "configure", { packs: ["gone"] }), "no-such-pack");
  });

  it("can be done again before the first clue, with a new word and the same starter", () => {
    const evening = next(new Evening(4)).everyoneIsReady().joins("Zoe");
    const before = evening.party.match.entry.word.text;
    evening.host("dealAgain");
    assert.notEqual(evening.party.match.entry.word.text, before);
    assert.deepEqual(
      [evening.view.phase, evening.view.matchNumber, evening.inPlay],
      ["deal", 1, ["Ann", "Bob", "Cat", "Dan", "Zoe"]],
    );
    assert.equal(evening.says("hmm").refusal("Ann", "dealAgain"), "clues-begun");
  });

  it("can be done again after a typed turn has passed, but not a spoken one, which may have had its clue", () => {
    const afterAPass = (clues) => dealt("impostor", { clues }).host("skip").host("skip").refusal("Ann", "dealAgain");
    assert.deepEqual([afterAPass("typed"), afterAPass("spoken")], [null, "clues-begun"]);
  });

  describe("over 4,000 matches", () => {
    const deals = [];
    const share = (test) => deals.filter(test).length / deals.length;
    const near = (actual, expected) =>
      assert.ok(Math.abs(actual - expected) < 0.025, `${actual} is not near ${expected}`);
    before(() => {
      const evening = new Evening(5, { packs: [PAIRS] }).host("configure", { game: "one-word-unites" });
      for (let count = 0; count < 4000; count += 1) {
        evening.party = evening.try("TV", "start");
        const [impostor] = evening.holders("impostor");
        const word = evening.party.match.entry.word.text;
        deals.push({
          impostor,
          turn: evening.inPlay.indexOf(impostor),
          again: impostor === deals.at(-1)?.impostor,
          word,
        });
        evening.party = evening.try("TV", "abandon");
      }
    });

    it("favours neither the host, nor any seat, nor any place in the speaking order", () => {
      for (const [place, name] of ["Ann", "Bob", "Cat", "Dan", "Eve"].entries()) {
        near(
          share((deal) => deal.impostor === name),
          1 / 5,
        );
        near(
          share((deal) => deal.turn === place),
          1 / 5,
        );
      }
    });

    it("draws the last impostor half as often as each of the others", () =>
      near(
        share((deal) => deal.again),
        1 / 9,
      ));

    it("gives the table either word of a pair", () =>
      near(
        share(({ word }) => ["beach", "violin", "cat"].includes(word)),
        1 / 2,
      ));
  });
});
