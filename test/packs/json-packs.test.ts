import assert from "node:assert/strict";
import { LIMITS } from "../../common/protocol/limits.ts";
import { assertReads, read } from "./reading.ts";

describe("a pack in JSON", () => {
  const PAIRS = ["beach+pool", "cat+dog"];
  const forms = {
    pairs: '[["beach", "pool"], ["cat", "dog"]]',
    "pairs under a header": '[["Twin", "Word"], ["pool", "beach"], ["dog", "cat"]]',
    objects: '[{ "word": "beach", "twin": "pool", "id": 1 }, { "Jumeau": "dog", "Mot": "cat", "category": null }]',
    "a named list":
      '{ "name": "Ours", "tags": ["easy"], "pairs": [["beach", "pool"], { "word": "cat", "twin": "dog" }] }',
    "a fence and a comment": '```json\n// Ours\n[["beach", "pool"], ["cat", "dog"]]\n```',
    "JSON Lines": '{"word":"beach","twin":"pool"}\n{"word":"cat","twin":"dog"}\n',
  };
  for (const [form, file] of Object.entries(forms)) it(`reads ${form}`, () => assertReads(file, PAIRS));

  it("reads strings as single words", () => assertReads('["beach", "Monsters, Inc."]', ["beach", "Monsters, Inc."]));

  it("reads a list for each category", () =>
    assertReads('{ "Places": [["beach", "pool"]], "Pets": [["cat", "dog"]] }', ["beach+pool@Places", "cat+dog@Pets"]));

  it("reports the line on which an entry starts", () =>
    assertReads(
      '{ "entries": [\n{ "word": "a [\\"b",\n"twin": "c" },\n\n{ "word": "C" },\n{ "word": true }] }',
      ['a ["b+c'],
      ["duplicate 5 2", "not-a-word 6"],
    ));

  it("counts entries instead where they share a line", () =>
    assertReads('["cat", "dog", "cat"]', ["cat", "dog"], ["duplicate 3 1"]));

  it("does not take a title in brackets for JSON", () => assertReads("[Summer]\nbeach,pool\ncat,dog", PAIRS));

  it("names the line where it breaks", async () => {
    assert.deepEqual(await read('[\n"beach"\n"pool"\n]'), { kind: "bad-json", line: 3 });
  });

  it("refuses too many entries", async () => {
    const words = Array.from({ length: LIMITS.packEntries + 1 }, (_, n) => `w${n}`);
    assert.deepEqual(await read(JSON.stringify(words)), { kind: "too-many-entries" });
  });
});
