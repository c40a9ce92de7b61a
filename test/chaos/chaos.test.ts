import assert from "node:assert/strict";
import { chaos } from "./chaos.ts";

describe("chaos @long", function () {
  this.timeout(300_000);

  it("loses nothing and leaks nothing in 40 matches of drops, duplicates, reloads, removals and kills", async () => {
    const counts = await chaos({ seed: 1, matches: 40, parties: 4, stepsBetweenKills: 50 });
    assert.deepEqual(
      Object.keys(counts).filter((kind) => counts[kind] === 0),
      [],
    );
  });
});
