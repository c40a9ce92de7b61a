import assert from "node:assert/strict";
import { dealt } from "../support/evening.ts";

const impostor = (players = 5) => dealt("impostor", { players, roles: { impostor: "Cat" } });
const infiltrators = () => dealt("infiltrators", { players: 7, roles: { infiltrator: "Fay", amnesiac: "Gus" } });

describe("coming and going", () => {
  it("has a latecomer watch, and deals them into the next match", () => {
    const match = impostor(3).everyoneIsReady().joins("Zoe");
    assert.deepEqual([match.seat("Zoe").inPlay, match.cardOf("Zoe")], [false, ""]);
    assert.equal(match.everyoneSpeaks().refusal("Zoe", "vote", { seatId: match.ids.Cat }), "not-in-play");
    assert.deepEqual(match.votesOut("Cat").guesses("Cat", "sea").winners, ["Ann", "Bob"]);
    assert.ok(match.host("start").inPlay.includes("Zoe"));
  });

  it("plays Impostor on without a civilian, and keeps their role back", () => {
    const match = impostor().everyoneIsReady().does("Eve", "leave");
    assert.equal(match.seat("Eve").role, "");
    assert.deepEqual(match.votesOut("Cat").guesses("Cat", "sea").winners, ["Ann", "Bob", "Dan"]);
    assert.equal(match.host("start").view.seatOrder.includes(match.ids.Eve), false);
  });

  it("makes Impostor void when the impostor goes, or fewer than three remain", () => {
    const outcome = (match) => [match.view.winner, match.view.ending, match.winners];
    assert.deepEqual(outcome(impostor().removes("Cat")), ["void", "impostor-left", []]);
    assert.deepEqual(outcome(impostor(3).removes("Bob")), ["void", "too-few-left", []]);
  });

  it("lets a closed vote stand, whoever leaves and at whichever moment", () => {
    for (const [accused, leaver, ending] of [
      ["Cat", "Cat", "wrong-guess"],
      ["Cat", "Bob", "wrong-guess"],
      ["Ann", "Cat", "innocent-out"],
      ["Ann", "Bob", "innocent-out"],
    ]) {
      for (let moments = 0; moments < 4; moments += 1) {
        const match = impostor(3).casts({ [accused]: 2, Bob: 1 });
        for (let seen = 0; seen < moments; seen += 1) match.waitsOut();
        match.does(leaver, "leave").watchesReveal();
        if (match.view.phase === "guess") match.guesses("Cat", "sea");
        assert.equal(match.view.ending, ending, `${leaver} left after ${moments}`);
      }
    }
  });

  it("lets the caught impostor finish their guess when an innocent leaves a table of three", () => {
    assert.deepEqual(impostor(3).votesOut("Cat").does("Bob", "leave").guesses("Cat", "beach").winners, ["Cat"]);
  });

  it("makes a match void after a tie, if its revote cannot be played", () => {
    const tied = (players) => impostor(players).casts({ Ann: 1, Bob: 1, Cat: 1 });
    assert.equal(tied(3).does("Bob", "leave").watchesReveal().view.ending, "too-few-left");
    assert.equal(tied(4).host("reveal").does("Cat", "leave").watchesReveal().view.ending, "impostor-left");
  });

  it("counts the guess of a caught impostor who goes as wrong, for good", () => {
    const match = impostor().votesOut("Cat").does("Cat", "leave").watchesReveal();
    assert.deepEqual([match.view.ending, match.view.canAcceptGuess], ["wrong-guess", false]);
  });

  it("puts a leaver out of Infiltrators with their role shown and no guess", () => {
    const match = infiltrators().everyoneIsReady().removes("Gus");
    assert.deepEqual(
      [match.seat("Gus").role, match.seat("Gus").inPlay, match.view.phase],
      ["amnesiac", false, "clues"],
    );
    assert.equal(match.removes("Fay").view.ending, "impostors-out");
  });

  it("lets the Amnesiac finish their guess when the last Infiltrator leaves meanwhile", () => {
    assert.deepEqual(infiltrators().votesOut("Gus").removes("Fay").guesses("Gus", "beach").winners, ["Gus"]);
  });

  it("begins the clues when the only one not ready goes", () => {
    assert.equal(
      impostor(4).does("Ann", "ready").does("Bob", "ready").does("Cat", "ready").removes("Dan").speaker,
      "Ann",
    );
  });

  it("passes a leaver’s turn, and leaves another’s clock alone", () => {
    const match = impostor().says("sand").waits(5000);
    const { step, deadline } = match.view;
    assert.deepEqual([match.removes("Eve").view.step, match.view.deadline], [step, deadline]);
    assert.equal(match.removes("Bob").speaker, "Cat");
  });

  it("clears the ballots by and for them", () => {
    const match = impostor()
      .everyoneSpeaks()
      .accuses("Ann", "Eve")
      .accuses("Eve", "Cat")
      .accuses("Bob", "Cat")
      .removes("Eve");
    assert.deepEqual([match.view.ballotsCast, match.seat("Ann").voted, match.seat("Bob").voted], [1, false, true]);
  });

  it("closes the vote when theirs was the only ballot missing", () => {
    const match = impostor(4).everyoneSpeaks().accuses("Ann", "Cat").accuses("Bob", "Cat").accuses("Cat", "Ann");
    assert.equal(match.removes("Dan").view.moment, "count");
  });

  it("opens a fresh vote when fewer than two candidates remain", () => {
    const tie = { Bob: 2, Dan: 2, Ann: 1 };
    for (const match of [
      impostor().votes(tie).accuses("Ann", "Bob").removes("Dan"),
      impostor().casts(tie).removes("Dan").watchesReveal(),
    ]) {
      assert.deepEqual(
        [match.view.revote, match.view.ballotsCast, match.namesOf(match.view.candidates)],
        [false, 0, ["Ann", "Bob", "Cat", "Eve"]],
      );
    }
  });
});
