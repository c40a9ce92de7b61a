import assert from "node:assert/strict";
import { dealt } from "../support/evening.ts";

const eventsOf = (evening) => evening.view.events.map(({ kind, seatId }) => `${kind} ${evening.nameOf(seatId)}`.trim());

describe("a match’s public events", () => {
  it("tell its story in order", () => {
    const evening = dealt("impostor", { roles: { impostor: "Fay" } }).everyoneIsReady();
    evening.waitsOut().host("skip").votes({ Fay: 3, Ann: 3 }).votesOut("Fay").guesses("Fay", "sea").host("acceptGuess");
    assert.deepEqual(
      eventsOf(evening).join(", "),
      "round, passed Ann, ended-turn Bob, vote, tie, revote, accused Fay, out Fay, wrong-guess Fay, ended, " +
        "accepted-guess Fay, ended",
    );
  });

  it("come no sooner than the moment that shows them", () => {
    const evening = dealt("impostor", { roles: { impostor: "Fay" } }).casts({ Fay: 5, Ann: 1 });
    const latest = {};
    const watch = () => {
      for (; evening.view.phase === "reveal"; evening.waitsOut())
        latest[evening.view.moment] = eventsOf(evening).at(-1);
    };
    watch();
    evening.does("Fay", "guess", { text: "beach" });
    watch();
    assert.deepEqual(latest, {
      count: "vote",
      decider: "vote",
      accused: "accused Fay",
      unmask: "out Fay",
      guess: "out Fay",
      verdict: "right-guess Fay",
    });
  });

  it("leave a record of each match with the party", () => {
    const evening = dealt("one-word-unites", { players: 3, roles: { impostor: "Cat" } });
    evening.votesOut("Cat").guesses("Cat", "beach").host("start").host("abandon").host("start");
    const [first, second] = evening.party.records;
    assert.deepEqual(
      [first.game, first.word, first.twin, first.ending, second.ending, evening.party.records.length],
      ["one-word-unites", "beach", "pool", "right-guess", "abandoned", 2],
    );
    assert.deepEqual(first.players[2], {
      id: "s3",
      side: "odd",
      won: true,
      out: true,
      hits: 0,
      named: 2,
      guessedRight: true,
      survived: 0,
    });
  });
});
