import assert from "node:assert/strict";
import { dealt, Evening } from "../support/evening.ts";

const beach = (settings = {}) =>
  dealt("impostor", { players: 6, word: "beach", roles: { impostor: "Fay" }, ...settings });

describe("Impostor", () => {
  it("gives the table the match when the caught impostor guesses “sea” for “beach”", () => {
    const match = beach()
      .everyoneSpeaks(["sand", "sun", "towel", "waves", "holiday", "summer"])
      .votes({ Fay: 4, Ann: 1, Bob: 1 })
      .guesses("Fay", "sea");
    assert.equal(match.view.winner, "table");
    assert.deepEqual(match.scores, { Ann: 1, Bob: 1, Cat: 1, Dan: 1, Eve: 1, Fay: 0 });
  });

  it("shows the word on every phone but the impostor’s", () => {
    const match = beach();
    assert.deepEqual(
      match.inPlay.map((name) => match.cardOf(name)),
      ["beach", "beach", "beach", "beach", "beach", ""],
    );
  });

  it("gives the caught impostor the match for a right guess", () => {
    assert.deepEqual(beach().votesOut("Fay").guesses("Fay", "The Beaches!").winners, ["Fay"]);
  });

  it("accepts a spelling that the pack lists, and no typo", () => {
    assert.deepEqual(
      beach({ word: "doughnut", also: ["donut"] })
        .votesOut("Fay")
        .guesses("Fay", "donut").winners,
      ["Fay"],
    );
    assert.equal(beach().votesOut("Fay").guesses("Fay", "peach").view.winner, "table");
  });

  it("gives the impostor the match at once when anyone else has the most votes", () => {
    const match = beach().votes({ Bob: 3, Fay: 2, Ann: 1 });
    assert.deepEqual([match.view.ending, match.winners], ["innocent-out", ["Fay"]]);
    assert.deepEqual([match.seat("Bob").inPlay, match.seat("Fay").inPlay], [false, true]);
  });

  it("holds one revote among the tied, in which everyone votes and no clock runs", () => {
    const match = beach().votes({ Fay: 2, Bob: 2, Ann: 1, Cat: 1 });
    assert.deepEqual(
      [match.view.revote, match.namesOf(match.view.candidates), match.view.deadline],
      [true, ["Bob", "Fay"], 0],
    );
    assert.equal(match.refusal("Dan", "vote", { seatId: match.ids.Ann }), "not-a-candidate");
    assert.equal(match.votes({ Fay: 4, Bob: 2 }).view.guesserId, match.ids.Fay);
  });

  it("gives the impostor the match on a second tie", () => {
    const match = beach().votes({ Ann: 3, Bob: 3 }).votes({ Ann: 3, Bob: 3 });
    assert.deepEqual([match.view.ending, match.winners], ["second-tie", ["Fay"]]);
  });

  it("goes round twice if the table agrees on it before the first clue", () => {
    const match = beach().host("configure", { laps: 2 }).everyoneSpeaks();
    assert.deepEqual(match.view.clues.map((clue) => clue.lap).join(""), "111111222222");
    assert.equal(beach().says("sand").refusal("Ann", "configure", { laps: 2 }), "wrong-phase");
  });

  it("counts a skipped guess as wrong", () => {
    assert.equal(beach().votesOut("Fay").host("skip").watchesReveal().view.ending, "wrong-guess");
  });

  it("takes a guess only from the one who was caught, and not an empty one", () => {
    const match = beach().votesOut("Fay");
    assert.equal(match.refusal("Bob", "guess", { text: "beach" }), "not-your-guess");
    assert.equal(match.refusal("Fay", "guess", { text: "  " }), "guess-missing");
    assert.equal(match.refusal("Fay", "guess", { text: "x".repeat(41) }), "guess-too-long");
  });

  it("lets the host count a wrong guess as right, once, until the next deal", () => {
    const match = beach().votesOut("Fay").guesses("Fay", "seaside").host("acceptGuess");
    assert.deepEqual(match.scores, { Ann: 0, Bob: 0, Cat: 0, Dan: 0, Eve: 0, Fay: 1 });
    assert.equal(match.refusal("Ann", "acceptGuess"), "no-guess-to-accept");
    assert.equal(
      beach().votesOut("Fay").guesses("Fay", "sea").host("start").refusal("Ann", "acceptGuess"),
      "no-guess-to-accept",
    );
  });

  it("seats 3 to 12", () => {
    assert.deepEqual(
      [2, 3, 12, 13].map((players) => new Evening(players).refusal("Ann", "start")),
      ["too-few-players", null, null, "too-many-players"],
    );
    assert.equal(new Evening(13).view.cannotStart, "too-many-players");
  });

  describe("house rules", () => {
    it("deals a second impostor only when chosen, and only at eight or more", () => {
      const impostors = (players, secondImpostor) =>
        dealt("impostor", { players, secondImpostor }).holders("impostor").length;
      assert.deepEqual([impostors(8, false), impostors(7, true), impostors(8, true)], [1, 1, 2]);
    });

    it("lets whichever impostor is caught guess for both", () => {
      const caught = () => beach({ players: 8, roles: { impostor: ["Fay", "Hal"] } }).votesOut("Hal");
      assert.equal(caught().seat("Fay").role, "");
      assert.deepEqual(caught().guesses("Hal", "beach").winners, ["Fay", "Hal"]);
      assert.deepEqual(caught().guesses("Hal", "sea").winners, ["Ann", "Bob", "Cat", "Dan", "Eve", "Gus"]);
    });

    it("shows the category only when chosen", () => {
      assert.deepEqual([beach().view.category, beach({ categoryHint: true }).view.category], ["", "Places"]);
    });
  });
});

describe("One Word Unites", () => {
  const nearMiss = () => dealt("one-word-unites", { players: 4, roles: { impostor: "Cat" } });

  it("gives the odd player the twin, on a card like any other", () => {
    const match = nearMiss();
    assert.deepEqual(
      match.inPlay.map((name) => match.cardOf(name)),
      ["beach", "beach", "pool", "beach"],
    );
    assert.equal(match.viewOf("Cat").seats[match.ids.Cat].role, "");
  });

  it("has the caught player guess the table’s word, not their own", () => {
    assert.deepEqual(nearMiss().votesOut("Cat").guesses("Cat", "beach").winners, ["Cat"]);
    assert.deepEqual(nearMiss().votesOut("Cat").guesses("Cat", "pool").winners, ["Ann", "Bob", "Dan"]);
  });

  it("shows every word and role at the result", () => {
    const { view } = nearMiss().votesOut("Bob");
    assert.deepEqual([view.word, view.twin], ["beach", "pool"]);
    assert.deepEqual(
      Object.values(view.seats).map((seat) => `${seat.role} ${seat.shownWord}`),
      ["civilian beach", "civilian beach", "impostor pool", "civilian beach"],
    );
  });
});
