import assert from "node:assert/strict";
import { LIMITS } from "../../common/protocol/limits.ts";
import { LANGUAGES } from "../../common/protocol/vocabulary.ts";
import { loadPacks } from "../../server/cli/pack-files.ts";
import { playedKeysOf } from "../../server/packs/pile.ts";

describe("the built-in packs of the games without words", () => {
  let packs;
  before(async () => (packs = await loadPacks("packs")));
  const entriesOf = (id, language) => packs.find((pack) => pack.id === id && pack.language === language).entries;

  for (const language of LANGUAGES)
    it(`have 200 pairs of questions in ${language}, each short, asked once and ending in a question mark`, () => {
      const entries = entriesOf("questions", language);
      const texts = entries.flatMap(({ word, twin }) => [word.text, twin.text]);
      const keys = entries.flatMap((entry) => playedKeysOf(entry, language));
      assert.ok(entries.length >= 200);
      assert.equal(new Set(keys).size, keys.length);
      assert.deepEqual(
        texts.filter((text) => !text.endsWith("?") || text.length > LIMITS.questionLength),
        [],
      );
    });

  it("have questions of both kinds, and ranges that overlap for every number", () => {
    const asked = entriesOf("questions", "en").map(({ word, twin }) => [word.asks, twin.asks]);
    const numbers = asked.filter(([{ kind }]) => kind === "number").map((pair) => pair.map(({ range }) => range));
    assert.ok(numbers.length >= 80 && asked.length - numbers.length >= 80);
    const isSound = ([[a, b], [c, d]]) => Math.max(a, c) <= Math.min(b, d) && Math.max(b, d) <= LIMITS.largestAnswer;
    assert.deepEqual(
      numbers.filter((pair) => !isSound(pair)),
      [],
    );
  });

  it("have an outline for every picture that can be drawn: `npm run outlines` writes them", () => {
    const words = entriesOf("pictures", "en").flatMap(({ word, twin, drawable }) => (drawable ? [word, twin] : []));
    assert.ok(words.length >= 200);
    assert.deepEqual(
      words.filter(({ outline }) => !/^-?\d+ -?\d+ /.test(outline)),
      [],
    );
  });
});
