import assert from "node:assert/strict";
import { Evening } from "../support/evening.ts";

describe("seats", () => {
  it("belong to a token: joining twice is one seat, whatever name comes with it", () => {
    const evening = new Evening(["Sam"]);
    assert.equal(evening.tryJoin("Other", { deviceId: "token of Sam" }), evening.party);
  });

  for (const name of ["sam ", "SAM", "S a m", "Sám", "Ѕаm", "Ｓａｍ", "Sa\u200bm", "\u202eSam", "BiII"]) {
    it(`cannot be had by a name that looks taken: ${JSON.stringify(name)}`, () => {
      assert.equal(new Evening(["Sam", "Bill"]).tryJoin(name), "name-taken");
    });
  }

  it("go to names that only resemble each other", () => {
    assert.equal(new Evening(["Ian", "Lan", "Sam", "Sam B", "李", "林", "🙂", "🙃"]).view.seatOrder.length, 8);
  });

  it("need a name that shows, and that fits", () => {
    const refusals = [undefined, " ", "\u200b\u3164", "x".repeat(21)].map((name) => new Evening(0).tryJoin(name));
    assert.deepEqual(refusals, ["name-missing", "name-missing", "name-missing", "name-too-long"]);
  });

  it("keep a name as text, without control or direction characters", () => {
    const names = ["<b>Al</b>", " Mary\n\tJo\u202e\u0000 ", "👩‍👩‍👧", `Z${"\u0354".repeat(15)}`];
    assert.deepEqual(
      Object.values(new Evening(names).view.seats).map((seat) => seat.name),
      ["<b>Al</b>", "Mary Jo", "👩‍👩‍👧", `Z${"\u0354".repeat(4)}`],
    );
  });

  it("number 20, each with its own character", () => {
    const evening = new Evening(20);
    assert.equal(new Set(Object.values(evening.view.seats).map((seat) => seat.character)).size, 20);
    assert.equal(evening.tryJoin("Zoe"), "party-full");
  });

  it("have the character that was asked for, if it is free", () => {
    const evening = new Evening(0).joins("Ann", { character: "wolf" }).joins("Bob", { character: "wolf" });
    assert.deepEqual([evening.seat("Ann").character, evening.seat("Bob").character], ["wolf", "fox"]);
    assert.equal(evening.refusal("Bob", "pickCharacter", { character: "wolf" }), "character-taken");
    assert.equal(evening.does("Bob", "pickCharacter", { character: "koala" }).seat("Bob").character, "koala");
  });

  it("are not given back to a removed token, but are to one that left", () => {
    const evening = new Evening(3).removes("Bob").does("Cat", "leave");
    assert.equal(evening.tryJoin("Bob"), "removed");
    assert.equal(evening.joins("Cat").view.seatOrder.length, 2);
  });

  it("are put in order only by a list of exactly those seated", () => {
    const evening = new Evening(3);
    const { Ann, Bob } = evening.ids;
    for (const seatIds of [
      [Ann, Bob],
      [Ann, Bob, Bob],
      [Ann, Bob, "s9"],
    ])
      assert.equal(evening.refusal("Ann", "orderSeats", { seatIds }), "seats-changed");
  });
});
