import assert from "node:assert/strict";
import { readdirSync, statSync } from "node:fs";
import { builtInEntries } from "../../bench/simulation/packs.ts";
import { UNFIT } from "../../scripts/thesaurus/unfit.ts";
import { readingOf } from "../../server/bots/fit.ts";
import { hasClues, knowledgeOf } from "../../server/packs/knowledge.ts";
import { associationLines, thesaurus } from "../../server/packs/thesaurus.ts";
import { termOf } from "../../server/packs/topics.ts";
import { isRude } from "../../server/words/filter.ts";

describe("the table of English", () => {
  const keyOf = (text) => termOf(text, "en", thesaurus.now()).key;

  it("takes plurals, inflections and fillers for the word itself, and look-alikes for other words", () => {
    const forms = { "The Waves": "wave", swimming: "swim", baked: "bake", puppies: "puppy", knives: "knife" };
    for (const [form, word] of Object.entries(forms)) assert.equal(keyOf(form), keyOf(word));
    for (const [one, other] of Object.entries({ news: "new", evening: "even", party: "part", forest: "fore" }))
      assert.notEqual(keyOf(one), keyOf(other));
  });

  it("offers nothing rude or grim to say @long", () => {
    const { sayable, words } = thesaurus.now().vocabulary;
    const grim = /^(sex|rape|murder|suicide|naked|porn|cocaine|slave|torture|bitch|virgin|breast|penis)$/;
    assert.deepEqual(
      [...sayable].map((row) => words[row]).filter((word) => grim.test(word) || UNFIT.has(word) || isRude(word, "en")),
      [],
    );
  });

  it("has one line of plain words for each word with associations", () => {
    const lines = associationLines();
    assert.equal(new Set(lines.map(([word]) => word)).size, lines.length);
    assert.deepEqual(
      lines.filter((line) => line.length < 2 || line.some((word) => !/^[a-z]+$/.test(word))),
      [],
    );
  });

  it("leaves room for the clue lists in 5 MB", () => {
    const sizes = readdirSync("packs/thesaurus").map((name) => statSync(`packs/thesaurus/${name}`).size);
    assert.ok(sizes.reduce((sum, size) => sum + size) < 4_200_000);
  });
});

describe("a language with no such table", () => {
  it("still tells random letters from a word that no pack lists", async () => {
    const knowledge = knowledgeOf(await builtInEntries("fr"), "fr");
    const kinds = ["sables", "tournevisser", "xkqzjw", "🙂"].map((text) => readingOf(text, knowledge).kind);
    assert.deepEqual(kinds, ["known", "stranger", "babble", "stranger"]);
  });

  for (const language of ["fr", "es", "de"])
    it(`seldom takes a real word for random letters, in ${language}`, async () => {
      const entries = await builtInEntries(language);
      const knowledge = knowledgeOf(entries, language);
      const isBabble = (text) => readingOf(text, knowledge).kind === "babble";
      const words = entries.filter((entry) => !hasClues(entry)).flatMap(({ word, twin }) => [word.text, twin.text]);
      assert.ok(words.filter(isBabble).length < 0.02 * words.length, words.filter(isBabble).join());
      assert.ok(["asdfgh", "jkjkjk", "xkqzjw"].every(isBabble));
    });
});
