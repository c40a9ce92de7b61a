import assert from "node:assert/strict";
import { plain } from "../../common/locales/emphasis.ts";
import { loadLocale, useLocale } from "../../common/locales/text.ts";
import { pointColumns, raceHeadline } from "../../common/present/race.ts";
import { NAMES } from "../support/names.ts";
import { nightOf, playsCase, withPoints } from "../support/night-screens.ts";

describe("the standings of a night", () => {
  before(async () => useLocale(await loadLocale("en")));
  const table = () => nightOf(NAMES.slice(0, 4));
  const { view } = playsCase(table(), "Ann");
  /** Ann, Bob, Cat and Dan, each as their score before the case and after it. */
  function headline(scores, over = false) {
    const paid = scores.split(" ").map((pair) => pair.split(">").map(Number));
    const seats = withPoints(
      view,
      paid.map(([before, after]) => [before, { win: after - before }]),
    );
    return plain(raceHeadline({ ...seats, night: { ...view.night, over } }));
  }

  for (const [scores, expected, over] of [
    ["0>0 0>0 0>0 0>0", "Nobody scores"],
    ["5>5 2>2 0>0 0>0", "Nobody scores"],
    ["0>5 0>0 0>0 0>0", "Ann takes the lead"],
    ["5>5 3>6 0>0 0>0", "Bob takes the lead"],
    ["5>8 5>7 0>0 0>0", "Ann breaks away"],
    ["5>8 3>5 0>0 0>0", "Ann pulls ahead"],
    ["5>7 3>5 0>0 0>0", "Ann holds the lead"],
    ["5>5 1>1 0>4 0>0", "Cat closes in"],
    ["5>5 1>3 1>3 0>0", "The pack gains on Ann"],
    ["5>5 3>5 0>0 0>0", "Bob catches Ann"],
    ["3>5 5>5 0>0 0>0", "Ann catches Bob"],
    ["3>5 3>5 0>0 0>0", "Ann and Bob lead"],
    ["2>5 2>5 4>4 0>0", "Ann and Bob lead"],
    ["0>0 0>3 0>3 0>3", "3 share the lead"],
    ["3>3 0>3 0>3 0>3", "Everyone is level"],
    ["9>9 3>7 0>0 0>0", "Ann wins the night", true],
    ["9>9 3>3 0>0 0>0", "Ann wins the night", true],
    ["9>9 3>13 0>0 0>0", "Bob steals the night", true],
    ["9>9 3>9 0>0 0>0", "Ann and Bob win", true],
    ["9>9 3>9 5>9 0>0", "3 share the night", true],
    ["0>0 0>0 0>0 0>0", "Nobody scores", true],
  ])
    it(`say “${expected}” of ${scores}${over ? " after the last case" : ""}`, () =>
      assert.equal(headline(scores, over), expected));

  it("keep a leader who has left in the lead, and do not count a latecomer's start as a gain", () => {
    const evening = playsCase(table(), "Ann", { accuses: "Bob" }).removes("Dan").joins("Eve");
    assert.equal(plain(raceHeadline(evening.view)), "Ann takes the lead");
    assert.equal(plain(raceHeadline(evening.does("Ann", "leave").view)), "Ann takes the lead");
  });

  it("have a column only for the kinds of point that somebody earned", () => {
    const labels = (shown) => pointColumns(Object.values(shown.seats)).map(({ label }) => label);
    assert.deepEqual(labels(view), ["Win", "Right ballot"]);
    assert.deepEqual(labels(withPoints(view, [[3]])), []);
  });

  it("put the kinds that paid least in one column, so that each row still adds up", () => {
    const paid = [
      [0, { win: 2, ballot: 1 }],
      [0, { win: 2, tip: 1 }],
      [0, { survival: 3, guess: 1 }],
      [0, { jester: 4 }],
    ];
    const seats = Object.values(withPoints(view, paid).seats);
    const columns = pointColumns(seats, 4);
    assert.deepEqual(
      columns.map(({ kind }) => kind),
      ["win", "survival", "jester", "other"],
    );
    assert.deepEqual(
      seats.map((seat) => columns.reduce((sum, { pointsOf }) => sum + pointsOf(seat), 0)),
      [3, 3, 4, 4],
    );
    assert.equal(pointColumns(seats, 6).length, 6);
  });
});
