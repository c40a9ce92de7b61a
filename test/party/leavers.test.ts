import assert from "node:assert/strict";
import { LIMITS } from "../../common/protocol/limits.ts";
import { standings } from "../../common/protocol/read-view.ts";
import { dealt } from "../support/evening.ts";

const ranking = (evening) => standings(evening.view).map(({ name, score }) => `${name} ${score}`);
const bluffers = (evening) =>
  evening.view.awards
    .filter(({ award }) => award === "best-bluffer")
    .map(({ seatId }) => evening.view.seats[seatId].name);
const catWins = () => dealt("impostor", { players: 5, roles: { impostor: "Cat" } }).votesOut("Ann");

describe("someone who leaves", () => {
  it("keeps their points and awards, through later matches and on the podium", () => {
    const evening = catWins()
      .does("Cat", "leave")
      .does("Eve", "leave")
      .host("start")
      .host("abandon")
      .host("podium", { shown: true });
    assert.deepEqual([ranking(evening), bluffers(evening)], [["Cat 1", "Ann 0", "Bob 0", "Dan 0"], ["Cat"]]);
    assert.deepEqual([evening.seat("Cat").left, evening.seat("Eve")], [true, undefined]);
  });

  it("keeps them when leaving from a lobby, and loses them with everyone at a new evening", () => {
    const evening = catWins().host("newEvening", { keepScores: true }).does("Cat", "leave");
    assert.deepEqual([evening.view.phase, ranking(evening)[0]], ["lobby", "Cat 1"]);
    assert.equal(evening.host("newEvening").seat("Cat"), undefined);
  });

  it("has them by name, from any browser, and hands none on with the phone", () => {
    const evening = catWins().does("Cat", "leave").joins("Zed", { deviceId: "token of Cat" });
    evening.joins("Cat", { deviceId: "another browser" });
    assert.deepEqual(ranking(evening), ["Cat 1", "Ann 0", "Bob 0", "Dan 0", "Eve 0", "Zed 0"]);
  });

  it("leaves no card behind for whoever gives their name, and no seat for each return", () => {
    const evening = dealt("impostor", { roles: { impostor: "Fay" } });
    for (let returns = 0; returns < 3; returns += 1)
      evening.does("Bob", "leave").joins("Bob", { deviceId: `browser ${returns}` });
    assert.doesNotMatch(JSON.stringify(evening.viewOf("Bob")), /beach/);
    assert.deepEqual([evening.party.seats.length, evening.refusal("Bob", "ready")], [6, "not-in-play"]);
    assert.ok(evening.host("dealAgain").inPlay.includes("Bob"));
  });

  it("is taken off the board if removed for good", () => {
    const evening = catWins().removes("Cat").host("podium", { shown: true });
    assert.deepEqual([ranking(evening), bluffers(evening)], [["Ann 0", "Bob 0", "Dan 0", "Eve 0"], []]);
  });

  it("keeps them when the record of that match has made way for later ones", () => {
    const evening = catWins().does("Cat", "leave");
    for (let matches = 0; matches < LIMITS.records + 2; matches += 1) evening.host("start").host("abandon");
    evening.host("podium", { shown: true });
    assert.deepEqual(
      [ranking(evening)[0], bluffers(evening), evening.party.records.length],
      ["Cat 1", ["Cat"], LIMITS.records],
    );
  });

  it("goes on from those points on coming back, and is on the board once", () => {
    const evening = catWins();
    for (let returns = 0; returns < 2; returns += 1) {
      evening.does("Cat", "leave").joins("Cat");
      assert.deepEqual(ranking(evening), ["Cat 1", "Ann 0", "Bob 0", "Dan 0", "Eve 0"]);
      evening.host("start").host("abandon");
    }
    assert.deepEqual([bluffers(evening.host("podium", { shown: true })), evening.party.seats.length], [["Cat"], 5]);
  });
});
