import assert from "node:assert/strict";
import * as fc from "fast-check";
import iconv from "iconv-lite";
import { packProblems } from "../../common/locales/en/pack-problems.ts";
import { LIMITS } from "../../common/protocol/limits.ts";
import { assertReads, read, summary } from "./reading.ts";

const pairs = (count) => Array.from({ length: count }, (_, n) => `w${n},t${n}`).join("\n");

describe("a pack's warnings", () => {
  it("give the lines of a duplicate", () =>
    assertReads(
      "word,twin\nbeach,pool\n\nPOOL,Beach\ncafé,Cafe\nsea,lake",
      ["beach+pool", "sea+lake"],
      ["duplicate 4 2", "duplicate 5 5"],
    ));

  it("tell duplicates by the pack's language", async () => {
    assert.deepEqual((await summary("año,mes\nmes,ano", "es")).warnings, []);
    assert.deepEqual((await summary("año,mes\nmes,ano", "en")).warnings, ["duplicate 2 1"]);
  });

  it("report half-filled rows, and keep their word", () =>
    assertReads(
      "word,twin,category\nbeach,,A\n,pool,B\n,,C\ncat,dog,D",
      ["beach@A", "pool@B", "cat+dog@D"],
      ["no-twin 2", "no-twin 3", "not-a-word 4"],
    ));

  it("count the lines inside a quoted cell", () =>
    assertReads('word,twin\n"ice\ncream",sorbet\ncat,', ["ice cream+sorbet", "cat"], ["no-twin 4"]));

  it("report a row with too many cells or another separator", () =>
    assertReads(
      "beach,pool\nMonsters, Inc.,Shrek\ncat;dog\nsun,moon\ntea,coffee",
      ["beach+pool", "sun+moon", "tea+coffee"],
      ["unclear-row 2", "unclear-row 3"],
    ));

  for (const junk of [
    "???",
    "#N/A",
    "#REF!",
    "N/A",
    "https://example.com",
    "ann@example.com",
    "cafÃ©",
    "x".repeat(41),
  ]) {
    it(`report ${junk} as no word`, () =>
      assertReads(`word,twin\nbeach,pool\ncat,${junk}`, ["beach+pool"], ["not-a-word 3"]));
  }

  it("report a note or a heading among single words", () =>
    assertReads("cat\ndog\nBirds:\nowl\nAdd some more here.", ["cat", "dog", "owl"], ["not-a-word 3", "not-a-word 5"]));

  it("stop at 100, and say where more begin", async () => {
    const { warnings } = await summary("beach,pool\n".repeat(500));
    assert.deepEqual(warnings.slice(99), ["duplicate 100 1", "more 101"]);
  });
});

describe("a file that is no pack", () => {
  const refusals = {
    "no-words": { nothing: "", blanks: " \n,,\n", "a header alone": "word,twin\n", "an empty list": "[]" },
    "not-text": {
      PDF: "%PDF-1.4\n1 0 obj\nendobj",
      PNG: Buffer.from("89504e470d0a1a0a0000000d49484452", "hex"),
      RTF: "{\\rtf1\\ansi beach,pool}",
      "Windows-1251": iconv.encode("кошка,собака", "windows-1251"),
      "lost letters": "caf\ufffd,tea",
    },
    "bad-workbook": { ".xls": Buffer.from("d0cf11e0a1b11ae10000", "hex") },
    "not-a-list": {
      prose: "Dear Ann,\n\nIt was a dark night, and the rain fell.\nWe stayed in, and played a game.\n\nLove,\nBob",
      "one paragraph":
        "It was the best of times, it was the worst of times, it was the age of wisdom, it was the age of foolishness.",
      HTML: "<!doctype html>\n<ul>\nbeach\npool\n</ul>",
      JavaScript: 'import x from "x";\nfunction go() {\n  return x;\n}\n',
      Python: "import os\n\ndef main():\n    print(os.name)\n    pass\n",
      YAML: "- word: beach\n  twin: pool\n- word: cat\n  twin: dog",
      numbers: "1.5,2,3\n4,5.25,6\n7,8,9",
      "a table of figures": "name,age\nAnn,34\nBob,51\nCat,8",
      "an address book": "Ann,ann@example.com\nBob,bob@example.com",
      "numbers in JSON": "[1, 2, 3]",
    },
    "bad-json": { "another kind of JSON": '{ "name": "game", "files": ["dist", "packs"] }' },
  };
  for (const [kind, files] of Object.entries(refusals)) {
    for (const [name, file] of Object.entries(files)) {
      it(`is refused as ${kind}: ${name}`, async () => assert.deepEqual(await read(file), { kind }));
    }
  }

  it("is refused as unclear when each line has another separator", async () =>
    assert.deepEqual(await read("beach,pool\ncat;dog\nsun / moon"), { kind: "unclear-columns", line: 1 }));

  it("is refused as unclear when its heading leaves no column for the word", async () =>
    assert.deepEqual(await read("twin,category\npool,Places\ndog,Pets"), { kind: "unclear-columns", line: 2 }));

  it("names the line of an open quotation mark", async () => {
    assert.deepEqual(await read('word,twin\n"beach,pool\ncat,dog\n"sun",moon'), { kind: "open-quote", line: 2 });
  });

  it("is refused just past each limit", async () => {
    assert.equal((await read(`word,twin\n${pairs(LIMITS.packEntries)}`)).entries.length, LIMITS.packEntries);
    assert.deepEqual(await read(pairs(LIMITS.packEntries + 1)), { kind: "too-many-entries" });
    assert.deepEqual(await read(pairs(LIMITS.packEntries * 2)), { kind: "too-many-entries" });
    const sections = pairs(LIMITS.packEntries * 2).replaceAll("00\n", "00\nMore:\n");
    assert.deepEqual(await read(`First:\n${sections}`), { kind: "too-many-entries" });
    await assertReads("beach,pool".padEnd(LIMITS.packBytes), ["beach+pool"]);
    assert.deepEqual(await read("beach,pool".padEnd(LIMITS.packBytes + 1)), { kind: "too-large" });
  });

  it("never makes the reader throw, or leaves a gap in a sentence", () => {
    const piece = fc.constantFrom(
      ...'word twin sep= a b é 1. , ; | / - " [ ] { } : # \\ 🍕 \0 null'.split(" "),
      " ",
      "\n",
      "\t",
    );
    const text = fc.array(piece, { size: "medium" }).map((pieces) => pieces.join(""));
    const zip = fc.uint8Array().map((bytes) => Buffer.concat([Buffer.from("PK\x03\x04"), bytes]));
    const file = fc.oneof(text, fc.json(), fc.uint8Array(), zip);
    const property = fc.asyncProperty(file, async (file) => {
      const result = await read(file);
      for (const problem of result.warnings ?? [result])
        assert.doesNotMatch(packProblems[problem.kind](problem), /undefined/);
    });
    return fc.assert(property, { numRuns: 500 });
  });
});
