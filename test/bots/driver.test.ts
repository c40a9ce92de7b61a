import assert from "node:assert/strict";
import { mock } from "node:test";
import { botStep } from "../../server/party/bot-step.ts";
import { viewFor } from "../../server/party/view/party-view.ts";
import { BotDriver } from "../../server/rooms/bot-driver.ts";
import { dealt } from "../support/evening.ts";

describe("a computer player that is a ghost", () => {
  beforeEach(() => mock.timers.enable({ apis: ["setTimeout"] }));
  afterEach(() => mock.reset());

  /** Ann is out, and a vote is open. `thinks` gives her the time for two moves. */
  function haunted() {
    const evening = dealt("infiltrators", { players: 8, roles: { infiltrator: "Hal" }, twists: ["ghosts"] });
    evening.votesOut("Ann").everyoneSpeaks();
    const seats = evening.party.seats.map((seat) => (seat.name === "Ann" ? { ...seat, deviceId: null } : seat));
    evening.keep({ ...evening.party, seats });
    const follow = () => driver.follow(viewFor(evening.party, Object.values(evening.ids), evening.world));
    const driver = new BotDriver(evening.world.chance, (seatId) => {
      evening.keep(botStep(evening.party, seatId, evening.world));
      follow();
    });
    function thinks() {
      follow();
      mock.timers.tick(5000);
      mock.timers.tick(5000);
      return evening.viewOf("Ann").seats[evening.ids.Ann].secret;
    }
    return { evening, thinks };
  }

  it("gives its tip as well as its ballot", () => {
    const { vote, tip } = haunted().thinks();
    assert.deepEqual([vote !== "", tip !== ""], [true, true]);
  });

  it("votes again when its suspect leaves", () => {
    const { evening, thinks } = haunted();
    thinks();
    evening.accuses("Ann", "Cat").does("Cat", "leave");
    assert.notEqual(thinks().vote, "");
  });
});
