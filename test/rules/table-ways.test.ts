import assert from "node:assert/strict";
import { dealt } from "../support/evening.ts";

describe("an open vote", () => {
  const pointing = (game = "impostor", roles = { impostor: "Fay" }) =>
    dealt(game, { roles, voting: "open", cases: 3 }).everyoneSpeaks();
  const declares = (evening, ...names) => evening.host("declare", { seatIds: names.map((name) => evening.ids[name]) });

  it("counts down, takes no ballots, and puts out whom the host enters, with no points for ballots", () => {
    const evening = pointing();
    assert.deepEqual(
      [evening.view.phase, evening.view.duration, evening.waitsOut().view.deadline],
      ["fingers", 6500, 0],
    );
    assert.equal(evening.refusal("Bob", "vote", { seatId: "s6" }), "wrong-phase");
    assert.deepEqual(
      [[], ["nobody"]].map((seatIds) => evening.refusal("Ann", "declare", { seatIds })),
      ["not-a-candidate", "not-a-candidate"],
    );
    assert.equal(declares(evening, "Fay").view.moment, "accused");
    assert.equal(evening.watchesReveal().guesses("Fay", "sea").scores.Bob, 2);
  });

  it("goes again among those who tied, when the host starts the count, and a second tie ends as any does", () => {
    const evening = declares(pointing(), "Bob", "Fay").watchesReveal();
    assert.deepEqual(evening.view.tied, ["s2", "s6"]);
    assert.deepEqual(
      [evening.view.revote, evening.view.deadline, evening.host("countDown").view.duration],
      [true, 0, 6500],
    );
    assert.deepEqual([evening.view.tied, evening.waitsOut().view.tied], [[], []]);
    assert.equal(evening.refusal("Ann", "declare", { seatIds: ["s3"] }), "not-a-candidate");
    assert.equal(declares(evening, "Bob", "Fay").watchesReveal().view.ending, "second-tie");
    const rounds = declares(pointing("infiltrators", { infiltrator: "Fay" }), "Bob", "Cat").watchesReveal();
    assert.equal(declares(rounds, "Bob", "Cat").watchesReveal().inPlay.length, 5);
  });
});

describe("clues at once", () => {
  const writing = (deal) =>
    dealt("one-word-unites", { roles: { impostor: "Fay" }, cluesAtOnce: true, ...deal }).everyoneIsReady();
  const texts = ({ view }) => view.clues.map(({ text }) => text);

  it("stay hidden until the last is in, and then turn over one by one in seat order", () => {
    const evening = writing();
    assert.deepEqual(
      ["", "the beach"].map((text) => evening.refusal("Bob", "clue", { text })),
      ["clue-missing", "own-word"],
    );
    for (const name of evening.inPlay.toReversed()) {
      assert.deepEqual(texts(evening), []);
      evening.does(name, "clue", { text: `by ${name}` });
    }
    assert.deepEqual(
      [texts(evening), texts(evening.waitsOut()), evening.speaker],
      [["by Ann"], ["by Ann", "by Bob"], "Bob"],
    );
    assert.deepEqual([evening.host("skip").view.phase, texts(evening).length], ["vote", 6]);
  });

  it("take a minute at a table of 20, at the very most, and whoever is late has passed", () => {
    const evening = dealt("infiltrators", { players: 20, cluesAtOnce: true }).everyoneIsReady();
    const began = evening.world.now;
    while (evening.view.phase !== "vote") evening.waitsOut();
    assert.deepEqual(
      [evening.world.now - began, evening.view.clues.filter(({ passed }) => passed).length],
      [60_000, 20],
    );
  });

  it("wait together for a host who approves clues, and a skip shows none of those", () => {
    function held() {
      const evening = writing().host("guard", { approveClues: true });
      for (const name of evening.inPlay) evening.does(name, "clue", { text: name });
      return evening;
    }
    assert.deepEqual([texts(held()), held().viewOf("Ann").seats.s1.secret.heldTexts.length], [[], 5]);
    assert.deepEqual(
      texts(
        held()
          .host("approve", { struck: ["s2"] })
          .host("skip"),
      ),
      ["Ann", "", "Cat", "Dan", "Eve", "Fay"],
    );
    assert.deepEqual(texts(held().host("skip")), ["Ann", "", "", "", "", ""]);
  });

  it("have a second lap, and give way to turns where someone has no word", () => {
    assert.deepEqual([writing({ laps: 2 }).host("skip").host("skip").view.phase], ["writing"]);
    for (const evening of [
      dealt("impostor", { cluesAtOnce: true }),
      dealt("infiltrators", { cluesAtOnce: true, amnesiac: true }),
    ])
      assert.equal(evening.everyoneIsReady().view.phase, "clues");
  });
});
