import assert from "node:assert/strict";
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
