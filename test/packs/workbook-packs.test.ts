import assert from "node:assert/strict";
import { LIMITS } from "../../common/protocol/limits.ts";
import { assertReads, read } from "./reading.ts";
import { workbook, zipped } from "./workbooks.ts";

const rows = [
  ["beach", "pool"],
  ["R&B", "crêpe"],
];
const PAIRS = ["beach+pool", "R&B+crêpe"];
const assertRefused = async (file, kind) => assert.deepEqual(await read(file), { kind });

describe("a pack in a workbook", () => {
  it("is read with or without a header, wherever it starts", async () => {
    await assertReads(workbook({ rows }), PAIRS);
    await assertReads(workbook({ rows: [["Our words"], [], ["Wort", "Zwilling"], ...rows] }), PAIRS);
    await assertReads(workbook({ rows: [[], ...rows.map((row) => [null, ...row])] }), PAIRS);
  });

  it("may be a list pasted into one column", () =>
    assertReads(workbook({ rows: [["1. beach / pool"], [], ["2. R&B / crêpe"], ["3. pool / beach"]] }), PAIRS, [
      "duplicate 4 1",
    ]));

  it("takes a number as a word, and reports a date by its row", () =>
    assertReads(
      workbook({ rows: [["word", "twin"], [1984, "Dune"], [], [new Date(0), "x"]] }),
      ["1984+Dune"],
      ["not-a-word 4"],
    ));

  it("prefers the sheet with a header, and says that there are others", () =>
    assertReads(workbook({ rows: [["Read me"]] }, { rows: [["word", "twin"], ...rows] }), PAIRS, ["other-sheets"]));

  it("passes over hidden and empty sheets", () =>
    assertReads(workbook({ rows: [["old", "older"]], hidden: true }, {}, { rows }), PAIRS));

  it("is not made large by formatted empty cells", () =>
    assertReads(workbook({ rows, xml: '<row r="1048576"><c r="XFD1048576" s="1"/></row>' }), PAIRS));

  it("is refused when it unpacks to far more, and as damaged when it declares less than it holds", async () => {
    const file = Buffer.from(workbook({ rows, xml: " ".repeat(LIMITS.packBytes * 11) }));
    await assertRefused(file, "too-large");
    const declaredSize = file.lastIndexOf("xl/worksheets/sheet1.xml") - 22;
    file.writeUInt32LE(100, declaredSize);
    await assertRefused(file, "bad-workbook");
  });

  it("is refused when one shared text would fill the memory", () =>
    assertRefused(workbook({ rows: Array.from({ length: 200 }, () => ["x".repeat(30_000)]) }), "too-large"));

  it("is refused with too many rows", () => {
    const many = Array.from({ length: LIMITS.packEntries + 1 }, (_, n) => [`w${n}`, `t${n}`]);
    return assertRefused(workbook({ rows: many }), "too-many-entries");
  });

  it("is refused when empty, cut short or another kind of archive", async () => {
    await assertRefused(workbook({}), "no-words");
    await assertRefused(workbook({ rows }).subarray(0, 300), "bad-workbook");
    await assertRefused(zipped({ "content.xml": "<office/>" }), "bad-workbook");
    await assertRefused(zipped({ "word/document.xml": "<document/>" }), "not-text");
  });
});
