import assert from "node:assert/strict";
import fc from "fast-check";
import { fitText } from "../../common/ui/fit-text.ts";

const measure = (text, size) => (Array.from(text).length * size) / 2;
const ROOM = { width: 150, lines: 2, height: 64, largest: 48, smallest: 30 };
const fit = (text) => fitText(text, ROOM, measure);

describe("fitting text into a box", () => {
  it("wraps after a hyphen, but not after those of a flag", () =>
    assert.deepEqual(
      ["or with --share", "share-online"].map((text) => fit(text).lines),
      [
        ["or with", "--share"],
        ["share-", "online"],
      ],
    ));

  it("shrinks, wraps between words, squeezes a little, breaks a word evenly with no hyphen, and squeezes the rest", () => {
    const fitted = [
      "Maya",
      "Priyanka",
      "Uncle Augustus",
      "grandmother",
      "Donaudampfschiff",
      "only on very special days of the year",
    ].map(fit);
    assert.deepEqual(
      fitted.map(({ size, squeeze, lines }) => [size, Math.round(squeeze * 100), ...lines]),
      [
        [48, 100, "Maya"],
        [36, 100, "Priyanka"],
        [32, 100, "Uncle", "Augustus"],
        [30, 91, "grandmother"],
        [32, 100, "Donaudam", "pfschiff"],
        [30, 50, "only on very special", "days of the year"],
      ],
    );
  });

  it("wraps Chinese anywhere, rather than squeeze it, and does not call that broken", () => {
    const { lines, squeeze, broken } = fit("龍".repeat(12));
    assert.deepEqual([lines.length, squeeze, broken], [2, 1, false]);
  });

  it("never breaks inside an emoji", () => {
    assert.deepEqual(fit("👩‍👩‍👧".repeat(4)).lines, ["👩‍👩‍👧👩‍👩‍👧", "👩‍👩‍👧👩‍👩‍👧"]);
  });

  it("always stays in the box, with nothing left out and nothing added", () => {
    const staysWhole = (text) => {
      const { size, lines, squeeze } = fit(text);
      assert.equal(lines.join("").replace(/\s/g, ""), text.replace(/\s/g, ""));
      return size >= 30 && lines.length * size <= 64 && lines.every((line) => measure(line, size) * squeeze <= 150.001);
    };
    fc.assert(fc.property(fc.string({ maxLength: 40, size: "max" }), staysWhole), { seed: 1, numRuns: 500 });
  });
});
