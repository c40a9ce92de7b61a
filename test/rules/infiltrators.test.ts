import assert from "node:assert/strict";
import { dealt, Evening } from "../support/evening.ts";

const seven = (options = {}) =>
  dealt("infiltrators", { players: 7, roles: { infiltrator: "Fay", amnesiac: "Gus" }, ...options });

describe("Infiltrators", () => {
  for (const [players, infiltrators, amnesiac, dealtInfiltrators] of [
    [3, 1, false, 1],
    [3, 1, true, 0],
    [4, 1, true, 0],
    [5, 3, true, 1],
    [6, 4, false, 2],
    [20, 9, false, 9],
    [20, 9, true, 8],
  ]) {
    it(`deals ${dealtInfiltrators} of ${infiltrators} Infiltrators to ${players} players${amnesiac ? " with the Amnesiac" : ""}, as the lobby says`, () => {
      const evening = new Evening(players).host("configure", { game: "infiltrators", infiltrators, amnesiac });
      const split = {
        civilian: players - dealtInfiltrators - amnesiac,
        impostor: 0,
        infiltrator: dealtInfiltrators,
        amnesiac: Number(amnesiac),
      };
      assert.deepEqual(evening.view.split, split);
      evening.host("start");
      for (const [role, count] of Object.entries(split)) assert.equal(evening.holders(role).length, count);
    });
  }

  it("deals about one impostor in three until the host asks for a number", () => {
    const infiltrators = (players, settings) =>
      new Evening(players).host("configure", { game: "infiltrators", ...settings }).view.split.infiltrator;
    assert.deepEqual(
      [
        infiltrators(5),
        infiltrators(6),
        infiltrators(6, { amnesiac: true }),
        infiltrators(12),
        infiltrators(12, { infiltrators: 1 }),
      ],
      [1, 2, 1, 4, 1],
    );
  });

  it("does not start with nobody to find", () => {
    assert.equal(
      new Evening(5).host("configure", { game: "infiltrators", infiltrators: 0 }).refusal("Ann", "start"),
      "no-impostors",
    );
  });

  it("gives Civilians the word, Infiltrators the twin and the Amnesiac nothing", () => {
    assert.deepEqual(
      ["Ann", "Fay", "Gus"].map((name) => seven().cardOf(name)),
      ["beach", "pool", ""],
    );
  });

  it("shows the role of whoever is out but not their word, and plays on without them", () => {
    const match = seven().votesOut("Fay");
    assert.deepEqual([match.seat("Fay").role, match.seat("Fay").shownWord, match.view.round], ["infiltrator", "", 2]);
    assert.deepEqual(match.inPlay, ["Ann", "Bob", "Cat", "Dan", "Eve", "Gus"]);
    assert.doesNotMatch(JSON.stringify(match.viewOf("Fay")), /beach/);
    assert.equal(match.everyoneSpeaks().refusal("Fay", "vote", { seatId: match.ids.Ann }), "not-in-play");
    assert.equal(match.refusal("Ann", "vote", { seatId: match.ids.Fay }), "not-a-candidate");
  });

  it("gives every Civilian a point, in play or not, when every impostor is out", () => {
    const match = seven().votesOut("Bob").votesOut("Gus").guesses("Gus", "sea").votesOut("Fay");
    assert.deepEqual([match.view.ending, match.winners], ["impostors-out", ["Ann", "Bob", "Cat", "Dan", "Eve"]]);
  });

  it("gives the impostors the match as soon as they are as many as the Civilians", () => {
    const match = seven().votesOut("Ann").votesOut("Bob");
    assert.equal(match.view.phase, "clues");
    assert.deepEqual([match.votesOut("Cat").view.ending, match.winners], ["outnumbered", ["Fay", "Gus"]]);
  });

  it("gives the Amnesiac their guess before any win is checked", () => {
    const match = seven().votesOut("Fay").votesOut("Gus");
    assert.equal(match.view.phase, "guess");
    assert.deepEqual(match.guesses("Gus", "beach").winners, ["Fay", "Gus"]);
  });

  it("lets the host count the Amnesiac’s guess only where it ended the match", () => {
    assert.deepEqual(seven().votesOut("Fay").votesOut("Gus").guesses("Gus", "shore").host("acceptGuess").winners, [
      "Fay",
      "Gus",
    ]);
    assert.equal(
      seven().votesOut("Gus").guesses("Gus", "shore").votesOut("Fay").refusal("Ann", "acceptGuess"),
      "no-guess-to-accept",
    );
  });

  it("settles a second tie by chance among the tied, and begins a new round", () => {
    const drawn = Array.from({ length: 12 }, (_, seed) => {
      const match = seven({ seed, players: 8 }).votes({ Ann: 4, Bob: 4 }).votes({ Ann: 4, Bob: 4 });
      assert.deepEqual([match.view.phase, match.view.round, match.inPlay.length], ["clues", 2, 7]);
      return match.inPlay[0] === "Ann" ? "Bob" : "Ann";
    });
    assert.deepEqual(new Set(drawn), new Set(["Ann", "Bob"]));
  });

  it("keeps the other games’ settings without using them", () => {
    const match = seven({ laps: 2, categoryHint: true }).everyoneSpeaks();
    assert.deepEqual([match.view.clues.length, match.view.category], [7, ""]);
    assert.equal(match.host("abandon").view.settings.laps, 2);
  });
});
