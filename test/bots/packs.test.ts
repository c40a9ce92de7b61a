import assert from "node:assert/strict";
import { builtInEntries } from "../../bench/simulation/packs.ts";
import { LANGUAGES } from "../../common/protocol/vocabulary.ts";
import { loadPacks } from "../../server/cli/pack-files.ts";
import { hasClues } from "../../server/packs/knowledge.ts";
import { holdsWord } from "../../server/words/compare.ts";
import { isRude } from "../../server/words/filter.ts";
import { pair } from "./scene.ts";

describe("the clues in the packs", () => {
  it("count only for a pair with six for each word", () => {
    const shared = ["a", "b", "c", "d", "e"];
    assert.equal(hasClues(pair("", shared, ["cat", "meow"], ["dog", "bark"])), true);
    assert.equal(hasClues(pair("", shared, ["cat", "meow"], ["dog"])), false);
    assert.equal(hasClues({ ...pair("", shared, ["cat", "meow"], ["dog"]), twin: null }), false);
  });

  for (const language of LANGUAGES) {
    const fewest = language === "en" ? 1000 : 50;

    it(`cover ${fewest} pairs and every picture in ${language}, and never with a word of the pair @long`, async () => {
      const pictures = (await loadPacks("packs")).find((pack) => pack.id === "pictures" && pack.language === language);
      const pairs = (await builtInEntries(language)).filter(hasClues);
      assert.ok(pairs.length >= fewest, `only ${pairs.length}`);
      assert.deepEqual(
        pictures.entries.filter((entry) => !hasClues(entry)).map(({ word }) => word.text),
        [],
      );
      const refused = [...pairs, ...pictures.entries].flatMap(({ word, twin }) =>
        [...word.clues, ...twin.clues]
          .filter(
            (clue) => holdsWord(clue, word, language) || holdsWord(clue, twin, language) || isRude(clue, language),
          )
          .map((clue) => `${word.text}: ${clue}`),
      );
      assert.deepEqual(refused, []);
    });
  }
});
