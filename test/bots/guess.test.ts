import assert from "node:assert/strict";
import { BEACH, choices, ENTRIES, fayIsOdd, habits, pair, POOL, SHARED } from "./scene.ts";

describe("a bot's guess", () => {
  const clues = ["sand", "waves", "swim", "shells", "towel", "summer"];

  const guessing = (game, said, deal) => fayIsOdd(game, said, deal).votesOut("Fay");

  it("is the word that the clues suit best, or else one that suits several of them", () => {
    const { beach, pool, ...others } = habits(
      guessing("impostor", ["sand", "swim", "towel", "summer", "tide", "hmm"]),
      "Fay",
    );
    assert.ok(beach > pool);
    assert.deepEqual(others, {});
  });

  it("follows clues that no pack lists", () => {
    assert.ok(habits(guessing("impostor", ["kitten", "whiskers", "mice", "feline", "claws", "hmm"]), "Fay").cat > 0.4);
  });

  it("is a word that the family filter lets through, and not a shrug", () => {
    const entries = [...ENTRIES, pair("Places", SHARED, ["shit", ...BEACH], ["piss", ...POOL])];
    const said = choices(guessing("impostor", clues).host("guard", { familyFilter: true }), "Fay", entries);
    assert.ok(said.has("beach") && !said.has("…") && !said.has("shit"));
  });

  it("is never the word on its own card", () => {
    assert.deepEqual(choices(guessing("one-word-unites", clues), "Fay"), new Set(["beach"]));
  });

  it("keeps to the category hint", () => {
    const said = choices(
      guessing("impostor", ["sand", "camel", "dry", "vast", "empty", "hmm"], { categoryHint: true }),
      "Fay",
    );
    assert.ok(said.has("beach") && !said.has("desert"));
  });
});
