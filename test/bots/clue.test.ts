import assert from "node:assert/strict";
import { sum } from "../../server/bots/draw.ts";
import { dealt } from "../support/evening.ts";
import { BEACH, choices, fayIsOdd, habits, hearing, pair, POOL, SHARED } from "./scene.ts";

describe("a bot's clue", () => {
  it("fits its word, and has not been said in any spelling", () => {
    const match = fayIsOdd("impostor", ["Wave", "hot sand!"]);
    assert.deepEqual(choices(match, "Cat"), new Set(["shells", "tide", ...SHARED]));
  });

  it("joins two clues once all of them have been said", () => {
    const match = fayIsOdd("impostor", [...BEACH, ...SHARED], { players: 9 });
    const phrases = [...choices(match, "Hal")].map((phrase) => phrase.split(", "));
    assert.ok(phrases.every(({ length }) => length === 2));
    assert.deepEqual(new Set(phrases.flat()), new Set([...BEACH, ...SHARED]));
  });

  it("is never its own word, even if a pack lists that as a clue", () => {
    const careless = [pair("Places", SHARED, ["beach", "beaches", "beach ball", "sand"], ["pool", ...POOL])];
    assert.deepEqual(choices(fayIsOdd("impostor", []), "Ann", careless), new Set(["sand", ...SHARED]));
  });

  it("is a shrug for a word from no pack, whose other spellings it cannot know", () => {
    const match = fayIsOdd("impostor", ["sand"], { word: "lido", also: SHARED });
    assert.deepEqual(choices(match, "Bob"), new Set(["…"]));
  });

  it("is a shrug in place of one that the family filter would refuse", () => {
    const rude = [pair("Places", SHARED, ["beach", "sand", "waves", "shit"], ["pool", ...POOL])];
    const match = fayIsOdd("impostor", []).host("guard", { familyFilter: true });
    assert.deepEqual(choices(match, "Ann", rude), new Set(["sand", "waves", "…", ...SHARED]));
  });

  it("is a vague bluff about the likely word when its card is blank", () => {
    const match = fayIsOdd("impostor", ["meow", "purr", "fur", "aloof", "Garfield"]);
    assert.deepEqual(choices(match, "Fay"), new Set(["tail", "paws"]));
  });

  it("follows the category hint when it must bluff first", () => {
    const first = (categoryHint) => hearing(dealt("impostor", { roles: { impostor: "Ann" }, categoryHint }), []);
    assert.deepEqual(choices(first(true), "Ann"), new Set(SHARED));
    assert.ok(choices(first(false), "Ann").has("fur"));
  });

  it("keeps to its word after one clue that suits only the twin", () => {
    const match = hearing(dealt("one-word-unites", { roles: { impostor: "Ann" } }), ["chlorine"]);
    assert.deepEqual(choices(match, "Bob"), new Set([...BEACH, ...SHARED]));
  });

  it("starts more cautiously the likelier its word is to be the odd one", () => {
    const vagueness = (game, deal) => {
      const opening = habits(hearing(dealt(game, deal), []), "Ann");
      return sum(SHARED.map((clue) => opening[clue]));
    };
    const certain = vagueness("impostor", { roles: { impostor: "Fay" } });
    const oneInSix = vagueness("one-word-unites", { roles: { impostor: "Fay" } });
    const oneInThree = vagueness("infiltrators", { roles: { infiltrator: ["Eve", "Fay"] } });
    assert.ok(certain + 0.05 < oneInSix && oneInSix + 0.05 < oneInThree, `${certain}, ${oneInSix}, ${oneInThree}`);
  });

  it("goes vague when the table may be describing the twin", () => {
    const { swim, towel, summer } = habits(fayIsOdd("one-word-unites", ["sand", "waves"]), "Cat");
    const doubting = habits(
      hearing(dealt("one-word-unites", { roles: { impostor: "Cat" } }), ["sand", "waves"]),
      "Cat",
    );
    assert.ok(swim + towel + summer < 0.7);
    assert.ok(doubting.swim + doubting.towel + doubting.summer > 0.9);
  });

  it("describes the table's word once it has worked out that its own is the odd one", () => {
    const match = hearing(dealt("infiltrators", { roles: { infiltrator: ["Eve", "Fay"] } }), BEACH.slice(0, 3));
    assert.deepEqual(choices(match.says("lovely"), "Eve"), new Set(["tide", ...SHARED]));
  });

  it("keeps up the act once the table's clues have all been said", () => {
    const match = fayIsOdd("one-word-unites", [...BEACH, SHARED.join(" ")]);
    const words = [...choices(match, "Fay")].flatMap((phrase) => phrase.split(", "));
    assert.deepEqual(new Set(words), new Set([...BEACH, ...SHARED]));
  });
});
