import assert from "node:assert/strict";
import { oddCaught, votedOut } from "../../bench/simulation/figures.ts";
import { dealt } from "../support/evening.ts";

describe("the simulation's figures", () => {
  it("count a revote with its round, and only the first round as a catch", () => {
    const evening = dealt("infiltrators", { players: 5, roles: { infiltrator: "Eve" } })
      .votes({ Ann: 2, Bob: 2, Eve: 1 })
      .votes({ Ann: 3, Bob: 2 })
      .votesOut("Eve");
    const { match } = evening.party;
    const seat = (name) => [{ match, seatId: evening.ids[name] }];

    assert.deepEqual(oddCaught([match]), { trials: 1, rate: 0, chance: 1 / 5 });
    assert.deepEqual(votedOut(seat("Ann"), "innocent"), { trials: 1, rate: 1, chance: 1 / 5 });
    assert.deepEqual(votedOut(seat("Eve"), "odd"), { trials: 2, rate: 1 / 2, chance: (1 / 5 + 1 / 4) / 2 });
    assert.equal(votedOut(seat("Eve"), "innocent").trials, 0);
  });
});
