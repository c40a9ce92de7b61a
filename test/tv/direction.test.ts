import assert from "node:assert/strict";
import { directed, isRightToLeft } from "../../tv-client/drawing/direction.ts";

describe("the direction of text", () => {
  it("is that of the first letter in what a player typed", () => {
    const typed = ["יש שם GPS", "3 طوابق", "pizza וגם", "123"];
    assert.deepEqual(
      typed.map((text) => isRightToLeft(text, true)),
      [true, true, false, false],
    );
  });

  it("stays left to right in a sentence that names somebody, with each name kept apart from what follows", () => {
    assert.deepEqual(
      ["דנה is innocent", "“שלום!”"].map((text) => isRightToLeft(text, false)),
      [false, true],
    );
    assert.equal(directed("דנה 2, ليلى and 3 more", false), "דנה 2\u200e, ليلى\u200e and 3 more");
  });
});
