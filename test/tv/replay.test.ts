import assert from "node:assert/strict";
import { en } from "../../common/locales/en/index.ts";
import { useLocale } from "../../common/locales/text.ts";
import { seatsOf } from "../../common/protocol/read-view.ts";
import { callsOf, holdingOf, saidBy } from "../../tv-client/replay/record.ts";
import { beatsOf, PARANOIA_MS, replayTime } from "../../tv-client/replay/script.ts";
import { BEACH, paranoid, solved, talking } from "../support/evidence.ts";
import { USUAL } from "../support/long-words.ts";

const ended = (players, settings, typing = BEACH) => solved(talking(typing, players, settings), typing);
const ask = (question, { view, ids }, name) => question(view, seatsOf(view, [ids[name]])[0]);
const words = (...asked) => ask(...asked).map(({ text }) => text);

describe("the result’s replay", () => {
  before(() => useLocale(en));

  it("gives every clue in the order given, picks out the odd side’s, and ends on the ballots", () => {
    const evening = ended(6, { round: 2 });
    const beats = beatsOf(evening.view);
    const said = beats.slice(0, -1).map(({ seatId, nth }) => words(saidBy, evening, evening.nameOf(seatId))[nth]);
    assert.deepEqual(
      said,
      evening.view.clues.map(({ text }) => text),
    );
    assert.deepEqual(evening.namesOf(beats.filter(({ isOdd }) => isOdd).map(({ seatId }) => seatId)), ["Theo", "Theo"]);
    assert.ok(beats.every(({ at }, index) => index === 0 || at > beats[index - 1].at));
    assert.equal(beats.at(-1).seatId, "");
  });

  it("is whole at least four seconds before a night’s standings, at any table", () => {
    for (const { view } of [
      ended(3, { cases: 3 }),
      ended(12, { cases: 3, clues: "spoken" }),
      ended(20, { cases: 3, round: 3 }, USUAL),
      paranoid(BEACH, 12, 2, { cases: 3, clues: "spoken" }),
    ]) {
      const beats = beatsOf(view);
      assert.ok(beats.at(-1).at <= view.duration - 4000, `${view.lineup.length} players end at ${beats.at(-1).at}`);
      assert.ok(beats[1].at - beats[0].at >= 100, "the clues come all at once");
      assert.equal(beats[0].at > PARANOIA_MS, view.ending === "paranoia");
    }
  });

  it("keeps to the server’s clock in a night, and is whole once the host has gone back to it", () => {
    const evening = ended(4, { cases: 3 }).waits(2000);
    assert.equal(replayTime(evening.view, evening.world.now, null), 2000);
    evening.waitsOut().host("standings", { shown: false });
    assert.equal(replayTime(evening.view, evening.world.now, evening.world.now), Infinity);
  });

  it("plays in free play on a page that saw the match end, and is whole on any other", () => {
    const { view } = ended(4);
    assert.deepEqual([replayTime(view, 5000, 3000), replayTime(view, 5000, null)], [2000, Infinity]);
  });

  it("says who held what, in place of the clues where those were spoken", () => {
    const [typed, spoken] = ["typed", "spoken"].map((clues) => ended(5, { clues, power: "judge" }));
    assert.deepEqual(
      ["Priya", "Theo"].map((name) => words(holdingOf, typed, name)),
      [
        ["beach", "Judge"],
        ["Impostor", "No word"],
      ],
    );
    assert.deepEqual(
      ["Priya", "Theo"].map((name) => words(saidBy, spoken, name)),
      [["beach"], ["No word", "Say that clue again!"]],
    );
  });

  it("marks tips and ballots right or wrong, and only counts ballots that are hidden", () => {
    const [open, hidden] = [true, false].map((showVoters) => ended(7, { round: 3, showVoters }));
    const marks = (evening, name) =>
      ask(callsOf, evening, name).map(({ kind, isRight, ballots }) => [kind, isRight ?? ballots]);
    assert.deepEqual(
      ["Priya", "Gus", "Maya", "Theo"].flatMap((name) => marks(open, name)),
      [
        ["tip", true],
        ["tip", false],
        ["ballot", true],
        ["ballot", false],
      ],
    );
    assert.deepEqual([marks(hidden, "Theo"), marks(hidden, "Bea")], [[["count", 4]], []]);
  });

  it("credits whoever called Paranoia, and a Jester who was first out", () => {
    const allOfUs = paranoid(BEACH, 5, 1);
    const jest = talking(BEACH, 5, { power: "jester" }).host("skip").votesOut("Priya");
    assert.deepEqual(
      [words(holdingOf, allOfUs, "Maya"), words(holdingOf, allOfUs, "Gus"), words(holdingOf, jest, "Priya")],
      [["Called it", "Impostor"], ["Impostor"], ["beach", "Jester wins"]],
    );
  });
});
