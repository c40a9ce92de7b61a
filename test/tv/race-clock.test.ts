import assert from "node:assert/strict";
import { raceMoment } from "../../tv-client/race/clock.ts";

/** What the standings show over time, each different picture once. */
function pictures(plan, ms) {
  const shown = Array.from({ length: ms / 20 }, (_, frame) => {
    const { ledger, landed, run } = raceMoment(plan, frame * 20);
    const stage =
      run === 1 ? "finished" : run > 0 ? "running" : `${landed.filter((share) => share === 1).length} landed`;
    return `${ledger === null ? "street" : `ledger ${ledger + 1}`}, ${stage}`;
  });
  return shown.filter((picture, index) => picture !== shown[index - 1]);
}

describe("the standings’ clock", () => {
  it("lands the columns one after another, and then runs the race once", () => {
    assert.deepEqual(pictures({ players: 8, columns: 2 }, 60_000), [
      "street, 0 landed",
      "street, 1 landed",
      "street, 2 landed",
      "street, running",
      "street, finished",
    ]);
  });

  it("comes to an end when nobody has scored", () => {
    assert.equal(pictures({ players: 3, columns: 0 }, 3000).at(-1), "street, finished");
  });

  it("shows a crowd its ledgers first, and after the race every page in turn", () => {
    assert.deepEqual(pictures({ players: 21, columns: 1 }, 25_000), [
      "ledger 1, 0 landed",
      "ledger 1, 1 landed",
      "street, 1 landed",
      "street, running",
      "street, finished",
      "ledger 1, finished",
      "ledger 2, finished",
      "street, finished",
    ]);
  });
});
