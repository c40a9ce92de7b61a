import assert from "node:assert/strict";
import * as fc from "fast-check";
import { spellingKey } from "../../server/words/compare.ts";
import { isWord } from "../../server/packs/reading/junk.ts";
import { cleanText } from "../../server/words/text.ts";
import { writingPack } from "../../server/packs/write-pack.ts";
import { atOnce } from "../../server/slices.ts";
import { read } from "./reading.ts";

const word = (text) => ({ text, also: [] });

const writePack = (entries) => atOnce(writingPack(entries));

describe("a written pack", () => {
  it("has a byte-order mark, CRLF, and only the columns in use", () => {
    const entries = [
      { word: { text: "café", also: ["bar", "bistro"] }, twin: word('12" pub'), category: "Out, about" },
    ];
    assert.equal(
      writePack(entries),
      '\ufeffword,twin,category,word_also\r\n"café","12"" pub","Out, about","bar|bistro"\r\n',
    );
  });

  for (const text of ["=1+1", "+44", "-ing", "@home", "'=1+1", "007", "9/11"]) {
    it(`keeps ${text} as text in Excel, and reads it back`, async () => {
      const entries = [{ word: word(text), twin: null, category: text }];
      const file = writePack(entries);
      assert.equal(file.split("\r\n")[1], `"'${text}","'${text}"`);
      assert.deepEqual(await read(file), { entries, warnings: [] });
    });
  }

  it("reads back as the same entries", () => {
    const awkward = fc.constantFrom(
      ..."=+-@'\",;|/#:.“”<[{ ".split(""),
      "1. ",
      " - ",
      "word",
      "sep=",
      "a",
      "0",
      "é",
      "猫",
      "🍕",
    );
    const unit = fc.oneof(
      { arbitrary: awkward, weight: 4 },
      fc.string({ unit: "grapheme", minLength: 1, maxLength: 1 }),
    );
    const text = fc.string({ unit, minLength: 1, maxLength: 6 }).map(cleanText).filter(isWord);
    const item = text.filter((text) => !text.includes("|"));
    const anyWord = fc.record(
      {
        text,
        also: fc.array(item, { maxLength: 2 }),
        clues: fc.array(item, { minLength: 1, maxLength: 2 }),
        meaning: text,
      },
      { requiredKeys: ["text", "also"] },
    );
    const entry = fc.record({ word: anyWord, twin: fc.option(anyWord), category: fc.oneof(text, fc.constant("")) });
    const property = fc.asyncProperty(fc.array(entry, { minLength: 1, maxLength: 6 }), async (entries) => {
      const keys = entries
        .flatMap(({ word, twin }) => (twin ? [word, twin] : [word]))
        .map(({ text }) => spellingKey(text));
      fc.pre(new Set(keys).size === keys.length);
      assert.deepEqual((await read(writePack(entries), "en", { encoding: "utf-8" })).entries, structuredClone(entries));
    });
    return fc.assert(property, { numRuns: 500 });
  });
});
