import assert from "node:assert/strict";
import { plainly } from "../../bench/simulation/people.ts";
import { sum } from "../../server/bots/draw.ts";
import { ideasFor } from "../../server/bots/ideas.ts";
import { knowledgeOf } from "../../server/packs/knowledge.ts";
import { dealt } from "../support/evening.ts";
import { BEACH, choices, ENTRIES, fayIsOdd, habits, hearing, pair, POOL, SHARED } from "./scene.ts";

describe("a bot's clue", () => {
  const within = (said, clues) =>
    assert.deepEqual(
      [...said].filter((clue) => !clues.includes(clue)),
      [],
    );

  it("fits its word, and has not been said in any form", () => {
    within(choices(fayIsOdd("impostor", ["Wave", "hot sand!", "swimming"]), "Dan"), [
      "shells",
      "tide",
      "towel",
      "summer",
    ]);
  });

  it("is a new one once all of the listed ones have been said", () => {
    const listed = [...BEACH, ...SHARED];
    const said = [...choices(fayIsOdd("impostor", listed, { players: 9 }), "Hal")];
    assert.ok(said.length > 3 && said.some((clue) => ["shore", "sea", "ocean", "coast"].includes(clue)), said.join());
    within(
      said.filter((clue) => /\W|beach/.test(clue) || listed.map(plainly).includes(plainly(clue))),
      [],
    );
  });

  it("is seldom one of the first things that the word brings to mind, unless the bots are easy", () => {
    const obvious = (botSkill) => {
      const { sand = 0, waves = 0 } = habits(fayIsOdd("impostor", [], { botSkill }), "Ann", ENTRIES.slice(0, 1));
      return sand + waves;
    };
    assert.ok(obvious("sharp") < 0.05 && obvious("easy") > 0.1, `${obvious("sharp")}, ${obvious("easy")}`);
  });

  it("is never its own word or built on it, even if a pack lists that as a clue", () => {
    const careless = [
      pair(
        "Places",
        ["beach", "beaches", "beach ball"],
        ["beach", "sand", "sea", "sun", "beachy", "Beachwear"],
        ["pool", ...POOL],
      ),
    ];
    within(choices(fayIsOdd("impostor", []), "Ann", careless), ["sand", "sea", "sun"]);
  });

  it("is never another spelling of a word that has no list", () => {
    for (const [word, other] of [
      ["tyre", "tire"],
      ["gray", "grey"],
      ["mum", "mom"],
      ["aeroplane", "airplane"],
    ]) {
      const knowledge = knowledgeOf([pair("", [], [word], ["pool"])], "en");
      const ideas = ideasFor(knowledge.deals[0].word, () => true, knowledge).map(({ text }) => text);
      assert.ok(ideas.length > 0 && !ideas.includes(other), `${word}: ${ideas.join()}`);
    }
  });

  it("is a shrug for a word from no pack, whose other spellings it cannot know", () => {
    const match = fayIsOdd("impostor", ["sand"], { word: "lido", also: SHARED });
    assert.deepEqual(choices(match, "Bob"), new Set(["…"]));
  });

  it("is never one that the family filter would refuse", () => {
    const rude = [pair("Places", ["shit"], ["beach", ...BEACH, "sun"], ["pool", ...POOL, "deep"])];
    const says = (familyFilter) => choices(fayIsOdd("impostor", []).host("guard", { familyFilter }), "Ann", rude);
    assert.equal(says(false).has("shit"), true);
    within(says(true), [...BEACH, "sun"]);
  });

  it("is a vague bluff about the likely word when its card is blank", () => {
    const { tail, paws } = habits(fayIsOdd("impostor", ["meow", "purr", "fur", "aloof", "Garfield"]), "Fay");
    assert.ok(tail + paws > 0.8);
  });

  it("follows the category hint when it must bluff first", () => {
    const first = (categoryHint) => hearing(dealt("impostor", { roles: { impostor: "Ann" }, categoryHint }), []);
    within(choices(first(true), "Ann"), [...BEACH, ...POOL, ...SHARED]);
    assert.ok(choices(first(false), "Ann").has("paws"));
  });

  it("keeps to its word, and goes vague, after one clue that suits only the twin", () => {
    const after = (clue) =>
      habits(hearing(dealt("one-word-unites", { roles: { impostor: "Ann" }, botSkill: "easy" }), [clue]), "Bob");
    const vagueness = (said) => sum(SHARED.map((clue) => said[clue] ?? 0));
    within(Object.keys(after("chlorine")), [...BEACH, ...SHARED]);
    assert.ok(vagueness(after("chlorine")) > vagueness(after("sand")));
  });

  it("describes the table's word once it has worked out that its own is the odd one", () => {
    const match = hearing(dealt("infiltrators", { roles: { infiltrator: ["Eve", "Fay"] } }), BEACH.slice(0, 3));
    within(choices(match.says("lovely"), "Eve"), ["tide", ...SHARED]);
  });

  it("keeps up the act once the table's clues have all been said", () => {
    const said = choices(fayIsOdd("one-word-unites", [...BEACH, SHARED.join(" ")]), "Fay");
    assert.ok(
      ["shore", "sea", "ocean", "coast"].some((clue) => said.has(clue)) && !said.has("chlorine"),
      [...said].join(),
    );
  });
});
