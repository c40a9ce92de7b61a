import assert from "node:assert/strict";
import { mock } from "node:test";
import { LiveParty } from "../../server/rooms/live-party.ts";
import { dealt } from "../support/evening.ts";

describe("a computer that sleeps during a turn", () => {
  let now;
  beforeEach(() => {
    mock.timers.enable({ apis: ["setTimeout"] });
    mock.method(Date, "now", () => now);
  });
  afterEach(() => mock.reset());

  async function speaking() {
    const { party, world } = dealt("impostor").everyoneIsReady();
    now = world.now;
    const live = new LiveParty(
      { party, savedAt: now, save: async () => "saved" },
      { changed() {}, async prepare() {} },
      console,
    );
    await live.admit((admitted) => admitted);
    return live;
  }
  async function runs(seconds) {
    for (let second = 0; second < seconds; second += 1) {
      now += 1000;
      mock.timers.tick(1000);
      await new Promise(setImmediate);
    }
  }
  const turnOf = ({ party }) => [party.match.stage.speakerId, party.clock.deadline - now];

  it("gives the speaker the time that they had, and then ends the turn once", async () => {
    const live = await speaking();
    await runs(5);
    now += 600_000;
    await runs(1);
    assert.deepEqual(turnOf(live), ["s1", 25_000]);
    await runs(25);
    assert.deepEqual(turnOf(live), ["s2", 30_000]);
  });

  for (const [first, happen] of Object.entries({
    "an action": (live) => live.change((party) => ({ ...party })),
    "the last screen’s going": (live) => live.holdIf(() => true),
  })) {
    it(`does so too when ${first} is the first thing after waking`, async () => {
      const live = await speaking();
      await runs(5);
      now += 600_000;
      await happen(live);
      assert.deepEqual(turnOf(live), ["s1", 25_000]);
    });
  }
});
