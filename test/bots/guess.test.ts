import assert from "node:assert/strict";
import { choices, fayIsOdd, habits } from "./scene.ts";

describe("a bot's guess", () => {
  const clues = ["sand", "waves", "swim", "shells", "towel", "summer"];

  it("is a word that the clues suit, and most often the one they suit best", () => {
    const { beach, pool, desert, ...others } = habits(fayIsOdd("impostor", clues).votesOut("Fay"), "Fay");
    assert.ok(beach > pool && pool > desert);
    assert.deepEqual(others, {});
  });

  it("is never the word on its own card", () => {
    assert.deepEqual(choices(fayIsOdd("one-word-unites", clues).votesOut("Fay"), "Fay"), new Set(["beach", "desert"]));
  });

  it("keeps to the category hint", () => {
    const match = fayIsOdd("impostor", clues, { categoryHint: true }).votesOut("Fay");
    assert.deepEqual(choices(match, "Fay"), new Set(["beach", "pool"]));
  });
});
