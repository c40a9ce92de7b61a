import assert from "node:assert/strict";
import fc from "fast-check";
import { fitText } from "../../tv-client/drawing/fit-text.ts";

const measure = (text, size) => (Array.from(text).length * size) / 2;
const ROOM = { width: 150, lines: 2, height: 64, largest: 48, smallest: 30 };
const fit = (text) => fitText(text, ROOM, measure);

describe("fitting text into a box", () => {
  it("shrinks, then wraps between words, then breaks a word evenly, and only then cuts it short", () => {
    const fitted = ["Maya", "Priyanka", "Uncle Augustus", "Bartholomew", "only on very special days"].map(fit);
    assert.deepEqual(
      fitted.map(({ size, lines }) => [size, ...lines]),
      [
        [48, "Maya"],
        [36, "Priyanka"],
        [32, "Uncle", "Augustus"],
        [32, "Bartho-", "lomew"],
        [30, "only on", "very spec…"],
      ],
    );
  });

  it("breaks Chinese with no hyphen, and never inside an emoji", () => {
    assert.deepEqual(fit("一二三四五六七八九十一二").lines, ["一二三四五六", "七八九十一二"]);
    assert.deepEqual(fit("👩‍👩‍👧".repeat(4)).lines, ["👩‍👩‍👧👩‍👩‍👧", "👩‍👩‍👧👩‍👩‍👧"]);
  });

  it("shows a hyphen of its own only at the end of a line", () => {
    assert.deepEqual(fit("abcdefghijklmnopqrstu").lines, ["abcdefg-", "hijklmnop…"]);
  });

  it("always stays in the box", () => {
    const staysIn = (text) => {
      const { size, lines } = fit(text);
      return size >= 30 && lines.length * size <= 64 && lines.every((line) => measure(line, size) <= 150);
    };
    fc.assert(fc.property(fc.string({ maxLength: 40, size: "max" }), staysIn), { seed: 1, numRuns: 500 });
  });
});
