import assert from "node:assert/strict";
import { builtInEntries } from "../../bench/simulation/packs.ts";
import { LANGUAGES } from "../../common/protocol/vocabulary.ts";
import { hasClues, keyOf } from "../../server/packs/knowledge.ts";
import { holdsWord } from "../../server/words/compare.ts";
import { pair } from "./scene.ts";

describe("the clues in the packs", () => {
  it("count only for a pair with six for each word", () => {
    const shared = ["a", "b", "c", "d", "e"];
    assert.equal(hasClues(pair("", shared, ["cat", "meow"], ["dog", "bark"])), true);
    assert.equal(hasClues(pair("", shared, ["cat", "meow"], ["dog"])), false);
    assert.equal(hasClues({ ...pair("", shared, ["cat", "meow"], ["dog"]), twin: null }), false);
  });

  for (const language of LANGUAGES) {
    const fewest = language === "en" ? 200 : 50;

    it(`cover ${fewest} pairs in ${language}, partly shared with the twin, and never with a word of the pair`, async () => {
      const pairs = (await builtInEntries(language)).filter(hasClues);
      assert.ok(pairs.length >= fewest, `only ${pairs.length}`);
      for (const { word, twin } of pairs) {
        const [ours, theirs] = [word, twin].map(({ clues }) => new Set(clues.map((clue) => keyOf(clue, language))));
        const shared = [...ours].filter((key) => theirs.has(key)).length;
        assert.ok(shared > 0 && shared < Math.min(ours.size, theirs.size), `${word.text} shares ${shared}`);
        const holdsEither = (clue) => holdsWord(clue, word, language) || holdsWord(clue, twin, language);
        assert.deepEqual([...word.clues, ...twin.clues].filter(holdsEither), [], word.text);
      }
    });
  }
});
