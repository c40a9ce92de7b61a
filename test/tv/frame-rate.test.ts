import assert from "node:assert/strict";
import { FrameRate } from "../../tv-client/drawing/frame-rate.ts";

/** Whether the screen counts as slow after each spell of [seconds, frames a second]. */
function slowAfter(...spells) {
  const rate = new FrameRate();
  let time = 0;
  return spells.map(([seconds, perSecond]) => {
    for (let frame = 0; frame < seconds * perSecond; frame += 1) rate.count((time += 1000 / perSecond));
    return rate.isSlow;
  });
}

describe("telling that frames come slowly", () => {
  it("takes a spell of them, and not one long frame or a set that shows 30 a second", () => {
    assert.deepEqual(slowAfter([2, 60], [60, 1 / 60], [2, 60], [5, 30], [3, 20]), [false, false, false, false, true]);
  });

  it("tries decoration again after ten quick seconds, and waits twice as long the next time", () => {
    assert.deepEqual(slowAfter([3, 10], [8, 60], [4, 60]), [true, true, false]);
    assert.deepEqual(slowAfter([3, 10], [12, 60], [3, 10], [12, 60], [10, 60]), [true, false, true, true, false]);
  });
});
