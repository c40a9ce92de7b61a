import assert from "node:assert/strict";
import fc from "fast-check";
import { damageBetween } from "../../tv-client/drawing/damage.ts";

const OWNERS = Array.from({ length: 6 }, (_, id) => ({ id }));
const SIDE = 8;

const placed = (owner, left, top) => ({
  owner,
  pose: [left, top],
  box: { left, top, right: left + 3, bottom: top + 3 },
});
const holds = ({ left, top, right, bottom }, x, y) => x >= left && x < right && y >= top && y < bottom;
const stackAt = (frame, x, y) => JSON.stringify(frame.filter(({ box }) => holds(box, x, y)));

describe("what a frame paints again", () => {
  it("is nothing when nothing has changed, and only around the one picture that has moved", () => {
    const frame = (left) => [placed(OWNERS[0], 50, 50), placed(OWNERS[1], left, 0)];
    assert.deepEqual(damageBetween(frame(0), frame(0)), []);
    assert.deepEqual(damageBetween(frame(0), frame(1)), [{ left: 0, top: 0, right: 4, bottom: 3 }]);
  });

  it("holds every pixel where a picture came, went, moved or changed places with another", () => {
    // Few moves, so that most pictures keep their pose and differ only in order.
    const frame = fc
      .tuple(fc.shuffledSubarray(OWNERS), fc.constantFrom(...OWNERS))
      .map(([owners, moved]) => owners.map((owner) => placed(owner, owner.id, owner === moved ? 2 : 0)));
    const property = fc.property(frame, frame, (before, after) => {
      const boxes = damageBetween(before, after);
      for (let x = 0; x < SIDE; x += 1)
        for (let y = 0; y < SIDE; y += 1)
          assert.ok(stackAt(before, x, y) === stackAt(after, x, y) || boxes.some((box) => holds(box, x, y)));
    });
    fc.assert(property, { seed: 1, numRuns: 500 });
  });
});
