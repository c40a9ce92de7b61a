import assert from "node:assert/strict";
import * as fc from "fast-check";
import { FORMAT } from "../../server/store/format.ts";
import { decodePacks, encodePacks } from "../../server/store/packs-format.ts";
import { cluedPack } from "../support/packs.ts";

const WRITERS = {
  "format 1": (packs) => JSON.stringify({ format: 1, packs }),
  "the present format": (packs) => [...encodePacks(packs)].join(""),
};
const decoded = (json) => decodePacks([Buffer.from(json)]);
const packs = [cluedPack("a", 2), cluedPack("b", 1)];

for (const [format, encoded] of Object.entries(WRITERS))
  describe(`packs saved in ${format}`, () => {
    it("come back the same whatever their words look like", () => {
      const piece = fc.constantFrom(
        '"entries":[',
        ',{"word":',
        ']},{"id":',
        '"clues":[',
        "]}]}",
        ",{",
        "]},{",
        "\\",
        '"',
        "\n",
        "é🍕",
      );
      const text = fc.array(piece, { maxLength: 3 }).map((pieces) => pieces.join(""));
      const packOf = ([name, word, length]) => {
        const entry = { word: { text: word, also: [name], clues: [word, name] }, twin: null, category: word };
        return { id: "own/1", name, language: null, entries: Array(length).fill(entry) };
      };
      const pack = fc.tuple(text, text, fc.constantFrom(0, 1, 100, 101, 650)).map(packOf);
      return fc.assert(
        fc.asyncProperty(fc.array(pack, { maxLength: 3 }), async (some) =>
          assert.deepEqual(await decoded(encoded(some)), some),
        ),
      );
    });

    it("are damaged wherever they are cut short", async () => {
      const json = encoded(packs);
      for (let length = 0; length < json.length; length += 1)
        assert.equal(await decoded(json.slice(0, length)), "party-damaged", `at ${length}`);
    });

    it("are damaged if a list of clues is something else", async () => {
      for (const clues of ["[1]", "99", '"x"'])
        assert.equal(await decoded(encoded(packs).replace(/(?<="clues":)\[.*?\]/, clues)), "party-damaged");
    });

    it("are read after an editor has changed their line ends", async () =>
      assert.deepEqual(await decoded(`${encoded(packs)}\n`.replaceAll("\n", "\r\n")), packs));
  });

describe("saved packs", () => {
  it("of format 1 are read after an editor has laid them out afresh", async () =>
    assert.deepEqual(await decoded(JSON.stringify({ format: 1, packs }, null, 2)), packs));

  it("are too new, and not damaged, in a later format of any shape", async () =>
    assert.equal(await decoded(`{"format":${FORMAT + 1},"packs":[{"id":1,"entries":[1],"more":2}]}`), "party-too-new"));
});
