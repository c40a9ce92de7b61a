import assert from "node:assert/strict";
import { dealt, Evening } from "../support/evening.ts";
import { cluedPack } from "../support/packs.ts";

const talking = (deal) => dealt("impostor", { roles: { impostor: "Fay" }, talkSeconds: 45, ...deal }).everyoneSpeaks();
const points = (evening, name, at) => evening.does(name, "point", { seatId: evening.ids[at] ?? "" });

describe("talk", () => {
  it("comes after the last lap and before the first vote, and not at all unless it is set", () => {
    const evening = talking({ laps: 2 });
    assert.deepEqual([evening.view.phase, evening.view.clues.length, evening.view.duration], ["talk", 12, 45_000]);
    assert.deepEqual([evening.votes({ Ann: 3, Bob: 3 }).view.phase, evening.view.revote], ["vote", true]);
    assert.equal(dealt("impostor").everyoneSpeaks().view.phase, "vote");
  });

  it("lets a player point, change and withdraw, in public, and none of it counts", () => {
    const evening = points(points(talking(), "Ann", "Bob"), "Cat", "Bob");
    assert.equal(points(evening, "Ann", "Fay").seat("Ann").pointsAt, evening.ids.Fay);
    assert.equal(points(evening, "Ann", "").seat("Ann").pointsAt, "");
    assert.deepEqual(
      ["s1", "nobody"].map((seatId) => evening.refusal("Ann", "point", { seatId })),
      ["self-vote", "not-a-candidate"],
    );
    assert.equal(evening.joins("Gus").refusal("Gus", "point", { seatId: "s1" }), "not-in-play");
    assert.deepEqual(
      [evening.waitsOut().view.phase, evening.view.ballotsCast, evening.seat("Cat").pointsAt],
      ["vote", 0, ""],
    );
  });

  it("ends when more than half are ready, however often one says so, or when the host skips", () => {
    const evening = talking();
    for (const name of ["Ann", "Ann", "Bob", "Cat"]) evening.does(name, "ready");
    assert.equal(evening.view.phase, "talk");
    assert.equal(evening.does("Dan", "ready").view.phase, "vote");
    assert.equal(talking().host("skip").view.phase, "vote");
  });

  it("forgets someone who leaves", () => {
    const evening = points(talking(), "Ann", "Bob").does("Bob", "ready").does("Ann", "ready").does("Cat", "ready");
    assert.deepEqual([evening.does("Bob", "leave").view.phase, evening.seat("Ann").pointsAt], ["talk", ""]);
    assert.equal(evening.does("Dan", "leave").does("Eve", "leave").view.phase, "vote");
  });

  it("does not wait for computer players", () => {
    const evening = new Evening(1, { packs: [cluedPack("clued", 2)] }).host("addBot").host("addBot");
    Object.assign(evening.ids, { Bolt: "s2", Chip: "s3" });
    evening.deals("impostor", { talkSeconds: 45 }).everyoneSpeaks();
    assert.deepEqual([evening.seat("Ann").awaited, evening.seat("Bolt").awaited], [true, false]);
    assert.equal(evening.does("Ann", "ready").view.phase, "vote");
  });

  it("ends when the last person leaves it to the computer players", () => {
    const evening = new Evening(1, { packs: [cluedPack("clued", 2)] }).host("addBot").host("addBot").host("addBot");
    Object.assign(evening.ids, { Bolt: "s2", Chip: "s3", Pixel: "s4" });
    evening.deals("impostor", { talkSeconds: 45, roles: { impostor: "Bolt" } }).everyoneSpeaks();
    assert.equal(evening.does("Ann", "leave").view.phase, "vote");
  });

  it("takes a shared phone’s word for all its seats", () => {
    const evening = new Evening(4).addsGuest("Bob", "Gran").addsGuest("Bob", "Tim");
    evening.deals("impostor", { talkSeconds: 45 }).everyoneSpeaks().does("Gran", "ready");
    assert.deepEqual(
      evening.inPlay.filter((name) => evening.seat(name).ready),
      ["Bob", "Gran", "Tim"],
    );
  });
});

describe("a tip from the cells", () => {
  const annIsOut = () => dealt("infiltrators", { roles: { infiltrator: "Fay" } }).votesOut("Ann");
  const tips = (evening, at) => evening.does("Ann", "tip", { seatId: evening.ids[at] });
  const ownTip = (evening) => evening.nameOf(evening.viewOf("Ann").seats.s1.secret.tip);

  it("is for whoever is out, names someone in play, and closes with the vote", () => {
    const evening = annIsOut();
    assert.equal(evening.refusal("Bob", "tip", { seatId: "s6" }), "not-out");
    assert.equal(evening.refusal("Ann", "tip", { seatId: "s1" }), "not-a-candidate");
    assert.equal(evening.casts({ Fay: 4, Bob: 1 }).refusal("Ann", "tip", { seatId: "s6" }), "wrong-phase");
  });

  it("can be changed, starts afresh each round, and is sealed until the result", () => {
    const evening = annIsOut();
    const before = evening.view;
    assert.equal(ownTip(tips(tips(evening, "Bob"), "Cat")), "Cat");
    assert.deepEqual(evening.view, before);
    assert.equal(ownTip(evening.votesOut("Bob")), "");
    assert.equal(evening.votesOut("Fay").seat("Ann").tip, evening.ids.Cat);
  });
});
