import assert from "node:assert/strict";
import { en } from "../../common/locales/en/index.ts";
import { useLocale } from "../../common/locales/text.ts";
import { seatsOf } from "../../common/protocol/read-view.ts";
import { seatStatusOf } from "../../tv-client/widgets/seat-status.ts";
import { dealt } from "../support/evening.ts";

describe("a seat’s status on the TV", () => {
  before(() => useLocale(en));

  it("says in a vote that cut a lap short that only those passed who did", () => {
    const evening = dealt("impostor", { players: 3, clues: "typed", laps: 2 }).says("sand").says("sun").waitsOut();
    const { view } = evening.says("wave").host("openVote");
    assert.deepEqual(
      seatsOf(view, view.lineup).map((seat) => [seatStatusOf(view, seat).words, ...seatStatusOf(view, seat).earlier]),
      [["wave", "sand"], ["sun"], [en.passed]],
    );
  });
});
